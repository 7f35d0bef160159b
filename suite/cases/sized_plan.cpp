#include "suite/cases/sized_plan.h"

#include <algorithm>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "suite/bounds/error_analysis.h"
#include "suite/common/random.h"

namespace nnconform {
namespace {

// Beyond a 16-bit index and a GPU's grid, with a tail for every vector width.
constexpr int64_t kLongExtent = 70001;
// Takes its place in the small draws that show what an extent is to the operation.
constexpr int64_t kMarkedExtent = 61;
constexpr int kDrawsForEachExtent = 20;
// Each is a few past a tile of 256, 128, 64 and so on.
constexpr std::array kTiledExtents = {259, 131, 67, 35, 19, 11, 5, 3};
// Engines are written for up to 5 or up to 8 axes.
constexpr std::array kHighRanks = {6, 9};
constexpr SizeLimits kLayerLimits = {.elements = 1 << 21, .operations = 1 << 27};
constexpr SizeLimits kThinLimits = {.elements = 1 << 19, .operations = 1 << 22};
constexpr SizeLimits kTiledLimits = {.elements = 36000, .operations = 1 << 21};

bool is_byte_code(OperandType type) {
  return element_of(type).bits == 8 && (is_integer(type) || is_quantized(type));
}

bool is_common(OperandType type) {
  const Element element = info(type).element;
  return !info(type).tensor || info(type).domain == Domain::Bool || is_byte_code(type) ||
         element == Element::Float32 || element == Element::Int32 || element == Element::Int64;
}

// The types that real networks are made smaller with.
bool is_compact(const TypeRow& row) {
  const auto is_float16 = [](OperandType type) { return info(type).element == Element::Float16; };
  const OperandType first = *row.columns.front().type;
  return (is_float16(first) || is_byte_code(first)) &&
         std::ranges::all_of(row.columns, [&](const TypeUse& use) {
           return is_common(*use.type) || is_float16(*use.type);
         });
}

// Engines lag behind an op set, and would decline the cases of its newest versions.
int established_version(const OpTable& table, const std::vector<int>& versions) {
  constexpr int kLag = 8;
  if (!table.op_set->versions || !table.domain.empty()) return versions.back();
  const auto too_new = std::ranges::upper_bound(versions, table.op_set->versions->until - kLag);
  return too_new == versions.begin() ? versions.front() : *(too_new - 1);
}

std::vector<Extents> input_shapes(const Case& test) {
  std::vector<Extents> shapes;
  for (const int index : test.graph().operations.front().inputs) {
    const Operand& operand = test.graph().operands[index];
    if (operand.lifetime == Lifetime::Omitted || !info(operand.type).tensor) continue;
    if (test.bindings.contains(index)) {
      shapes.push_back(test.bindings.at(index).tensor.shape);
    } else if (!info(operand.type).list) {
      shapes.push_back(operand.shape.value_or(Extents()));
    }
  }
  return shapes;
}

// Values that are chosen one by one, and the search for close calls, are slow in a large case.
bool is_slow(const Sampling& sampling, const Choices& choices) {
  const auto is_late_round = [](const auto& choice) { return choice.first.ends_with("#12"); };
  return !sampling.close_calls.empty() || std::ranges::any_of(choices, is_late_round);
}

// What a draw with one marked extent shows of that extent.
struct MarkedAxis {
  std::string_view role;
  int64_t cost;  // Grows with the elements, and a little with the rank.
};

std::optional<MarkedAxis> study_marked_axis(const Recipe& recipe, const std::string& key) {
  constexpr int64_t kMostCopies = 8;  // Of the long axis, in all operands together.
  const auto drawn = draw_inputs(recipe);
  if (!drawn || !drawn->choices.contains(key)) return std::nullopt;
  // With a second tensor, such operations tend to compare every pair of boxes or indices.
  if (is_slow(*recipe.sampling, drawn->choices) && input_shapes(drawn->test).size() > 1)
    return std::nullopt;
  const auto outputs = exact_outputs(drawn->test);
  if (!outputs) return std::nullopt;
  int64_t elements = 0;
  int64_t longest_output = 0;
  bool varied = false;
  for (const std::vector<double>& values : *outputs) {
    elements += std::ssize(values);
    longest_output = std::max(longest_output, std::ssize(values));
    varied = varied || std::ranges::adjacent_find(values, std::not_equal_to()) != values.end();
  }
  Extents marked;
  for (const Extents& shape : input_shapes(drawn->test)) {
    elements += element_count(shape);
    if (marked.empty() && !shape.empty() && std::ranges::max(shape) >= kMarkedExtent)
      marked = shape;
  }
  // A stride may leave as little as a third of the axis.
  const bool reaches_output = longest_output >= kMarkedExtent / 4;
  if (!varied || elements > kMostCopies * kMarkedExtent || (marked.empty() && !reaches_output))
    return std::nullopt;
  const int64_t cost = 8 * (elements / (kMarkedExtent / 2)) + std::ssize(marked);
  if (marked.empty()) return MarkedAxis{"output", cost};
  if (!reaches_output) return MarkedAxis{"reduced", cost};
  if (marked.back() >= kMarkedExtent) return MarkedAxis{"inner", cost};
  // With no other extent above 1, an engine could take it for the inner axis.
  if (element_count(marked) == std::ranges::max(marked)) return std::nullopt;
  return MarkedAxis{"outer", cost};
}

class SizePlanner {
 public:
  SizePlanner(const Sampling& sampling, const SuiteOptions& options, int stated_version, int row)
      : sampling_(sampling),
        table_(*sampling.table),
        options_(options),
        stated_version_(stated_version),
        version_(table_.version_at(stated_version).value()),
        common_row_(row) {
    for (int other = 0; other < std::ssize(table_.rows); ++other) {
      const TypeRow& types = table_.rows[other];
      if (other != row && types.versions.contain(version_) && is_compact(types))
        compact_rows_.push_back(other);
    }
  }

