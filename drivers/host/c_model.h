#pragma once

#include <string>
#include <vector>

#include "model/model.h"
#include "nnconform/plugin.h"

namespace nnconform {

// A model as the plug-in header's structs. They point into the model and the file, which must
// outlive this.
class CModel {
 public:
  explicit CModel(const Model& model, ByteSpan onnx_file = {});
  CModel(const CModel&) = delete;
  CModel& operator=(const CModel&) = delete;

  const nnc_model* get() const { return &model_; }

 private:
  nnc_details details_of(const Operation& operation);

  std::vector<std::vector<nnc_operand>> operands_;
  std::vector<std::vector<nnc_operation>> operations_;
  std::vector<nnc_graph> graphs_;
  std::vector<std::vector<nnc_attribute>> attributes_;  // By operation, of all graphs.
  std::vector<std::vector<nnc_details>> details_;
  std::vector<const nnc_details*> details_by_graph_;
  std::string op_set_;
  nnc_model model_{};
};

}  // namespace nnconform
