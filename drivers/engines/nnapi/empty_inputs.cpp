#include "drivers/engines/nnapi/empty_inputs.h"

#include <algorithm>
#include <string>

#include "drivers/engines/nnapi/operand_type.h"
#include "model/elements.h"

namespace nnconform::engines::android {
namespace {

constexpr const char* kSlice = "SLICE";

bool is_empty(const nnc_input& input) {
  return input.absent == 0 && std::ranges::count(extents_of(input), 0) > 0;
}

bool can_be_sliced(int32_t type) {
  return type == NNC_TENSOR_FLOAT32 || type == NNC_TENSOR_FLOAT16 || type == NNC_TENSOR_INT32 ||
         type == NNC_TENSOR_QUANT8_ASYMM || type == NNC_TENSOR_QUANT8_ASYMM_SIGNED;
}

nnc_operand list_of(const int64_t* count, const std::vector<int32_t>& values) {
  return {.type = NNC_TENSOR_INT32,
          .lifetime = NNC_LIFETIME_CONSTANT,
          .rank = 1,
          .extents = count,
          .data = values.data(),
          .size = values.size() * sizeof(int32_t)};
}

}  // namespace

bool has_empty_input(const nnc_request& request) {
  return std::ranges::any_of(std::span(request.inputs, request.input_count), is_empty);
}

WithoutEmptyInputs::WithoutEmptyInputs(const nnc_model& model, const nnc_request& request)
    : graphs_(model.graphs, model.graphs + model.graph_count),
      inputs_(request.inputs, request.inputs + request.input_count),
      model_(model),
      request_(request) {
  nnc_graph& main = graphs_.front();
  operands_.assign(main.operands, main.operands + main.operand_count);
  input_indices_.assign(main.inputs, main.inputs + main.input_count);
  for (size_t position = 0; position < inputs_.size(); ++position) {
    if (is_empty(inputs_[position])) replace_input(position);
  }
  operations_.insert(operations_.end(), main.operations, main.operations + main.operation_count);
  main.operand_count = operands_.size();
  main.operands = operands_.data();
  main.operation_count = operations_.size();
  main.operations = operations_.data();
  main.inputs = input_indices_.data();
  model_.graphs = graphs_.data();
  request_.inputs = inputs_.data();
}

void WithoutEmptyInputs::replace_input(size_t position) {
  nnc_input& input = inputs_[position];
  const int32_t index = input_indices_[position];
  nnc_operand whole = operands_[index];
  const auto type = static_cast<OperandType>(whole.type);
  if (!can_be_sliced(whole.type)) {
    throw Unsupported(
        "the C API cannot be fed an empty tensor, and SLICE cannot make one of type " +
        std::string(info(type).name));
  }
  Slice& slice = slices_.emplace_back(Slice{.rank = input.rank, .output = index});
  for (const int64_t extent : extents_of(input)) {
    slice.whole.push_back(std::max<int64_t>(extent, 1));
    slice.sizes.push_back(static_cast<int32_t>(extent));
  }
  slice.begin.resize(input.rank);
  slice.data.resize(byte_size(type, slice.whole));
  whole.rank = input.rank;
  whole.extents = slice.whole.data();
  slice.inputs = {add(whole), add(list_of(&slice.rank, slice.begin)),
                  add(list_of(&slice.rank, slice.sizes))};
  operations_.push_back({kSlice, slice.inputs.size(), slice.inputs.data(), 1, &slice.output});
  operands_[index].lifetime = NNC_LIFETIME_TEMPORARY;
  input_indices_[position] = slice.inputs.front();
  input = {0, input.rank, slice.whole.data(), slice.data.data(), slice.data.size()};
}

int32_t WithoutEmptyInputs::add(const nnc_operand& operand) {
  operands_.push_back(operand);
  return static_cast<int32_t>(operands_.size() - 1);
}

}  // namespace nnconform::engines::android