  std::vector<PlannedCase> plan() && {
    survey();
    plan_ranks();
    if (sampling_.layer_pins.empty()) plan_tiles();
    plan_layers();
    plan_long_axes();
    return std::move(plans_);
  }

 private:
  using Goal = PlannedCase::Goal;

  // Extents that no pin names are 1, and nothing is clipped.
  Recipe recipe(int row, uint64_t seed) const {
    Recipe result = {.sampling = &sampling_,
                     .row = row,
                     .version = stated_version_,
                     .float32_as = options_.precision,
                     .seed = seed,
                     .other_extents = 1};
    result.form = static_cast<int>(Random(seed).between(0, std::ssize(table_.forms) - 1));
    pin_no_activation(result);
    return result;
  }

  PlannedCase& add(const std::string& what, int row, Goal goal = Goal::Large) {
    const std::string name = fmt::format("{}/computed/{}/{}", case_prefix(table_, stated_version_),
                                         what, table_.rows[row].label);
    return plans_.emplace_back(
        PlannedCase{.name = name,
                    .recipe = recipe(row, Random(options_.seed, name).next()),
                    .goal = goal,
                    .purpose = name});
  }

  // A long sum of other numbers may be rounded too often to show a lost term.
  Style style_for_long_sum() const {
    return sampling_.exact_when != nullptr ? Style::Integers : Style::Mixed;
  }

  Style style_for(int row) const {
    return is_half(table_.rows[row], false, options_.precision) ? style_for_long_sum()
                                                                : Style::Mixed;
  }

  const Slot& first_output() const { return *std::ranges::find_if(table_.slots, &Slot::output); }

  int64_t tensor_inputs() const {
    return std::ranges::count_if(table_.slots, [&](const Slot& slot) {
      return !slot.output && slot.attribute.empty() &&
             info(*table_.rows[common_row_].columns[slot.column].type).tensor;
    });
  }

  std::string shape_of_first_input() const { return fmt::format("{}.shape", table_.slots[0].name); }

  // It keeps its input's shape, and the spec tells no axis from another.
  bool is_pointwise() const {
    const std::string shape = shape_of_first_input();
    return first_output().shape_text == shape &&
           std::ranges::all_of(extents_, [&](const auto& key) { return key.starts_with(shape); });
  }

  // The results of a normalization share their terms, so those are no measure of its work.
  bool normalizes() const {
    return tensor_inputs() == 1 && first_output().compare == Compare::Tolerance &&
           first_output().shape_text == shape_of_first_input();
  }

  size_t most_long_axes() const {
    // The bounds of a cell with this many inputs take a second for each long axis.
    constexpr int kInputsOfACell = 6;
    if (tensor_inputs() >= kInputsOfACell && first_output().compare == Compare::Tolerance) return 0;
    if (is_pointwise()) return 1;
    if (slow_) return 2;
    return sampling_.layer_pins.empty() ? 3 : 5;
  }

