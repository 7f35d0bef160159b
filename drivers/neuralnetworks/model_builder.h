#pragma once

#include <algorithm>
#include <map>
#include <memory>
#include <set>
#include <span>

#include "drivers/neuralnetworks/memory.h"
#include "validator/diagnostic.h"

namespace nnconform::nnapi {

// A model that has passed Android's static checks, with copies of its constants and of the graphs
// that it refers to. The executor checks the other rules of each operation before it runs.
struct FinishedModel {
  Model model;
  // For each graph, the number of the model that it came from, so that none is copied twice.
  std::vector<uint64_t> origins;
  // For each operation, in the order in which they were added, whether our device has it.
  std::vector<bool> supported;
  // What Android lets pass here and the executor cannot take, such as a rank past our limit.
  Diagnostics unrunnable;

  bool is_supported() const { return std::ranges::count(supported, false) == 0; }
};

// A model while it is built. A call that throws changes nothing, except for `finish`.
class ModelBuilder {
 public:
  void add_operand(const ANeuralNetworksOperandType& type);
  void omit(int32_t index);
  // Copies a short value at once. A long one is read when the model is finished.
  void set_value(int32_t index, ByteSpan value);
  void set_value(int32_t index, const ANeuralNetworksMemory& memory, size_t offset, size_t length);
  void set_reference(int32_t index, std::shared_ptr<const FinishedModel> model);
  void set_channels(int32_t index, const ANeuralNetworksSymmPerChannelQuantParams& channels);
  void add_operation(int32_t code, std::span<const uint32_t> inputs,
                     std::span<const uint32_t> outputs);
  void identify(std::span<const uint32_t> inputs, std::span<const uint32_t> outputs);
  void relax(bool allow) { relaxed_ = allow; }
  std::shared_ptr<const FinishedModel> finish() &&;

 private:
  // Where an operand's value is until the model is finished.
  struct Source {
    ByteSpan bytes;
    std::shared_ptr<const Mapping> mapping;
    std::shared_ptr<const FinishedModel> model;
  };

  int checked_index(int64_t index) const;
  std::vector<int> checked_indices(std::span<const uint32_t> indices) const;
  void check_value_length(int32_t index, size_t length) const;
  void set_source(int index, Lifetime lifetime, Source source);
  bool is_oem_scalar(int index) const;
  const FinishedModel* referenced_by(int index) const;
  bool uses_oem_operand(const Operation& operation) const;
  bool is_supported(const Operation& operation) const;

  Graph graph_;
  std::map<int, Source> sources_;
  std::set<int> oem_operands_;
  bool relaxed_ = false;
};

}  // namespace nnconform::nnapi

// While it is built it has a builder, and then a result, unless it was found invalid.
struct ANeuralNetworksModel {
  std::optional<nnconform::nnapi::ModelBuilder> builder{std::in_place};
  std::shared_ptr<const nnconform::nnapi::FinishedModel> finished;
};

namespace nnconform::nnapi {

// These throw BAD_STATE.
ModelBuilder& unfinished_model(ANeuralNetworksModel& model);
const std::shared_ptr<const FinishedModel>& finished_model(const ANeuralNetworksModel& model);

}  // namespace nnconform::nnapi
