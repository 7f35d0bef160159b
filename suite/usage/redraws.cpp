#include "suite/usage/redraws.h"

#include <algorithm>
#include <set>

#include "model/quantization.h"
#include "suite/common/case_edit.h"
#include "suite/common/random.h"
#include "suite/usage/draws.h"
#include "validator/validator.h"

namespace nnconform::usage {
namespace {

constexpr int64_t kMostRedrawnElements = 8192;
constexpr int kSeedsOfAnExecution = 3;

std::string draw_of(const std::string& key) { return key.substr(0, key.find_first_of("@#")); }

// The constants whose values no other draw relies on.
std::set<int> weights_of(const Case& test) {
  std::set<int> weights;
  for (const TensorOperand& operand : tensor_operands(test)) {
    if (!operand.is_parameter) weights.insert(operand.index);
  }
  return weights;
}

}  // namespace

Redraws::Redraws(Case test, Recipe recipe, const Choices& choices)
    : test_(std::move(test)),
      open_(test_),
      recipe_(std::move(recipe)),
      level_(validate(test_.model).feature_level) {
  const Signature signature = signature_of(test_);
  std::set<std::string> fed;
  for (const Draw& draw : recipe_.sampling->draws) {
    if (draw.target != Draw::Target::Value) continue;
    for (const int index : signature.operands(draw.index)) {
      if (test_.graph().operands[index].lifetime == Lifetime::Input) fed.emplace(draw.name);
    }
  }
  for (const auto& [key, choice] : choices) {
    if (choice.kind == Choice::Kind::Extent || !fed.contains(draw_of(key)))
      pins_[key] = choice.value;
  }
  for (const auto& [index, binding] : open_.bindings) {
    Operand& operand = open_.graph().operands[index];
    // A scale for each channel fixes their number.
    const int fixed = operand.channel_quant ? operand.channel_quant->dim : -1;
    for (int axis = 0; operand.shape && axis < std::ssize(*operand.shape); ++axis) {
      if (axis != fixed) (*operand.shape)[axis] = kUnknownExtent;
    }
  }
}

Recipe Redraws::recipe(Pins pins) {
  recipe_.seed = Random(recipe_.seed).next();
  Recipe next = recipe_;
  next.pins = std::move(pins);
  return next;
}

std::optional<Case> Redraws::fitting(const Pins& pins) {
  auto drawn = draw_inputs(recipe(pins));
  if (!drawn || tensor_operand_elements(drawn->test) > kMostRedrawnElements) return std::nullopt;
  Case& other = drawn->test;
  const Operation& ours = test_.graph().operations.front();
  const Operation& theirs = other.graph().operations.front();
  if (ours.inputs != theirs.inputs || ours.outputs != theirs.outputs ||
      ours.attributes != theirs.attributes) {
    return std::nullopt;
  }
  const std::set<int> weights = weights_of(test_);
  const auto fits = [&](int index) {
    const Operand& operand = test_.graph().operands[index];
    const Bytes* data = data_of(other, index);
    if (operand.lifetime == Lifetime::Omitted) return data == nullptr;
    const Shape shape = actual_shape(other, index);
    if (data == nullptr || !shape) return false;
    if (operand.lifetime == Lifetime::Input)
      return compatible(open_.graph().operands[index].shape, shape);
    return shape == operand.shape && (weights.contains(index) || *data == operand.data);
  };
  if (!std::ranges::all_of(ours.inputs, fits)) return std::nullopt;
  return std::move(other);
}

Pins Redraws::loosened(const std::function<bool(const Pins&)>& allowed) const {
  std::set<std::string> draws;
  for (const auto& [key, value] : pins_) draws.insert(draw_of(key));
  Pins kept = pins_;
  for (const std::string& draw : draws) {
    Pins fewer = kept;
    std::erase_if(fewer, [&](const auto& pin) { return draw_of(pin.first) == draw; });
    // One draw could repeat the pinned choice by chance.
    int passed = 0;
    while (passed < kSeedsOfAnExecution && allowed(fewer)) ++passed;
    if (passed == kSeedsOfAnExecution) kept = std::move(fewer);
  }
  return kept;
}

std::optional<Bindings> Redraws::execution(const Pins& pins) {
  for (int attempt = 0; attempt < kSeedsOfAnExecution; ++attempt) {
    auto drawn = fitting(pins);
    if (!drawn) continue;
    if (auto bindings = execution(std::move(*drawn), [](int) { return true; })) return bindings;
  }
  return std::nullopt;
}

std::optional<Bindings> Redraws::execution(Case drawn, const std::function<bool(int)>& taken) {
  Case run = open_;
  bool is_as_drawn = true;
  for (const int index : run.graph().operations.front().inputs) {
    const Operand& operand = run.graph().operands[index];
    const Operand& source = drawn.graph().operands[index];
    const Bytes* data = data_of(drawn, index);
    if (data == nullptr) continue;
    if (operand.lifetime == Lifetime::Input && taken(index)) {
      Tensor& fed = run.bindings.at(index).tensor = {*actual_shape(drawn, index), *data};
      // Each draw fits a quantization to its own data.
      if (is_scaled(operand.type))
        fed.data = encode(operand, fed.shape, decode(source, fed.shape, *data));
    }
    is_as_drawn =
        is_as_drawn && *data_of(run, index) == *data && same_quantization(operand, source);
  }
  if (!compute_again(run, is_as_drawn)) return std::nullopt;
  level_ = std::max(level_, validate(drawn.model).feature_level);
  return std::move(run.bindings);
}

Case Redraws::after(std::vector<Bindings> earlier) const {
  Case test = test_;
  for (const Bindings& bindings : earlier) {
    for (const auto& [index, binding] : bindings) {
      Shape& declared = test.graph().operands[index].shape;
      for (size_t axis = 0; declared && axis < declared->size(); ++axis) {
        if ((*declared)[axis] != binding.tensor.shape.at(axis)) (*declared)[axis] = kUnknownExtent;
      }
    }
  }
  // What is no longer declared does not show which feature level it needs.
  if (validate(test.model).feature_level < level_) test.since = std::max(test.since, level_);
  test.procedure = Procedure::Reruns;
  test.earlier = std::move(earlier);
  return test;
}

}  // namespace nnconform::usage