  // Finds the extents, and the choices that the rank of the first or of the highest input follows.
  void survey() {
    constexpr int kDraws = 16;
    std::map<std::pair<std::string, bool>, std::set<std::pair<int64_t, int64_t>>> ranks_by_value;
    for (int found = 0, seed = 0; found < kDraws && seed < 8 * kDraws; ++seed) {
      Recipe attempt = recipe(common_row_, seed);
      attempt.other_extents = 0;
      const auto drawn = draw_inputs(attempt);
      if (!drawn) continue;
      ++found;
      slow_ = slow_ || is_slow(sampling_, drawn->choices);
      const std::vector<Extents> shapes = input_shapes(drawn->test);
      for (const auto& [key, choice] : drawn->choices) {
        const bool first_round = key.find('#') == std::string::npos;
        if (choice.kind == Choice::Kind::Extent) {
          if (first_round || key.ends_with("#1")) extents_.insert(key);
        } else if (choice.kind != Choice::Kind::Fraction && first_round && !shapes.empty()) {
          ranks_by_value[{key, true}].emplace(choice.value, shapes.front().size());
          ranks_by_value[{key, false}].emplace(choice.value, highest_input_rank(drawn->test));
        }
      }
    }
    for (const auto& [source, seen] : ranks_by_value) {
      const int64_t more = seen.begin()->second - seen.begin()->first;
      const auto follows = [&](const auto& each) { return each.second - each.first == more; };
      if (seen.size() > 1 && std::ranges::all_of(seen, follows))
        axes_beyond_choice_.emplace(source.first, more);
    }
  }

  void plan_ranks() {
    for (const int rank : kHighRanks) {
      const auto allows = [&](const Slot& slot) {
        return !slot.output && slot.attribute.empty() && slot.max_rank >= rank &&
               info(*table_.rows[common_row_].columns[slot.column].type).tensor;
      };
      if (axes_beyond_choice_.empty() || std::ranges::none_of(table_.slots, allows)) return;
      PlannedCase& plan = add(fmt::format("{}_axes", rank), common_row_, Goal::HighRank);
      const auto& [key, more] = *axes_beyond_choice_.begin();
      plan.least_rank = rank;
      plan.recipe.pins[key] = rank - more;
      plan.recipe.pins_pass_limits = true;
      // An engine may drop the axes of extent 1, and so come back to a rank that it knows.
      plan.recipe.other_extents = 2;
    }
  }

  // One extent crosses the largest tile, and the others are as large as the limits let them be.
  void plan_tiles() {
    if (extents_.size() < 2 || slow_ || is_pointwise()) return;
    Random random(0, table_.name);
    std::vector<int> rows = {common_row_};
    if (!compact_rows_.empty()) rows.push_back(compact_rows_[random.next() % compact_rows_.size()]);
    size_t turn = random.next() % extents_.size();
    for (const int row : rows) {
      const std::string& longest = *std::next(extents_.begin(), turn++ % extents_.size());
      PlannedCase& plan = add("tiles," + longest, row);
      plan.recipe.style = style_for(row);
      plan.recipe.limits = kTiledLimits;
      for (const int size : std::span(kTiledExtents).subspan(1)) {
        Recipe& candidate = plan.candidates.emplace_back(plan.recipe);
        for (const std::string& key : extents_) candidate.pins[key] = size;
        candidate.pins[longest] = kTiledExtents.front();
      }
    }
  }

  // Each layer has the commonest row, and the layers share out the compact ones.
  void plan_layers() {
    const auto layers = pins_by_case(sampling_.layer_pins);
    if (layers.empty()) return;
    const size_t share = std::min(compact_rows_.size(),
                                  std::clamp<size_t>(compact_rows_.size() / layers.size(), 2, 3));
    size_t turn = 0;
    for (const auto& [name, pins] : layers) {
      for (size_t i = 0; i <= share; ++i) {
        const int row = i == 0 ? common_row_ : compact_rows_[turn++ % compact_rows_.size()];
        PlannedCase& plan = add("layer=" + name, row);
        plan.spec_name = name;
        for (const auto& [key, values] : pins) plan.recipe.pins[key] = values.front();
        plan.recipe.style = style_for(row);
        plan.recipe.pins_pass_limits = true;
        plan.recipe.limits = kLayerLimits;
        // Some forms have no one answer at this size, such as those with the index of a maximum.
        for (int form = -1; form < std::ssize(table_.forms); ++form) {
          Recipe& candidate = plan.candidates.emplace_back(plan.recipe);
          candidate.seed += form + 1;
          if (form >= 0) candidate.form = form;
        }
      }
    }
  }

