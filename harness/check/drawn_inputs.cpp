#include "harness/check/drawn_inputs.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "formats/text.h"
#include "harness/check/evaluation.h"
#include "model/limits.h"
#include "suite/common/letter_case.h"
#include "suite/common/random.h"

namespace nnconform {
namespace {

// For the open extents of an image, and for other lengths. They are tried in this order.
struct Lengths {
  int64_t side;
  int64_t other;
};
constexpr auto kLengths = std::to_array<Lengths>({{128, 16},
                                                  {224, 128},
                                                  {256, 512},
                                                  {320, 576},
                                                  {512, 1024},
                                                  {32, 16000},
                                                  {8, 4},
                                                  {3, 3},
                                                  {2, 2},
                                                  {1, 1}});
// Indices are below one of these.
constexpr auto kIndexLimits = std::to_array<int64_t>({256, 16, 2, 1});
constexpr double kUsualSampleRate = 16000;

bool mentions(const std::string& name, std::string_view word) {
  return lower_case(name).find(word) != std::string::npos;
}

std::string symbol_at(const CheckedModel& model, int index, size_t axis) {
  const std::vector<std::string>& symbols = model.graph().operands[index].symbols;
  return axis < symbols.size() ? symbols[axis] : "";
}

std::string axis_name(const CheckedModel& model, int index, size_t axis) {
  return fmt::format("{}.{}", model.operand_name(index), axis);
}

class InputDrawer {
 public:
  InputDrawer(Workbench& bench, const InputChoices& choices)
      : bench_(bench), model_(bench.model), choices_(choices) {}

  std::vector<std::string> run() && {
    std::string first_refusal;
    for (const Lengths& lengths : kLengths) {
      choose_shapes(lengths);
      const auto refusal = draw_until_it_runs();
      if (!refusal) return std::move(lines_);
      if (first_refusal.empty()) {
        first_refusal = fmt::format("node {}: {}\n  with {}", model_.node_text(refusal->node),
                                    refusal->why, fmt::join(lines_, "\n  with "));
      }
      if (!has_guessed_) break;
    }
    throw FormatError(fmt::format("the model does not run on {} inputs: {}",
                                  shapes_.empty() ? "the given" : "drawn", first_refusal) +
                      (shapes_.empty() ? "" : "\n  give --input or --dim"));
  }

 private:
  const Operand& operand(int index) const { return model_.graph().operands[index]; }

  void choose_shapes(const Lengths& lengths) {
    std::map<std::string, int64_t> chosen = choices_.extents;
    for (const auto& [index, value] : choices_.given) {
      for (size_t axis = 0; axis < value.shape.size(); ++axis)
        chosen[symbol_at(model_, index, axis)] = value.shape[axis];
    }
    for (const int index : model_.graph().inputs) {
      if (choices_.given.contains(index)) continue;
      const std::string name = in_quotes(model_.operand_name(index));
      if (!operand(index).shape)
        throw FormatError("the input " + name + " has no rank, so give it with --input");
      Extents& shape = shapes_[index] = operand(index).shape.value_or(Extents());
      for (size_t axis = 0; axis < shape.size(); ++axis) {
        if (shape[axis] != kUnknownExtent) continue;
        const std::string symbol = symbol_at(model_, index, axis);
        const std::string own = axis_name(model_, index, axis);
        const std::string key = symbol.empty() || chosen.contains(own) ? own : symbol;
        if (!chosen.contains(key)) chosen[key] = guess_extent(symbol, shape.size(), axis, lengths);
        shape[axis] = chosen.at(key);
      }
      if (element_count(shape) > kMaxComputedElements) {
        throw FormatError(fmt::format("the input {} would be {}, and the limit is {} elements",
                                      name, to_string(shape), kMaxComputedElements));
      }
    }
  }

  int64_t guess_extent(const std::string& symbol, size_t rank, size_t axis,
                       const Lengths& lengths) {
    if (mentions(symbol, "batch") || (axis == 0 && rank > 1)) return 1;
    if (mentions(symbol, "channel")) return 3;
    // A decoder's cache starts empty, so that its mask is as long as its input.
    if (mentions(symbol, "past") && !mentions(symbol, "+")) return 0;
    has_guessed_ = true;
    return rank == 4 ? lengths.side : lengths.other;
  }

  std::optional<Evaluation::Refusal> draw_until_it_runs() {
    narrowings_.clear();
    positive_ = false;
    for (;;) {
      trace_inputs();
      bool has_nan = false;
      Evaluation evaluation = evaluate_nodes(
          bench_, model_.order(), model_.graph().outputs, nullptr,
          [&](int index, const Tensor& value) {
            model_.see_shape(index, value.shape);
            if (operand(index).lifetime != Lifetime::Output || !is_float(operand(index).type))
              return;
            has_nan = has_nan || std::ranges::any_of(unpack(operand(index).type, value.data),
                                                     [](double x) { return std::isnan(x); });
          });
      const bool may_do_better =
          evaluation.refusal ? narrow_indices_before(evaluation.refusal->node)
                             : has_nan && !shapes_.empty() && !std::exchange(positive_, true);
      if (may_do_better) continue;
      bench_.exact_outputs = std::move(evaluation.values);
      return std::move(evaluation.refusal);
    }
  }

