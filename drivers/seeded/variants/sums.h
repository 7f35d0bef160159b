#pragma once

#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

#include "drivers/seeded/variants/method.h"

// The operations that sum, as the products of each output element. This shares nothing with
// kernels/, so it is also a second opinion on them.
namespace nnconform::variants {

struct Product {
  double left;
  double right = 1;
};

struct Sum {
  std::vector<Product> products;  // Any bias is the first.
  double divisor = 1;
};

// Gets each output element's sum, in row-major order, and for an image with the channels last.
using VisitSum = std::function<void(const Sum&)>;

struct SummingOp {
  std::string_view name;
  void (*for_each_sum)(const Site&, const Read&, const VisitSum&);
  // The operands whose scales multiply to give a product's.
  std::string_view input = "input";
  std::string_view weights;
  double (*finish)(const Site&, double quotient) = nullptr;
  bool gives_image = false;
};

// Null if the operation is not one of them.
const SummingOp* summing_op(const Site& site);

}  // namespace nnconform::variants
