// Part of the runner under ThreadSanitizer. Each registry is a static that is filled on first use,
// in code that is not instrumented. The sanitizer cannot see its guard, and would report a race
// with whichever thread came first. So they are filled before there are threads.

#include "suite/common/examples.h"
#include "suite/common/sampling.h"
#include "validator/registry.h"

namespace nnconform {
namespace {

[[maybe_unused]] const size_t entries =
    all_ops().size() + all_samplings().size() + all_tests().size();

}  // namespace
}  // namespace nnconform
