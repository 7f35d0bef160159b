#include "harness/check/reproducer.h"

#include <algorithm>
#include <set>

#include "harness/shrink/traits.h"
#include "model/limits.h"
#include "suite/bounds/given_data.h"
#include "suite/common/case_edit.h"
#include "validator/validator.h"

namespace nnconform {
namespace {

// Keeps the first `to` places along each axis of the extent `from`.
void crop(OperandType type, Extents& shape, Bytes& data, int64_t from, int64_t to) {
  for (size_t axis = 0; axis < shape.size(); ++axis) {
    if (shape[axis] != from) continue;
    const auto row = static_cast<size_t>(byte_size(type, std::span(shape).subspan(axis + 1)));
    Bytes kept;
    for (size_t start = 0; start < data.size(); start += row * from) {
      const ByteSpan rows = ByteSpan(data).subspan(start, row * to);
      kept.insert(kept.end(), rows.begin(), rows.end());
    }
    data = std::move(kept);
    shape[axis] = to;
  }
}

// A constant is either data, or numbers that may state the extent, as a group count does.
void crop_constant(Operand& operand, int64_t from, int64_t to) {
  Extents shape = operand.shape.value_or(Extents());
  const bool states_extents = is_integer(operand.type) && info(operand.type).bytes >= 4 &&
                              operand.scale == 0 && shape.size() <= 1 &&
                              element_count(shape) <= kMaxRank / 4;
  if (states_extents) {
    std::vector<Wide> values = unpack<Wide>(operand.type, operand.data);
    std::ranges::replace(values, static_cast<Wide>(from), static_cast<Wide>(to));
    operand.data = pack(operand.type, values);
  } else if (info(operand.type).tensor && !info(operand.type).list) {
    crop(operand.type, shape, operand.data, from, to);
    if (operand.channel_quant)
      operand.channel_quant->scales.resize(shape[operand.channel_quant->dim]);
    operand.shape = std::move(shape);
  }
}

Case halved(Case test, int64_t extent, bool constants_too) {
  const int64_t half = (extent + 1) / 2;
  for (int index = 0; test.graph().has_operand(index); ++index) {
    Operand& operand = test.graph().operands[index];
    if (!operand.shape) continue;
    if (operand.lifetime == Lifetime::Input) {
      Tensor& fed = test.bindings.at(index).tensor;
      crop(operand.type, fed.shape, fed.data, extent, half);
      std::ranges::replace(*operand.shape, extent, half);
    } else if (operand.lifetime == Lifetime::Constant && constants_too) {
      crop_constant(operand, extent, half);
    } else if (operand.lifetime == Lifetime::Temporary || operand.lifetime == Lifetime::Output) {
      std::ranges::fill(*operand.shape, kUnknownExtent);
    }
  }
  return test;
}

std::set<int64_t, std::greater<>> extents_in(const Case& test) {
  std::set<int64_t, std::greater<>> extents;
  for (int index = 0; test.graph().has_operand(index); ++index) {
    if (is_attribute(test.graph(), index)) continue;
    for (const int64_t extent : actual_shape(test, index).value_or(Extents())) {
      if (extent > 1) extents.insert(extent);
    }
  }
  return extents;
}

// False if the oracle does not run the case.
bool complete(Case& test, Sizes sizes) {
  const Validation validation = validate(test.model);
  if (!validation.valid() || expect_oracle(test)) return false;
  for (int index = 0; sizes == Sizes::Fixed && test.graph().has_operand(index); ++index) {
    if (validation.shapes[index]) test.graph().operands[index].shape = validation.shapes[index];
  }
  bound_outputs(test);
  return true;
}

}  // namespace

std::optional<Group> make_reproducer(Workbench& bench, const FailingGroup& failing,
                                     double seconds) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::duration<double>(seconds);
  const Exposed exposed = failing.nodes.size() == 1 ? Exposed::All : Exposed::Edges;
  auto piece = cut(bench.model, failing.nodes, bench.traced(), exposed, failing.sizes);
  if (!piece) return std::nullopt;
  Group group{.shrunk = true, .test = std::move(piece->test), .verdict = failing.verdict};
  for (const Operation& operation : group.test.graph().operations)
    group.ops.push_back(operation.op);
  const auto has_spec = [&](int node) { return bench.model.why_unchecked(node).empty(); };
  if (!std::ranges::all_of(failing.nodes, has_spec) || !complete(group.test, failing.sizes)) {
    // Its outputs stay ignored, so it shows only that the driver does not run it.
    for (const int index : group.test.graph().outputs) {
      Tensor& output = group.test.bindings.at(index).tensor;
      output.data.resize(byte_size(group.test.graph().operands[index].type, output.shape));
    }
    return group;
  }
  const auto try_halving = [&](int64_t extent, bool constants_too) {
    if (std::chrono::steady_clock::now() >= deadline) return false;
    bench.progress("shrinking a reproducer", 0, 0);
    Case smaller = halved(group.test, extent, constants_too);
    if (input_elements(smaller) == input_elements(group.test) || !complete(smaller, failing.sizes))
      return false;
    Verdict verdict = judge(smaller, bench.driver);
    if (verdict.status != failing.verdict.status ||
        verdict.failure.kind != failing.verdict.failure.kind)
      return false;
    group.test = std::move(smaller);
    group.verdict = std::move(verdict);
    return true;
  };
  while (std::ranges::any_of(extents_in(group.test), [&](int64_t extent) {
    return try_halving(extent, false) || try_halving(extent, true);
  }))
    continue;
  return group;
}

}  // namespace nnconform
