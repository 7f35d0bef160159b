#pragma once

#include <vector>

#include "model/model.h"
#include "nnconform/plugin.h"

namespace nnconform {

// A model as the plug-in header's structs. They point into the model, which must outlive this.
class CModel {
 public:
  explicit CModel(const Model& model);
  CModel(const CModel&) = delete;
  CModel& operator=(const CModel&) = delete;

  const nnc_model* get() const { return &model_; }

 private:
  std::vector<std::vector<nnc_operand>> operands_;
  std::vector<std::vector<nnc_operation>> operations_;
  std::vector<nnc_graph> graphs_;
  nnc_model model_{};
};

}  // namespace nnconform
