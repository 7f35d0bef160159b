#pragma once

#include <filesystem>
#include <optional>

#include "formats/stored_tensor.h"

// NumPy's .npy files. Every function throws FormatError.
namespace nnconform {

// Reads versions 1 to 3, in either byte order, and in C or Fortran order. The file of a type that
// NumPy lacks, such as bfloat16, gives only the size of an element, so it needs `type`. If `type`
// is given, the result has it, and a file of other elements is refused.
StoredTensor read_npy(ByteSpan bytes, std::optional<OperandType> type = std::nullopt);
// The same, and an error starts with the path.
StoredTensor read_npy(const std::filesystem::path& path,
                      std::optional<OperandType> type = std::nullopt);

// Writes version 1. A type that NumPy lacks is written as opaque elements, which
// `numpy.load(path).view(ml_dtypes.bfloat16)` or its like turns into numbers.
Bytes write_npy(OperandType type, const Extents& shape, ByteSpan data);

}  // namespace nnconform
