#pragma once

#include <cstdint>
#include <string>

#include "model/format_error.h"

namespace nnconform::onnx_format {

// Keeps the memory and the time that reading takes in proportion to the size of the files, since a
// few bytes can describe a huge sparse tensor, or functions that each call the next twice.
// It counts bytes of memory, and work as if it were memory.
class Budget {
 public:
  void grant_for_file(int64_t size) { left_ += kGrowth * size; }

  void spend(int64_t bytes) {
    if (bytes > left_) {
      throw FormatError("it would take more memory than the limit, which is " +
                        std::to_string(kAllowance >> 20) + " MiB and " + std::to_string(kGrowth) +
                        " times the size of its files");
    }
    left_ -= bytes;
  }

 private:
  static constexpr int64_t kAllowance = int64_t{256} << 20;  // Bytes of memory for any model.
  static constexpr int64_t kGrowth = 32;  // Further bytes for each byte of the model's files.

  int64_t left_ = kAllowance;
};

}  // namespace nnconform::onnx_format
