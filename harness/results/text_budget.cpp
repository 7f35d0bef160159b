#include "harness/results/text_budget.h"

#include "harness/report/cause_line.h"
#include "validator/registry.h"

namespace nnconform {
namespace {

constexpr size_t kTextBudget = 16 << 20;
// A detail takes ten times its size once a report has parsed it.
constexpr size_t kDetailBudget = 2 << 20;
constexpr int kFailuresKeptWhole = 3;
constexpr size_t kLongestKeptMessage = 64 << 10;
constexpr size_t kCutLength = 120;
constexpr size_t kLongestKeptCause = 500;

void cut_to(size_t length, std::string& text) {
  if (text.size() <= length) return;
  text.replace(length - 3, text.size(), "...");
  text.shrink_to_fit();
}

}  // namespace

void TextBudget::trim(Result& result) {
  auto& [status, message, log, detail, failure] = result.verdict;
  cut_to(kLongestKeptMessage, message);
  const bool among_first = is_failure(status) && find_op_named(result.op) != nullptr &&
                           ++failures_[result.op] <= kFailuresKeptWhole;
  if (among_first) return;
  text_bytes_ += message.size() + log.size();
  detail_bytes_ += detail.size();
  if (detail_bytes_ > kDetailBudget) std::string().swap(detail);
  if (text_bytes_ <= kTextBudget) return;
  // Failures are grouped by it.
  std::string cause(is_failure(status) ? cause_line(status, to_string(failure.kind), message, log)
                                       : "");
  cut_to(kLongestKeptCause, cause);
  cut_to(kCutLength, message);
  cut_to(kCutLength, log);
  if (cause.empty()) return;
  if (status == Status::Crash) {
    log = std::move(cause);
  } else if (message.find(cause) == std::string::npos) {
    message += "\n" + cause;
  }
}

}  // namespace nnconform