  // Lowers the limit of the nearest drawn integers that reach the node. False if there is none.
  bool narrow_indices_before(int node) {
    std::vector<int> queue = model_.graph().operations[node].inputs;
    std::set<int> seen;
    for (size_t next = 0; next < queue.size(); ++next) {
      const int index = queue[next];
      if (!seen.insert(index).second) continue;
      if (narrowings_.contains(index) && narrowings_[index] + 1 < kIndexLimits.size()) {
        ++narrowings_[index];
        return true;
      }
      if (model_.writer(index) < 0) continue;
      const std::vector<int>& earlier = model_.graph().operations[model_.writer(index)].inputs;
      queue.insert(queue.end(), earlier.begin(), earlier.end());
    }
    return false;
  }

  Range range_of(int index) {
    const OperandType type = operand(index).type;
    const std::string& name = model_.operand_name(index);
    if (mentions(name, "mask") || info(type).domain == Domain::Bool)
      return {mentions(name, "mask") ? 1.0 : 0.0, 1};
    if (is_quantized(type) || (is_integer(type) && info(type).bytes == 1))
      return stored_range(type);
    const bool is_setting = element_count(shapes_.at(index)) == 1;
    if (is_float(type)) return is_setting ? Range{0.75, 1.25} : Range{positive_ ? 0.125 : -1, 1};
    if (is_setting && (name == "sr" || mentions(name, "rate")))
      return {kUsualSampleRate, kUsualSampleRate};
    // One integer is more often a count or a length than an index.
    const size_t narrowing = narrowings_.try_emplace(index, is_setting ? 1 : 0).first->second;
    const auto highest = static_cast<double>(kIndexLimits[narrowing] - 1);
    return {is_setting ? std::min(1.0, highest) : 0, highest};
  }

  void trace_inputs() {
    lines_.clear();
    for (const int index : model_.graph().inputs) {
      const OperandType type = operand(index).type;
      const bool is_given = choices_.given.contains(index);
      const Extents& shape = is_given ? choices_.given.at(index).shape : shapes_.at(index);
      std::string& line =
          lines_.emplace_back(fmt::format("{} {} {}, ", in_quotes(model_.operand_name(index)),
                                          info(type).plain_name, to_string(shape)));
      if (is_given) {
        bench_.trace.put(index, shape, choices_.given.at(index).data);
        line += "given";
        continue;
      }
      const auto [lowest, highest] = range_of(index);
      Random random(choices_.seed, model_.operand_name(index));
      std::vector<double> values(element_count(shape));
      for (double& value : values) {
        value = is_float(type) ? random.uniform(lowest, highest)
                               : std::floor(random.uniform(lowest, highest + 1));
      }
      bench_.trace.put(index, shape, pack(type, values));
      line += lowest == highest
                  ? fmt::format("all {}", lowest)
                  : fmt::format("drawn from {} to {} with seed {}", lowest, highest, choices_.seed);
    }
  }

  Workbench& bench_;
  CheckedModel& model_;
  const InputChoices& choices_;
  std::map<int, Extents> shapes_;     // Of the drawn inputs.
  std::map<int, size_t> narrowings_;  // Of each input of indices: its place in kIndexLimits.
  bool has_guessed_ = false;
  bool positive_ = false;
  std::vector<std::string> lines_;
};

}  // namespace

std::vector<std::string> choose_inputs(Workbench& bench, const InputChoices& choices) {
  for (const int index : bench.model.graph().inputs) {
    if (!bench.model.is_hidden(index)) continue;
    throw FormatError("the input " + in_quotes(bench.model.operand_name(index)) +
                      " is no tensor of real numbers or booleans");
  }
  return InputDrawer(bench, choices).run();
}

std::vector<std::string> extent_names(const CheckedModel& model) {
  std::vector<std::string> names;
  for (const int index : model.graph().inputs) {
    const Extents shape = model.graph().operands[index].shape.value_or(Extents());
    for (size_t axis = 0; axis < shape.size(); ++axis) {
      const std::string symbol = symbol_at(model, index, axis);
      if (!symbol.empty() && std::ranges::count(names, symbol) == 0) names.push_back(symbol);
      if (shape[axis] == kUnknownExtent) names.push_back(axis_name(model, index, axis));
    }
  }
  return names;
}

}  // namespace nnconform
