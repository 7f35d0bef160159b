#pragma once

#include <optional>
#include <vector>

#include "drivers/engines/nnapi/pool.h"
#include "nnconform/plugin.h"

namespace nnconform::engines::android {

// A model, valid or not, passed to the library call by call. It is the library that refuses one.
// The source must outlive this.
class BuiltModel {
 public:
  BuiltModel(const Library& library, const nnc_model& source, bool constants_in_memory);
  BuiltModel(const BuiltModel&) = delete;
  BuiltModel& operator=(const BuiltModel&) = delete;
  ~BuiltModel();

  ANeuralNetworksModel* main() const { return by_graph_.front(); }

 private:
  ANeuralNetworksModel* build(int64_t graph);
  void build_graph(size_t graph, ANeuralNetworksModel* model);
  void add_operand(ANeuralNetworksModel* model, int32_t index, const nnc_operand& operand);
  void set_constant(ANeuralNetworksModel* model, int32_t index, const nnc_operand& operand);
  void add_operation(ANeuralNetworksModel* model, const nnc_operation& operation) const;

  const Library& library_;
  const nnc_model& source_;
  std::optional<Pool> constants_;
  size_t constants_end_ = 0;
  std::vector<Handle<ANeuralNetworksModel>> finished_;  // Each after those that it refers to.
  std::vector<ANeuralNetworksModel*> by_graph_;
  std::vector<bool> started_;
};

}  // namespace nnconform::engines::android
