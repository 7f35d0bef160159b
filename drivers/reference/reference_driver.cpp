#include "drivers/reference/reference_driver.h"

#include <algorithm>
#include <stdexcept>

#include "validator/registry.h"
#include "validator/validator.h"

namespace nnconform {

using protocol::Executed;
using protocol::Prepared;

ReferenceDriver::ReferenceDriver(const protocol::Options& options) {
  for (const auto& [key, value] : options) {
    if (key != "precision" || (value != "float" && value != "double")) {
      throw std::invalid_argument("the one option is precision=float or precision=double");
    }
    precision_ = value == "float" ? Precision::Fast : Precision::Oracle;
  }
}

protocol::DriverInfo ReferenceDriver::info() const {
  std::vector<std::string> op_sets;
  for (const OpSet* set : all_op_sets()) op_sets.emplace_back(set->name);
  return {.name = "reference",
          .version = NNCONFORM_VERSION,
          .feature_level = kHighestFeatureLevel,
          .validates = true,
          .strict = true,
          .concurrent = true,
          .op_sets = op_sets,
          .two_models = true};
}

Prepared ReferenceDriver::prepare(const Model& model) {
  if (const Operation* unknown = first_unknown_operation(model)) {
    return {Prepared::Status::Unsupported, "there is no spec for " + unknown->op};
  }
  const Validation validation = validate(model);
  model_ = &model;
  const bool runs_fast = validation.valid() && precision_ == Precision::Fast && hooks() == nullptr;
  packed_ = runs_fast ? pack_weights(model) : nullptr;
  return {validation.valid() ? Prepared::Status::Ready : Prepared::Status::Refused,
          to_string(validation.diagnostics)};
}

Executed ReferenceDriver::execute(const protocol::Execute& request,
                                  std::span<protocol::OutputBuffer> outputs) {
  std::vector<std::span<std::byte>> destinations;
  destinations.reserve(outputs.size());
  for (const protocol::OutputBuffer& output : outputs) destinations.push_back(output.bytes);
  ExecutionOptions options = {precision_, request.loop_timeout, hooks(), destinations};
  options.packed = packed_.get();
  Execution execution = nnconform::execute(*model_, request.inputs, options);
  if (!execution.succeeded()) return {Executed::Status::Error, to_string(execution.diagnostics)};
  Executed executed{Executed::Status::Done};
  for (size_t i = 0; i < outputs.size(); ++i) {
    Tensor& result = execution.outputs[i];
    outputs[i].shape = std::move(result.shape);
    if (!result.data.empty()) executed.status = Executed::Status::Insufficient;
  }
  return executed;
}

void ReferenceDriver::release() {
  model_ = nullptr;
  packed_ = nullptr;
}

}  // namespace nnconform
