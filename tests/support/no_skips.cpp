// Linked into every GoogleTest program. With NNCONFORM_NO_SKIPS set, one that leaves a test out
// fails.
#include <cstdio>
#include <cstdlib>

#include <gtest/gtest.h>

namespace nnconform {
namespace {

class NoSkips : public testing::EmptyTestEventListener {
  void OnTestProgramEnd(const testing::UnitTest& tests) override {
    if (std::getenv("NNCONFORM_NO_SKIPS") == nullptr) return;
    const int left_out = tests.skipped_test_count() + tests.reportable_disabled_test_count();
    if (left_out == 0 && tests.test_to_run_count() > 0) return;
    std::fprintf(stderr, "NNCONFORM_NO_SKIPS is set, and %d test(s) passed and %d were left out\n",
                 tests.successful_test_count(), left_out);
    std::exit(EXIT_FAILURE);
  }
};

// NOLINTNEXTLINE(cert-err58-cpp, bugprone-throwing-static-initialization)
[[maybe_unused]] const bool is_listening = [] {
  testing::UnitTest::GetInstance()->listeners().Append(new NoSkips);
  return true;
}();

}  // namespace
}  // namespace nnconform
