#include "harness/output/baseline_file.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <fmt/format.h>

#include "harness/baseline/baseline_driver.h"
#include "harness/baseline/evidence.h"
#include "harness/baseline/suite_line.h"
#include "harness/baseline/update.h"
#include "harness/output/gate_text.h"
#include "harness/output/text.h"

namespace nnconform {
namespace {

// Makes updates take turns. The file itself cannot hold the lock, since an update replaces it.
class FolderLock {
 public:
  explicit FolderLock(const std::filesystem::path& file)
      : folder_(open(link_target(file).parent_path().c_str(), O_RDONLY | O_CLOEXEC)) {
    // Some network file systems have no locks, and that is no reason to stop.
    while (flock(folder_, LOCK_EX) != 0 && errno == EINTR) {
    }
  }
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock() { close(folder_); }

 private:
  int folder_;
};

bool have_same_lines(const std::optional<Baseline>& a, const std::optional<Baseline>& b) {
  return a && b ? a->lines == b->lines : !a && !b;
}

}  // namespace

BaselineFile::BaselineFile(GateSettings settings)
    : settings_(std::move(settings)), output_(settings_.update ? settings_.baseline : "") {
  if (settings_.baseline.empty()) return;
  baseline_ = read();
  if (!baseline_) return;
  index_.emplace(baseline_->entries);
  const bool has_nothing_to_lose = settings_.update && baseline_->entries.empty();
  if (settings_.driver_by_default && settings_.is_built_in && baseline_->drivers.empty() &&
      !has_nothing_to_lose) {
    throw std::runtime_error(fmt::format(
        "{} names no driver, and none is given; give --driver, even if it is 'reference'",
        settings_.baseline));
  }
}

std::optional<Baseline> BaselineFile::read() const {
  namespace fs = std::filesystem;
  const std::string& path = settings_.baseline;
  if (!settings_.update && !fs::exists(path)) {
    throw std::runtime_error(path + ": no such file; --update-baseline makes one");
  }
  if (settings_.update && (output_.is_stream() || !fs::exists(path) || fs::is_empty(path))) {
    return std::nullopt;
  }
  return read_baseline(path);
}

void BaselineFile::check_run(const RunRecord& record) const {
  if (!baseline_) return;
  check_suite(*baseline_, settings_.baseline, record);
  check_named_driver(*baseline_, settings_.baseline, record.run.driver);
}

bool BaselineFile::is_news(const Result& result, const RunRecord& record) const {
  return !baseline_ ||
         Ruling(result, baseline_->entries, index_->matching(result, record)).outcome() ==
             Outcome::Regression;
}

causes::Census BaselineFile::census_of(const RunRecord& record) const {
  using causes::Standing;
  std::vector<Standing> standings;
  standings.reserve(record.run.results.size());
  for (const Result& result : record.run.results) {
    Standing& standing = standings.emplace_back(Standing::New);
    if (!baseline_ || !is_failure(result.verdict.status)) continue;
    const Ruling ruling(result, baseline_->entries, index_->matching(result, record));
    if (ruling.entry) standing = Standing::AgainstEntry;
    if (ruling.outcome() != Outcome::Regression) standing = Standing::Expected;
  }
  return {record, std::move(standings)};
}

std::optional<Gate> BaselineFile::judge(const RunRecord& record, bool is_sound) const {
  if (settings_.update && !is_sound) {
    print_error("nnconform", settings_.baseline + " is not updated from a run with errors");
  }
  if (record.run.results.empty()) return std::nullopt;
  std::optional<Baseline> baseline = settings_.update && is_sound ? update(record) : baseline_;
  if (!baseline) return std::nullopt;
  Gate gate = gate_of(std::move(*baseline), record);
  print_gate(gate, record, settings_);
  return gate;
}

Gate BaselineFile::gate_of(Baseline baseline, const RunRecord& record) const {
  check_suite(baseline, settings_.baseline, record);
  check_named_driver(baseline, settings_.baseline, record.run.driver);
  Gate gate(std::move(baseline), record, settings_.strict);
  check_unnamed_driver(gate, settings_.baseline, record,
                       {settings_.update, settings_.driver_by_default});
  return gate;
}

std::string BaselineFile::updated_text(const std::optional<Baseline>& before,
                                       const RunRecord& record) const {
  const auto gate = before ? std::optional(gate_of(*before, record)) : std::nullopt;
  const DriverSettings* driver = settings_.has_live_driver ? &record.driver : nullptr;
  if (const auto sign = sign_of_dead_device(record.run.results, gate ? &*gate : nullptr, driver)) {
    throw std::runtime_error(fmt::format(
        "{} is not updated: {}; update it from a run in which the device works throughout",
        settings_.baseline, *sign));
  }
  return updated_baseline(before ? *before : new_baseline(suite_name(record)), record);
}

Baseline BaselineFile::update(const RunRecord& record) const {
  const FolderLock lock(settings_.baseline);
  std::optional<Baseline> before = read();
  std::string text = updated_text(before, record);
  // An editor takes no lock, so the file is read once more just before it is replaced.
  for (auto now = read(); !have_same_lines(before, now); now = read()) {
    before = std::move(now);
    text = updated_text(before, record);
  }
  Baseline updated = parse_baseline(text, settings_.baseline);
  const bool same = before && before->lines == updated.lines;
  if (!same) output_.write(std::string_view(text).substr(0, text.size() - 1));
  fmt::print("{} {}: {} entries\n", same ? "nothing to update in" : "wrote",
             printable(settings_.baseline), updated.entries.size());
  return updated;
}

}  // namespace nnconform
