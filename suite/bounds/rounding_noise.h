#pragma once

#include <cstdint>
#include <vector>

#include "kernels/hooks.h"
#include "suite/common/random.h"

namespace nnconform {

enum class Rounding : uint8_t {
  Usual,    // What an ordinary kernel's errors come to.
  Largest,  // Up to the operation's bound, which costs more to find.
};

// Moves each result that a driver has to round, as the oracle stores it.
class RoundingNoise : public KernelHooks {
 public:
  explicit RoundingNoise(Rounding rounding) : rounding_(rounding) {}

  // Runs come in pairs, whose errors are opposite.
  void begin_run(int run);

  void finished(const Frame& frame, std::vector<Tensor>& results) override;

 private:
  using Errors = std::vector<std::vector<float>>;  // By output. Empty for an exact one.

  Errors largest_errors(const Frame& frame, const std::vector<Tensor>& results);
  template <class ErrorOf>
  void move(OperandType type, ErrorOf error_of, Tensor& result);

  Rounding rounding_;
  int run_ = 0;
  Random random_{0};
  size_t operations_run_ = 0;
  std::vector<Errors> remembered_;  // Of the first run, for as many operations as fit.
  size_t remembered_elements_ = 0;
};

}  // namespace nnconform
