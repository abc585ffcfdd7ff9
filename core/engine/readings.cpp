#include "core/engine/readings.hpp"

#include "core/judge/mistakes.hpp"

namespace gridlight {
namespace {

using judge::Fault;
using Variations = std::vector<const Variation*>;

// Higher is better. Below these, a score counts the steps and the path's states that were right.
constexpr int32_t kCorrect = INT32_MAX;
constexpr int32_t kDiagnosed = kCorrect - 1;

int32_t score_of(const std::optional<Fault>& fault, bool has_mistake) {
  if (!fault) return kCorrect;
  return has_mistake || fault->part == Fault::Part::Result ? kDiagnosed : fault->step + fault->walked;
}

// Every choice of at most one value for each option that is free.
std::vector<Variations> combinations(const Options& options, const Judging& judging, const judge::StateSpace& usual,
                                     AllowedVariations allowed) {
  std::vector<Variations> all(1);
  for (const Variation& variation : judging.variations) {
    if (variation.is_rule ? !allowed.varies_rules || usual.has_own_rules : !usual.own_estimates.empty()) continue;
    if (options.has(variation.option) && !allowed.overrides_options) continue;
    for (size_t i = 0, count = all.size(); i < count; ++i) {
      if (!all[i].empty() && all[i].back()->option == variation.option) continue;
      all.push_back(Variations(all[i]));
      all.back().push_back(&variation);
    }
  }
  return all;
}

// Converts a row-first claim to column-first order.
judge::Claim claim_as_read(const judge::StateSpace& space, judge::Claim claim, bool row_first) {
  if (row_first) space.transpose(claim.log);
  if (row_first && claim.path) space.transpose(*claim.path);
  return claim;
}

// Null if the options do not go together.
Task<std::shared_ptr<judge::StateSpace>> open_varied(Request& request, const Judging& judging,
                                                     const Variations& variations, judge::Bound usual) {
  Options options = request.options;
  for (const Variation* each : variations) options.replace(each->option, each->value);
  Request varied(request.puzzle, options, request.context);
  OpenedSpace space = co_await judging.open(varied);
  if (!space || *space == nullptr) co_return nullptr;
  // An overestimate is allowed only if it was asked for.
  if ((*space)->bound == judge::Bound::Inflated && usual == judge::Bound::Consistent)
    (*space)->bound = judge::Bound::Unknown;
  co_return std::move(*space);
}

bool is_tried(const judge::Method& method, const judge::Claim& claim, const Variations& variations,
              AllowedVariations allowed) {
  const bool varies_heuristic = !variations.empty() && !variations.back()->is_rule;
  if (varies_heuristic && (!method.is_informed() || claim.log.empty())) return false;
  if (allowed.algorithm != "auto") return method.name == allowed.algorithm;
  return !claim.log.empty() || (method.leniency == 0 && !method.is_informed());
}

// The best reading so far. Of equal scores, the one that needs the fewest assumptions wins.
struct Ranking {
  bool can_be_beaten_with(int assumed) const { return score < kCorrect || assumed < assumptions; }

  void enter(LogReading reading, int32_t scored, int assumed) {
    if (scored == kDiagnosed) {
      const std::string_view name = reading.judgement.fault.value_or(Fault{}).cause.name;
      is_ambiguous |= !name.empty() && !cause.empty() && name != cause;
      if (!name.empty()) cause = name;
    }
    if (scored < score || (scored == score && assumed >= assumptions)) return;
    best = std::move(reading);
    score = scored;
    assumptions = assumed;
  }

  LogReading best;
  int32_t score = -1;
  int assumptions = 0;
  std::string_view cause;
  bool is_ambiguous = false;  // Readings that account for the whole log disagree on the cause.
};

// False if memory ran out.
Task<bool> try_reading(Context& context, LogReading reading, const judge::Claim& claim, Ranking& ranking) {
  const judge::Method& method = *reading.method;
  // For a path with no log, prefer "cheapest" to "fewest moves".
  int assumed = static_cast<int>(reading.conventions().size()) + method.leniency +
                (claim.log.empty() && !method.counts_cost() ? 1 : 0);
  if (!ranking.can_be_beaten_with(assumed)) co_return true;
  reading.space->row_first = reading.row_first;
  if (!co_await judge::judge(context, *reading.space, method, claim, reading.judgement)) co_return false;
  std::optional<Fault>& fault = reading.judgement.fault;
  bool has_mistake = false;
  if (fault && fault->cause.name.empty() && fault->part != Fault::Part::Path && ranking.score < kCorrect) {
    fault->cause = co_await judge::find_mistake(context, *reading.space, method, claim);
    has_mistake = !fault->cause.name.empty();
  }
  const int32_t score = score_of(fault, has_mistake);
  assumed += reading.judgement.repeats > 0 ? 2 : 0;
  ranking.enter(std::move(reading), score, assumed);
  co_return true;
}

}  // namespace

std::vector<const char*> LogReading::conventions() const {
  std::vector<const char*> words;
  if (row_first) words.push_back("the row first");
  for (const Variation* each : variations) words.push_back(each->words);
  return words;
}

Task<bool> replay(Request& request, const Judging& judging, const LogReading& reading, const judge::Claim& claim) {
  const auto space = co_await open_varied(request, judging, reading.variations, reading.space->bound);
  judge::Judgement replayed;
  if (!space) co_return false;
  const judge::Claim read = claim_as_read(*space, claim, reading.row_first);
  co_return co_await judge::judge(request.context, *space, *reading.method, read, replayed, request.context.listener);
}

Task<LogReading> best_reading(Request& request, const Judging& judging, const judge::StateSpace& usual,
                              const judge::Claim& claim, AllowedVariations allowed) {
  if (usual.cells == judge::Cells::None) allowed.row_first = false;
  const judge::Claim swapped = allowed.row_first == false ? judge::Claim{} : claim_as_read(usual, claim, true);
  Ranking ranking;
  for (const Variations& variations : combinations(request.options, judging, usual, allowed)) {
    if (!ranking.can_be_beaten_with(static_cast<int>(variations.size()))) continue;
    const auto space = co_await open_varied(request, judging, variations, usual.bound);
    for (const judge::Method& method : judge::kMethods) {
      for (const bool row_first : {false, true}) {
        if (!space || allowed.row_first == !row_first || !is_tried(method, claim, variations, allowed)) continue;
        LogReading reading{space, &method, row_first, variations};
        if (!co_await try_reading(request.context, std::move(reading), row_first ? swapped : claim, ranking))
          co_return LogReading{};
      }
    }
  }
  std::optional<Fault>& fault = ranking.best.judgement.fault;
  if (fault && ranking.is_ambiguous) fault->cause = {};
  co_return std::move(ranking.best);
}

}  // namespace gridlight
