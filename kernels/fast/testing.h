#pragma once

#include <random>

#include <gmock/gmock.h>

#include "kernels/executor.h"
#include "kernels/vectors/instruction_set.h"
#include "model/testing.h"
#include "validator/validator.h"

// Runs a one-op model in the oracle and in its fast kernel.
namespace nnconform::test {

class RandomCase : public CaseBuilder {
 public:
  RandomCase(const OpSet& set, int seed) : CaseBuilder(set), engine_(seed * 7919) {}

 protected:
  int64_t pick(int64_t low, int64_t high) {
    return low + static_cast<int64_t>(engine_() % (high - low + 1));
  }
  bool one_in(int64_t count) { return pick(1, count) == 1; }

  // Mostly small, so that a case stays small, and at times more than the widest panel.
  int64_t extent(int64_t usual, int64_t most) { return pick(1, one_in(3) ? most : usual); }

  int64_t code(OperandType type) {
    const Range range = stored_range(type);
    return pick(static_cast<int64_t>(range.lowest), static_cast<int64_t>(range.highest));
  }

  // Often at an end of the range.
  int64_t zero_point(OperandType type) {
    const Range range = stored_range(type);
    return one_in(2) ? code(type)
                     : static_cast<int64_t>(range.lowest) + std::array{0, 128, 255}[pick(0, 2)];
  }

  // Floats are small whole numbers, whose sums are exact in any order. Some are not finite.
  Values random(OperandType type, const Extents& shape) {
    Values values(element_count(shape));
    for (double& value : values) {
      value =
          static_cast<double>(is_float(type) || info(type).bytes > 1 ? pick(-99, 99) : code(type));
    }
    for (const double special : {NAN, INFINITY, -INFINITY}) {
      if (has_specials && is_float(type) && one_in(4))
        values[pick(0, std::ssize(values) - 1)] = special;
    }
    return values;
  }

  bool has_specials = true;

 private:
  std::minstd_rand engine_;
};

struct FastResults {
  Values plain;
  std::vector<Values>
      fast;  // With each instruction set, once with packed weights and once without.
  bool ran_fast = true;
};

inline FastResults run_both(const Case& test) {
  EXPECT_TRUE(validate(test.model).valid()) << to_string(validate(test.model).diagnostics);
  const OperandType type = test.graph().operands[test.graph().outputs[0]].type;
  const Execution plain = execute(test.model, inputs_of(test), {Precision::Oracle});
  EXPECT_TRUE(plain.succeeded()) << to_string(plain.diagnostics);
  EXPECT_EQ(plain.fast_kernels_run, 0);
  FastResults results = {unpack(type, plain.outputs.at(0).data)};
  // The widest comes last, and so stays in use.
  for (int set = 0; set <= static_cast<int>(fast::widest_instruction_set()); ++set) {
    fast::use_instruction_set(static_cast<fast::InstructionSet>(set));
    for (const auto& packed : {pack_weights(test.model), std::shared_ptr<PackedWeights>()}) {
      const Execution fast = execute(test.model, inputs_of(test),
                                     {.precision = Precision::Fast, .packed = packed.get()});
      EXPECT_EQ(fast.outputs.at(0).shape, plain.outputs[0].shape);
      results.fast.push_back(unpack(type, fast.outputs[0].data));
      results.ran_fast = results.ran_fast && fast.fast_kernels_run == 1;
    }
  }
  return results;
}

inline testing::AssertionResult agree(const FastResults& results, double tolerance = 0) {
  for (size_t run = 0; run < results.fast.size(); ++run) {
    for (size_t i = 0; i < results.plain.size(); ++i) {
      const double found = results.fast[run].at(i);
      const double wanted = results.plain[i];
      if (found == wanted || std::abs(found - wanted) <= tolerance ||
          (std::isnan(found) && std::isnan(wanted)))
        continue;
      return testing::AssertionFailure()
             << "element " << i << " is " << found << ", must be " << wanted << ", with "
             << name_of(static_cast<fast::InstructionSet>(run / 2))
             << (run % 2 == 0 ? ", packed" : "");
    }
  }
  return testing::AssertionSuccess();
}

}  // namespace nnconform::test
