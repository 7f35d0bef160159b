#include "harness/results/journal.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <fstream>
#include <system_error>
#include <unordered_set>

#include <fmt/core.h>

#include "harness/results/record_json.h"

namespace nnconform {
namespace {

// What ends a run ends its drivers too, maybe a moment earlier. That is no crash of theirs.
bool was_cut_short(const Result& result) {
  const auto died_of = [&](int signal) {
    return result.verdict.message.find(fmt::format("killed by signal {} ", signal)) !=
               std::string::npos ||
           result.verdict.message.find(fmt::format("with status {} ", 128 + signal)) !=
               std::string::npos;
  };
  return result.verdict.status == Status::Crash &&
         (died_of(SIGKILL) || died_of(SIGTERM) || died_of(SIGINT) || died_of(SIGHUP));
}

void keep_last_of_each(std::vector<Result>& results) {
  std::unordered_set<std::string> seen;
  std::reverse(results.begin(), results.end());
  std::erase_if(results, [&](const Result& result) { return !seen.insert(result.name).second; });
}

}  // namespace

bool is_journal_header(std::string_view line) {
  try {
    const Json json = parse_json(line);
    return json.contains("run") && !json.contains("summary") && !json.contains("results");
  } catch (const FormatError&) {
    return false;
  }
}

std::optional<RunRecord> read_journal(std::istream& stream, TextBudget& budget) {
  std::string line;
  if (!std::getline(stream, line) || stream.eof()) return std::nullopt;
  RunRecord record = read_header(parse_json(line));
  while (std::getline(stream, line)) {
    try {
      const Json json = parse_json(line);
      if (json.contains("run")) {
        RunRecord later = read_header(json);
        record.processors = std::move(later.processors);
        record.build = std::move(later.build);
      } else if (Result result = read_result(json); result.processor < record.processors.size()) {
        budget.trim(result);
        record.run.results.push_back(std::move(result));
      }
    } catch (const FormatError&) {
      continue;  // Its case will run again.
    }
  }
  keep_last_of_each(record.run.results);
  std::erase_if(record.run.results, was_cut_short);
  return record;
}

Journal::Journal(std::string path) : path_(std::move(path)) {
  file_ = open(path_.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
  if (file_ < 0) fail(errno);
  // Some network file systems have no locks, and that is no reason to stop.
  if (flock(file_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    close(file_);
    throw std::runtime_error("another run is writing " + path_);
  }
}

Journal::~Journal() {
  if (lseek(file_, 0, SEEK_END) == 0) unlink(path_.c_str());
  close(file_);
}

std::optional<RunRecord> Journal::read(TextBudget& budget) const {
  std::ifstream stream(path_, std::ios::binary);
  if (!stream) fail(errno);
  try {
    std::optional<RunRecord> record = read_journal(stream, budget);
    if (stream.bad()) fail(EIO);
    return record;
  } catch (const FormatError& error) {
    throw FormatError(
        fmt::format("{}:1: {}; leave out --resume to start again", path_, error.what()));
  }
}

void Journal::begin(const RunRecord& record, bool goes_on) {
  if (!goes_on && ftruncate(file_, 0) != 0) fail(errno);
  // The last line may be torn.
  append((goes_on ? "\n" : "") + dump_json(header_json(record)) + "\n");
}

void Journal::add(const Result& result) {
  Json json = saved_json(result);
  json["microseconds"] = result.microseconds;
  append(dump_json(json) + "\n");
}

void Journal::remove() {
  if (unlink(path_.c_str()) != 0 && errno != ENOENT) fail(errno);
}

// Unbuffered: what the kernel has outlives `kill -9`.
void Journal::append(const std::string& text) {
  for (std::string_view rest = text; !rest.empty();) {
    const ssize_t written = write(file_, rest.data(), rest.size());
    if (written < 0 && errno != EINTR) fail(errno);
    rest.remove_prefix(std::max<ssize_t>(written, 0));
  }
}

void Journal::fail(int error) const {
  throw std::system_error(error, std::generic_category(), "cannot write " + path_);
}

}  // namespace nnconform
