#include "harness/gtest/bound_kernel.h"

#include <algorithm>
#include <cfenv>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "harness/gtest/case_tests.h"
#include "harness/gtest/kernel_trial.h"
#include "validator/pack_loader.h"
#include "validator/registry.h"

namespace nnconform {
namespace {

std::vector<std::string>& needed_packs() {
  static std::vector<std::string> paths;
  return paths;
}

// Sets the rounding and the handling of subnormals while it lives. A program that is linked with
// -ffast-math flushes those to zero, which must change neither the cases nor their judging.
class FloatEnvironment {
 public:
  explicit FloatEnvironment(const std::fenv_t* wanted) {
    std::fegetenv(&outer_);
    std::fesetenv(wanted);
  }
  FloatEnvironment(const FloatEnvironment&) = delete;
  FloatEnvironment& operator=(const FloatEnvironment&) = delete;
  ~FloatEnvironment() { std::fesetenv(&outer_); }

  const std::fenv_t* outer() const { return &outer_; }

 private:
  std::fenv_t outer_{};
};

// The rest test what an engine does around its kernels: it refuses models, joins operations, and
// keeps a model from one execution to the next.
bool is_one_kernel_call(const Case& test) {
  return test.expect == Expectation::Pass && test.procedure == Procedure::Once &&
         !test.optional_rule && test.unsupported.empty() && test.model.graphs.size() == 1 &&
         test.graph().operations.size() == 1;
}

const Overload* overload_for(const BoundKernel& kernel, const Case& test) {
  if (!is_one_kernel_call(test)) return nullptr;
  const Graph& graph = test.graph();
  const Signature signature = signature_of(test.model, graph, graph.operations.front());
  const auto is_met = [&](const SlotElement& wanted) {
    return std::ranges::all_of(signature.operands(wanted.slot), [&](int index) {
      const Operand& operand = graph.operands[index];
      return operand.lifetime == Lifetime::Omitted || info(operand.type).element == wanted.element;
    });
  };
  const auto found = std::ranges::find_if(kernel.overloads, [&](const Overload& overload) {
    return std::ranges::all_of(overload.elements, is_met);
  });
  return found == kernel.overloads.end() ? nullptr : &*found;
}

bool fits_a_row(const OpTable& table, const Overload& overload) {
  return std::ranges::any_of(table.rows, [&](const TypeRow& row) {
    return std::ranges::all_of(overload.elements, [&](const SlotElement& wanted) {
      const Slot& slot = table.slots[wanted.slot];
      const auto type = row.columns[slot.column].type;
      return !type || info(*type).element == wanted.element;
    });
  });
}

// Empty if the kernel can be tested.
std::string mistake_in(const BoundKernel& kernel, const OpTable* table) {
  if (table == nullptr) {
    return fmt::format("there is no operation {}; name its pack after PACKS, or in {}", kernel.op,
                       kPacksVariable);
  }
  for (const Overload& overload : kernel.overloads) {
    if (fits_a_row(*table, overload)) continue;
    std::vector<std::string> types;
    types.reserve(overload.elements.size());
    for (const auto& [slot, element] : overload.elements) {
      types.push_back(fmt::format("{} '{}'", info(element).name, table->slots[slot].name));
    }
    return fmt::format("{} does not take {}; the comment on its Call struct lists what it takes",
                       table->name, fmt::join(types, " with "));
  }
  return "";
}

std::string run_kernel_test(const BoundKernel& kernel, const std::function<Case()>& make) {
  const FloatEnvironment ours(FE_DFL_ENV);
  const Case test = make();
  const Overload& overload = *overload_for(kernel, test);
  return try_kernel(test, [&](CallReader& reader) {
    const FloatEnvironment users(ours.outer());
    return overload.run(reader);
  });
}

std::vector<KernelTest> tests_of_kernel(const BoundKernel& kernel, TestFilter& filter) {
  const auto sets = all_op_sets();
  const OpTable* table = find_op(kernel.op, **std::ranges::find(sets, kernel.op_set, &OpSet::name));
  if (std::string mistake = mistake_in(kernel, table); !mistake.empty()) {
    // Whatever the filter, since it may have been meant for a test that is now missing.
    filter.admit(kernel.suite, "binding");
    return {{"binding", [mistake] { return mistake; }}};
  }
  const auto takes = [&](const Case& test) { return overload_for(kernel, test) != nullptr; };
  std::vector<KernelTest> tests;
  for (CaseTest& planned : case_tests(kernel.suite, *table, filter, takes)) {
    tests.push_back({planned.name, [&kernel, make = std::move(planned.make)] {
                       return run_kernel_test(kernel, make);
                     }});
  }
  return tests;
}

}  // namespace

bool need_op_pack(const char* path) {
  needed_packs().emplace_back(path);
  return true;
}

KernelTests plan_kernel_tests(const std::vector<BoundKernel>& kernels, std::string_view filter) {
  const FloatEnvironment ours(FE_DFL_ENV);
  for (const std::string& path : needed_packs()) load_op_pack(path);
  load_op_packs_from_environment();
  TestFilter selection(filter);
  KernelTests planned;
  for (const BoundKernel& kernel : kernels) {
    const auto first = std::ranges::find(kernels, kernel.suite, &BoundKernel::suite);
    if (&*first != &kernel) {
      throw std::runtime_error(fmt::format("{}:{}: the name {} is also used at {}:{}", kernel.file,
                                           kernel.line, kernel.suite, first->file, first->line));
    }
    planned.by_kernel.push_back(tests_of_kernel(kernel, selection));
  }
  planned.filter = selection.for_googletest();
  return planned;
}

}  // namespace nnconform
