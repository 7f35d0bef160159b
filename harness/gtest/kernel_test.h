#pragma once

#include <algorithm>
#include <iostream>
#include <string_view>
#include <vector>

#include <gtest/gtest.h>

#include "harness/gtest/bound_kernel.h"
#include "harness/gtest/register.h"

// Binds the block that follows to an op, for each of the listed structs of generated/*/calls/. The
// block gets one as `call`. Each case of those types is a test of the suite `Suite`.
//
//   KERNEL_TEST(MyRelu, nnconform::nnapi::ReluCall<float>) {
//     my_relu(call.input.data(), call.output.data(), call.input.size());
//   }
//
// docs/how-to/test-a-kernel-in-cpp.md has the rest.
#define KERNEL_TEST(Suite, ...)                                                          \
  namespace {                                                                            \
  struct Suite##_Kernel {                                                                \
    template <class Call>                                                                \
    static void run(const Call& call);                                                   \
  };                                                                                     \
  [[maybe_unused]] const bool Suite##_is_bound =                                         \
      ::nnconform::bind_kernel<Suite##_Kernel, __VA_ARGS__>(#Suite, __FILE__, __LINE__); \
  }                                                                                      \
  template <class Call>                                                                  \
  void Suite##_Kernel::run([[maybe_unused]] const Call& call)

namespace nnconform {

inline std::vector<BoundKernel>& bound_kernels() {
  static std::vector<BoundKernel> kernels;
  return kernels;
}

template <class Kernel, class Call>
bool call_kernel(CallReader& reader) {
  Kernel::run(Call::read_from(reader));
  return !testing::Test::IsSkipped() && !testing::Test::HasFatalFailure();
}

template <class Kernel, class Call, class... Others>
bool bind_kernel(const char* suite, const char* file, int line) {
  static_assert(((Others::kOp == Call::kOp && Others::kOpSet == Call::kOpSet) && ...),
                "a KERNEL_TEST is for one op");
  bound_kernels().push_back({suite,
                             file,
                             line,
                             Call::kOpSet,
                             Call::kOp,
                             {Overload{Call::slot_elements(), call_kernel<Kernel, Call>},
                              Overload{Others::slot_elements(), call_kernel<Kernel, Others>}...}});
  return true;
}

// Call it between testing::InitGoogleTest and RUN_ALL_TESTS. Throws std::runtime_error.
inline void register_kernel_tests() {
  KernelTests planned = plan_kernel_tests(bound_kernels(), testing::GTEST_FLAG(filter));
  testing::GTEST_FLAG(filter) = planned.filter;
  for (size_t i = 0; i < planned.by_kernel.size(); ++i) {
    const BoundKernel& kernel = bound_kernels()[i];
    for (KernelTest& test : planned.by_kernel[i]) {
      register_test(kernel.suite, test.name, kernel.file, kernel.line,
                    [&kernel, run = std::move(test.run)] {
                      const std::string problem = run();
                      if (problem.empty()) return;
                      ADD_FAILURE_AT(kernel.file.c_str(), kernel.line) << problem;
                    });
    }
  }
}

// In place of RUN_ALL_TESTS. It also registers the tests, and gives the status 77 if none ran or a
// kernel skipped all of its own.
inline int run_kernel_tests() {
  constexpr int kCannotWork = 2;
  constexpr int kNoVerdict = 77;
  try {
    register_kernel_tests();
  } catch (const std::exception& error) {
    std::cerr << "nnconform: error: " << error.what() << '\n';
    return kCannotWork;
  }
  if (const int status = RUN_ALL_TESTS(); status != 0 || testing::GTEST_FLAG(list_tests)) {
    return status;
  }
  const testing::UnitTest& all = *testing::UnitTest::GetInstance();
  if (all.successful_test_count() == 0) {
    std::cerr << "no test reached a verdict\n";
    return kNoVerdict;
  }
  int status = 0;
  for (int i = 0; i < all.total_test_suite_count(); ++i) {
    const testing::TestSuite& suite = *all.GetTestSuite(i);
    const bool is_kernel =
        std::ranges::count(bound_kernels(), suite.name(), &BoundKernel::suite) > 0;
    if (is_kernel && suite.skipped_test_count() > 0 && suite.successful_test_count() == 0) {
      std::cerr << suite.name() << ": no test reached a verdict\n";
      status = kNoVerdict;
    }
  }
  return status;
}

}  // namespace nnconform
