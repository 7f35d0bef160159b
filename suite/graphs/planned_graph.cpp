#include "suite/graphs/planned_graph.h"

#include <algorithm>

#include "kernels/watch.h"
#include "suite/common/random.h"
#include "suite/graphs/graph_bounds.h"
#include "suite/graphs/pattern_step.h"
#include "validator/registry.h"

namespace nnconform {
namespace {

constexpr int kTriesOfGraph = 6;
constexpr int kTriesOfStep = 16;

// A result of one value would hide what the steps before it did.
bool shows_earlier_steps(const Case& step) {
  const int index = step.graph().outputs.front();
  return element_count(step.bindings.at(index).tensor.shape) == 1 || is_varied(step, index);
}

class Attempt {
 public:
  Attempt(const PlannedGraph& plan, Random& random, bool choosy)
      : plan_(plan),
        pattern_(*plan.pattern),
        random_(random),
        choosy_(choosy),
        built_{.blueprint = {.variation = plan.variation}} {}

  std::optional<Built> run() {
    for (int number = 0; number < std::ssize(plan_.ops); ++number) {
      if (!add(pattern_.steps[number], *plan_.ops[number])) return std::nullopt;
      numbers_.push_back(static_cast<int>(built_.steps.size()) - 1);
      if (plan_.twist == Twist::ReadBefore && number == plan_.twisted_step && !add_reader())
        return std::nullopt;
    }
    if (plan_.twist == Twist::ReadAfter && !add_reader()) return std::nullopt;
    if (plan_.twist == Twist::Exposed && !expose({plan_.twisted_step})) return std::nullopt;
    const auto exposes = [&](const PatternLink& link) { return expose(link); };
    if (!std::ranges::all_of(pattern_.outputs, exposes) || !finish(built_) ||
        !tells_wrong_answers(built_.test)) {
      return std::nullopt;
    }
    built_.test.name = plan_.name;
    built_.test.op = plan_.ops[pattern_.subject]->name;
    built_.test.origin = pattern_.origin;
    return std::move(built_);
  }

  // An op lacks the types or the operands, which no other seed will change.
  bool is_hopeless() const { return hopeless_; }

 private:
  bool add(const PatternStep& step, const OpTable& table) {
    std::vector<Step> candidates = reader_.candidates(step, table);
    hopeless_ = candidates.empty();
    for (int tries = 0; tries < kTriesOfStep && !hopeless_; ++tries) {
      Step& candidate = candidates[random_.between(0, std::ssize(candidates) - 1)];
      candidate.recipe.seed = random_.next();
      if (!add_step(built_, candidate)) continue;
      if (!choosy_ || shows_earlier_steps(built_.steps.back().test)) return true;
      truncate(built_, built_.steps.size() - 1);
    }
    return false;
  }

  bool add_reader() {
    const PatternLink read{plan_.twisted_step};
    const auto operands = std::to_array<PatternOperand>(
        {{.name = "0", .from = read}, {.name = "1", .shaped_like = read}});
    const PatternStep step{.ops = {&pattern_.reader, 1}, .operands = operands};
    return add(step, *find_op(pattern_.reader, *pattern_.op_set));
  }

  bool expose(const PatternLink& link) {
    const auto found = reader_.resolve(link);
    if (found) built_.blueprint.exposed.push_back(*found);
    return found.has_value();
  }

  const PlannedGraph& plan_;
  const Pattern& pattern_;
  Random& random_;
  bool choosy_;
  Built built_;
  std::vector<int> numbers_;
  PatternReader reader_{plan_, built_, numbers_};
  bool hopeless_ = false;
};

}  // namespace

std::optional<Built> realize(const PlannedGraph& plan) {
  const CaseInHand in_hand(plan.name);
  Random random(plan.seed);
  for (int tries = 0; tries < kTriesOfGraph; ++tries) {
    Attempt attempt(plan, random, tries < kTriesOfGraph / 2);
    if (auto built = attempt.run(); built || attempt.is_hopeless()) return built;
  }
  return std::nullopt;
}

}  // namespace nnconform
