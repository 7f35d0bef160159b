#pragma once

#include <deque>
#include <vector>

#include "nnconform/plugin.h"

namespace nnconform::engines::android {

bool has_empty_input(const nnc_request& request);

// The API cannot be fed an empty tensor, since an extent of 0 means unknown. So this is the same
// model and request, except that each empty input is a slice of nothing from one that is not empty.
class WithoutEmptyInputs {
 public:
  // Throws Unsupported if an empty input is of a type that cannot be sliced.
  WithoutEmptyInputs(const nnc_model& model, const nnc_request& request);
  WithoutEmptyInputs(const WithoutEmptyInputs&) = delete;
  WithoutEmptyInputs& operator=(const WithoutEmptyInputs&) = delete;

  const nnc_model& model() const { return model_; }
  const nnc_request& request() const { return request_; }

 private:
  // What the added operands and the added operation point to.
  struct Slice {
    int64_t rank;
    std::vector<int64_t> whole;
    std::vector<std::byte> data;
    std::vector<int32_t> begin;
    std::vector<int32_t> sizes;
    std::vector<int32_t> inputs;
    int32_t output;
  };

  void replace_input(size_t position);
  int32_t add(const nnc_operand& operand);

  std::deque<Slice> slices_;
  std::vector<nnc_graph> graphs_;
  std::vector<nnc_operand> operands_;
  std::vector<nnc_operation> operations_;
  std::vector<int32_t> input_indices_;
  std::vector<nnc_input> inputs_;
  nnc_model model_;
  nnc_request request_;
};

}  // namespace nnconform::engines::android
