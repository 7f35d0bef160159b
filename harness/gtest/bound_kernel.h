#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "harness/gtest/call_reader.h"

namespace nnconform {

// A user's function, for one choice of element types.
struct Overload {
  std::vector<SlotElement> elements;
  std::function<bool(CallReader&)> run;  // False if it declines the case.
};

struct BoundKernel {
  std::string suite;
  std::string file;
  int line;
  std::string_view op_set;
  std::string_view op;
  std::vector<Overload> overloads;
};

struct KernelTest {
  std::string name;
  std::function<std::string()> run;  // Says what is wrong, if anything is.
};

struct KernelTests {
  std::vector<std::vector<KernelTest>> by_kernel;
  std::string filter;  // For GoogleTest.
};

// Has `plan_kernel_tests` load this op pack, as well as those of the environment.
bool need_op_pack(const char* path);

// A test for each case that the filter selects and a kernel can be judged on. The kernels must
// outlive them. Throws std::runtime_error if an op pack cannot be loaded, or a name is taken.
KernelTests plan_kernel_tests(const std::vector<BoundKernel>& kernels, std::string_view filter);

}  // namespace nnconform
