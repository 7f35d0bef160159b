#include "harness/check/node_verdict.h"

#include <algorithm>
#include <cmath>

#include "harness/compare/compare.h"
#include "model/element_blocks.h"
#include "suite/bounds/given_data.h"
#include "suite/bounds/plan.h"
#include "suite/bounds/stored_bounds.h"

namespace nnconform {
namespace {

struct LargestError {
  double share = 0;
  bool is_plain = true;  // Each output is finite floats that are compared one by one.

  // Then the full comparison, which is slow, is sure to agree.
  bool is_clearly_right() const { return is_plain && share < 0.999; }
};

void add_errors(OperandType type, const Binding& binding, const Tolerance& tolerance, ByteSpan data,
                LargestError& largest) {
  for_each_block(type, data.size(), [&](const ElementBlock& block) {
    const std::vector<double> expected = unpack(type, block.of(binding.tensor.data));
    const std::vector<double> actual = unpack(type, block.of(data));
    LargestError found = largest;
    for (size_t i = 0; i < expected.size(); ++i) {
      const double error = std::abs(actual[i] - expected[i]);
      const double size = std::isfinite(expected[i]) ? std::abs(expected[i]) : 0;
      const double allowed = binding.bound.empty() ? tolerance.absolute + tolerance.relative * size
                                                   : binding.bound[block.first + i];
      found.is_plain = found.is_plain && std::isfinite(error);
      // No error where none is allowed gives NaN, which this passes over.
      found.share = std::max(found.share, error / allowed);
    }
    largest = found;
  });
}

LargestError largest_error(const Case& test, const Replies& replies) {
  const std::vector<OperandPlan> plans = plan_comparison(test);
  LargestError largest{.is_plain = has_one_answer(test)};
  for (size_t position = 0; position < replies.size(); ++position) {
    const int index = test.graph().outputs[position];
    const OperandType type = test.graph().operands[index].type;
    const Binding& binding = test.bindings.at(index);
    largest.is_plain = largest.is_plain && is_float(type) && !binding.signed_zeros;
    add_errors(type, binding, plans[index].tolerance, replies[position].data, largest);
  }
  return largest;
}

}  // namespace

bool has_one_answer(const Case& test) {
  return std::ranges::none_of(plan_comparison(test), [](const OperandPlan& plan) {
    return plan.compare == Compare::Distribution || plan.compare == Compare::Unspecified ||
           plan.compare == Compare::Nonzero || plan.unordered_within || plan.counted_by;
  });
}

double share_of_bound(const Case& test, const Replies& replies) {
  return largest_error(test, replies).share;
}

std::optional<double> share_if_right(Case& test, const Replies& replies) {
  const auto all_outputs = [&](auto agree) {
    return std::ranges::equal(test.graph().outputs, replies, [&](int index, const auto& reply) {
      return agree(test.bindings.at(index).tensor, reply);
    });
  };
  if (!all_outputs([](const Tensor& expected, const auto& reply) {
        return reply.shape == expected.shape;
      })) {
    bound_outputs(test);
    return std::nullopt;
  }
  if (all_outputs([](const Tensor& expected, const auto& reply) {
        return same_bytes(reply.data, expected.data);
      })) {
    return 0.0;
  }
  LargestError error = largest_error(test, replies);
  // Otherwise the derived bound, which takes many runs of the oracle, cannot change the verdict.
  if (error.share > 1) {
    if (const auto least =
            error.is_plain ? with_derived_bounds(test, Probing::None) : std::nullopt) {
      error = largest_error(*least, replies);
      if (error.is_clearly_right()) return error.share;
    }
    bound_outputs(test);
    error = largest_error(test, replies);
  }
  if (!error.is_clearly_right() && !compare_outputs(test, replies).problems.empty()) {
    return std::nullopt;
  }
  return std::min(error.share, 1.0);
}

}  // namespace nnconform
