// A user's rules, which stay in JavaScript. wasm/api/rules/binding.ts answers for them, by their number.
#include "core/puzzle/rules.hpp"

#include <emscripten/bind.h>
#include <emscripten/em_js.h>

#include "wasm/bindings/handle.hpp"

// A plain import, since Embind's calls cost more than a small expansion.
// clang-format off
EM_JS(double, ask_rules, (int id, int question, const double* state, size_t length, bool same, double* room, size_t size),
      { return Module["askRules"](id, question, state, length, same, room, size); })
// clang-format on

namespace gridlight {
namespace {

class ScriptedRules final : public puzzle::Rules {
 public:
  explicit ScriptedRules(int id) : id_(id) {}
  ~ScriptedRules() override { ask(puzzle::Question::Release, {}, false, {}); }

  double ask(puzzle::Question question, std::span<const double> state, bool is_same, std::span<double> room) override {
    return ask_rules(id_, static_cast<int>(question), state.data(), state.size(), is_same, room.data(), room.size());
  }

 private:
  int id_;
};

void attach_rules(Handle& handle, int id) {
  handle.puzzle().keep<std::unique_ptr<puzzle::Rules>>(std::make_unique<ScriptedRules>(id));
}

}  // namespace

EMSCRIPTEN_BINDINGS(gridlight_rules) { emscripten::function("attachRules", &attach_rules); }

}  // namespace gridlight
