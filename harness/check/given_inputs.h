#pragma once

#include <map>
#include <string>
#include <vector>

#include "harness/check/checked_model.h"

namespace nnconform {

// Reads each of `given`, which is NAME=FILE, a .npz file, a folder of ONNX's test data, or the file
// of a model's only input. Returns the values by operand. Throws FormatError.
std::map<int, Tensor> read_given_inputs(const CheckedModel& model,
                                        const std::vector<std::string>& given);

// "'x', 'mask'"
std::string input_names(const CheckedModel& model);

}  // namespace nnconform