  // For each role that the extent can have, the draws that give it, by their cost.
  using DrawsByRole = std::map<std::string_view, std::multimap<int64_t, Recipe>>;

  DrawsByRole draws_with_marked_extent(const std::string& key, int row) const {
    DrawsByRole found;
    Random seeds(0, key);
    for (int round = 0; round < kDrawsForEachExtent; ++round) {
      Recipe attempt = recipe(row, seeds.next());
      // A second extent is 2, unless the turn falls on this one.
      attempt.pins[*std::next(extents_.begin(), round % extents_.size())] = 2;
      attempt.pins[key] = kMarkedExtent;
      if (const auto axis = study_marked_axis(attempt, key))
        found[axis->role].emplace(axis->cost, std::move(attempt));
    }
    return found;
  }

  void add_long_axis(const std::string& key, const DrawsByRole::value_type& draws, int row) {
    constexpr size_t kCandidates = 3;
    const auto& [role, by_cost] = draws;
    PlannedCase& plan = add(fmt::format("{}={},{}", key, kLongExtent, role), row);
    for (const auto& [cost, small] : by_cost) {
      if (plan.candidates.size() == kCandidates) break;
      Recipe& candidate = plan.candidates.emplace_back(small);
      candidate.pins[key] = kLongExtent;
      candidate.limits = kThinLimits;
      if (normalizes()) candidate.limits.operations = INT64_MAX;
      if (role == "reduced") candidate.style = style_for_long_sum();
    }
  }

  void add_first_role(const std::string& key) {
    const DrawsByRole draws = draws_with_marked_extent(key, common_row_);
    if (!draws.empty()) add_long_axis(key, *draws.begin(), common_row_);
  }

  // Each extent gets its first role before any gets a second.
  void plan_long_axes() {
    const size_t most = most_long_axes();
    if (most == 0) return;
    // Half of the pointwise operations get the long axis last, and the others before it.
    if (is_pointwise() && extents_.size() > 1 && Random(0, table_.name).next() % 2 == 0)
      return add_first_role(*extents_.rbegin());
    std::map<std::string, DrawsByRole> roles;
    for (const std::string& key : extents_) roles[key] = draws_with_marked_extent(key, common_row_);
    size_t planned = 0;
    for (size_t turn = 0; turn < 2; ++turn) {
      for (const auto& [key, draws] : roles) {
        if (turn < draws.size() && planned++ < most)
          add_long_axis(key, *std::next(draws.begin(), turn), common_row_);
      }
    }
  }

  const Sampling& sampling_;
  const OpTable& table_;
  const SuiteOptions& options_;
  int stated_version_;
  int version_;
  int common_row_;
  bool slow_ = false;
  std::vector<int> compact_rows_;
  std::set<std::string> extents_;
  std::map<std::string, int64_t> axes_beyond_choice_;  // The rank less the choice, by its key.
  std::vector<PlannedCase> plans_;
};

}  // namespace

int highest_input_rank(const Case& test) {
  size_t highest = 0;
  for (const Extents& shape : input_shapes(test)) highest = std::max(highest, shape.size());
  return static_cast<int>(highest);
}

std::optional<int> commonest_row(const OpTable& table, int version) {
  const auto rarity = [&](const TypeRow& row) {
    std::pair<int, int> counts;
    for (const TypeUse& use : row.columns) {
      counts.first += is_common(*use.type) ? 0 : 1;
      counts.second -= use.type == OperandType::TensorFloat32 ? 1 : 0;
    }
    return counts;
  };
  std::optional<int> best;
  for (int row = 0; row < std::ssize(table.rows); ++row) {
    if (!table.rows[row].versions.contain(version)) continue;
    if (!best || rarity(table.rows[row]) < rarity(table.rows[*best])) best = row;
  }
  return best;
}

std::vector<PlannedCase> plan_sized_cases(const Sampling& sampling, const SuiteOptions& options) {
  const OpTable& table = *sampling.table;
  const std::vector<int> versions = versions_to_test(table, options);
  if (sampling.draws.empty() || versions.empty()) return {};
  const int stated = established_version(table, versions);
  const auto row = commonest_row(table, table.version_at(stated).value());
  return row ? SizePlanner(sampling, options, stated, *row).plan() : std::vector<PlannedCase>();
}

}  // namespace nnconform
