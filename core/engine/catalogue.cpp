#include "core/engine/catalogue.hpp"

#include <algorithm>

#include "core/engine/registry.hpp"

namespace gridlight {
namespace {

// The words whose bits are set.
Value words(std::string_view text, std::string_view separators = " ", uint64_t bits = UINT64_MAX) {
  Value list = Value::list();
  for (const std::string_view word : split(text, separators)) {
    if ((bits & 1) != 0) list.push(word);
    bits >>= 1;
  }
  return list;
}

// Empty if the option applies to every algorithm.
Value algorithms_using(const OptionSpec& spec, std::span<const AlgorithmInfo* const> algorithms) {
  Value names = Value::list();
  for (const AlgorithmInfo* algorithm : algorithms) {
    if (std::ranges::count(split(algorithm->options), spec.name) > 0) names.push(algorithm->name);
  }
  return names;
}

Value describe_options(std::span<const OptionSpec> specs, std::span<const AlgorithmInfo* const> algorithms = {}) {
  constexpr const char* kTypeNames[]{"flag", "integer", "number", "choice", "point", "points", "text"};
  Value list = Value::list();
  for (const OptionSpec& spec : specs) {
    list.push(
        Value::record()
            .set("name", spec.name)
            .set("type", kTypeNames[static_cast<int>(spec.type)])
            .set("label", spec.label)
            .set("help", spec.help)
            .set("fallback", spec.fallback)
            .set("choices", words(spec.choices))
            .set("choiceLabels", spec.choice_labels.empty() ? words(spec.choices) : words(spec.choice_labels, "|"))
            .set("least", spec.least)
            .set("most", spec.most)
            .set("algorithms", algorithms_using(spec, algorithms)));
  }
  return list;
}

Value describe_algorithm(const AlgorithmInfo& algorithm, const Kind& kind) {
  constexpr const char* kOrders[]{"none", "queue", "stack", "cost", "estimate", "cost+estimate"};
  constexpr const char* kPromises[]{"always", "with-equal-steps", "with-admissible-estimate", "never"};
  return Value::record()
      .set("name", algorithm.name)
      .set("label", algorithm.label)
      .set("help", algorithm.help)
      .set("order", kOrders[static_cast<int>(algorithm.order)])
      .set("optimal", kPromises[static_cast<int>(algorithm.optimal)])
      .set("supports", words(kind.features, " ", algorithm.supports))
      .set("prepares", words(algorithm.prepares, " "))
      .set("steps", algorithm.steps)
      .set("solution", algorithm.solution);
}

Value describe_kind(const Kind& kind) {
  Value algorithms = Value::list();
  for (const AlgorithmInfo* each : kind.algorithms) algorithms.push(describe_algorithm(*each, kind));
  Value commands = Value::list();
  for (const Command& each : kind.commands) {
    commands.push(Value::record().set("name", each.name).set("options", describe_options(each.options)));
  }
  return Value::record()
      .set("name", kind.name)
      .set("algorithms", std::move(algorithms))
      .set("options", describe_options(kind.options, kind.algorithms))
      .set("commands", std::move(commands));
}

}  // namespace

Value catalogue_of(Kinds kinds) {
  Value described = Value::list();
  for (const Kind* kind : kinds) described.push(describe_kind(*kind));
  return Value::record().set("options", describe_options(kCommonOptions)).set("kinds", std::move(described));
}

}  // namespace gridlight
