#pragma once

#include <string>

#include "formats/onnx/invalid_onnx.h"
#include "formats/onnx/wire.h"

namespace nnconform::onnx_format {

// Runs `work`. A FormatError from it gets `place()` in front, unless that is empty, and keeps its
// class.
template <class Place, class Work>
auto at_place(Place place, Work work) {
  const auto placed = [&](const FormatError& error) {
    const std::string where = place();
    return where.empty() ? error.what() : where + ": " + error.what();
  };
  try {
    return work();
  } catch (const InvalidOnnx& error) {
    throw InvalidOnnx(placed(error));
  } catch (const FormatError& error) {
    throw FormatError(placed(error));
  }
}

// Runs `work`, which reads an ONNX `noun`, and turns damaged bytes into a FormatError.
template <class Work>
auto decoding(const std::string& noun, Work work) {
  try {
    return work();
  } catch (const DamagedMessage&) {
    throw FormatError("is truncated or damaged, or is not an ONNX " + noun);
  }
}

}  // namespace nnconform::onnx_format
