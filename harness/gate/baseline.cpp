#include "harness/gate/baseline.h"

#include <algorithm>
#include <array>
#include <set>

#include <fmt/format.h>

#include "harness/gate/words.h"
#include "harness/letter_case.h"
#include "model/text_input.h"

namespace nnconform {
namespace {

// In the order of Status. An entry with several statuses ranks below `unsupported`.
constexpr std::array kPatternRanks = {5, 0, 4, 2, 1};
constexpr int kSeveralStatusesRank = 3;
constexpr int kOneCaseRank = 6;

StatusSet parse_statuses(const std::string& word) {
  const std::string lower = lower_case(word);
  StatusSet statuses;
  if (lower == "flaky") return statuses;
  for (const std::string_view name : split_at('|', lower)) {
    const auto* const found = std::find(kStatusNames.begin(), kStatusNames.end(), name);
    if (found == kStatusNames.end()) {
      throw FormatError(
          fmt::format("'{}' is no status; an entry starts with {} or flaky, and other lines with "
                      "reason: or link:",
                      word, fmt::join(kStatusNames, ", ")));
    }
    statuses.bits.set(found - kStatusNames.begin());
  }
  return statuses;
}

class BaselineReader {
 public:
  void read_line(std::string_view line) {
    baseline_.lines.emplace_back(line);
    line = trimmed(line);
    if (line.empty() || line.front() == '#') return;
    const size_t colon = line.find(':');
    const std::string key =
        colon == std::string_view::npos ? "" : lower_case(trimmed(line.substr(0, colon)));
    const std::string value(trimmed(line.substr(colon + 1)));
    if (key == "format") return read_format(value);
    if (!has_format_) throw FormatError("a baseline starts with the line 'format: 1'");
    if (key != "suite" && key != "reason" && key != "link") return read_entry(line);
    if (value.empty()) throw FormatError(fmt::format("the {} is empty", key));
    if (key == "link") return read_link(value);
    if (key == "reason") return baseline_.sections.push_back({.reason = value, .line = number()});
    if (!baseline_.suite.empty()) throw FormatError("the suite is given twice");
    baseline_.suite = value;
  }

  size_t number() const { return baseline_.lines.size(); }

  Baseline finish() && {
    if (!has_format_) throw FormatError("it is empty; a baseline starts with the line 'format: 1'");
    return std::move(baseline_);
  }

 private:
  void read_format(const std::string& value) {
    const std::string_view version = trimmed(std::string_view(value).substr(0, value.find('#')));
    if (version != "1" && version != "1.0") {
      throw FormatError(fmt::format("the format is '{}', and this nnconform reads format {}",
                                    version, kBaselineFormat));
    }
    has_format_ = true;
  }

  void read_link(const std::string& link) {
    if (baseline_.sections.empty() || !baseline_.sections.back().link.empty()) {
      throw FormatError("a link needs a 'reason:' line of its own above it");
    }
    baseline_.sections.back().link = link;
    baseline_.sections.back().link_line = number();
  }

  void read_entry(std::string_view line) {
    const auto [words, comment] = split_words(line);
    const StatusSet statuses = parse_statuses(words.front());
    if (baseline_.sections.empty()) throw FormatError("an entry needs a 'reason:' line above it");
    baseline_.entries.push_back({statuses, parse_selector(std::span(words).subspan(1)),
                                 baseline_.sections.size() - 1, comment, number()});
  }

  Baseline baseline_;
  bool has_format_ = false;
};

// By section.
std::vector<std::string> added_lines(const Baseline& edited) {
  std::vector<std::set<std::string>> sorted(edited.sections.size());
  for (const Entry& entry : edited.entries) {
    if (entry.line != 0) continue;
    sorted[entry.section].insert(
        fmt::format("  {}{}{}\n", entry.text(), entry.comment.empty() ? "" : "  ", entry.comment));
  }
  std::vector<std::string> added(sorted.size());
  for (size_t i = 0; i < sorted.size(); ++i) added[i] = fmt::to_string(fmt::join(sorted[i], ""));
  return added;
}

// By line number.
std::vector<bool> dropped_lines(const Baseline& original, const Baseline& edited) {
  std::vector<bool> dropped(original.lines.size() + 1);
  const auto mark = [&](const Baseline& baseline, bool drop) {
    for (const Entry& entry : baseline.entries) {
      const Section& section = baseline.sections[entry.section];
      for (const size_t line : {entry.line, section.line, section.link_line}) dropped[line] = drop;
    }
  };
  mark(original, true);
  mark(edited, false);
  return dropped;
}

}  // namespace

std::string StatusSet::text() const {
  std::string text;
  for (size_t status = 0; status < bits.size(); ++status) {
    if (bits[status]) text.append(text.empty() ? "" : "|").append(kStatusNames[status]);
  }
  return text;
}

int pattern_rank(Status status) { return kPatternRanks[static_cast<size_t>(status)]; }

int Entry::rank() const {
  if (selector.names_one_case()) return kOneCaseRank;
  for (size_t status = 0; status < kPatternRanks.size(); ++status) {
    if (statuses.is_only(static_cast<Status>(status))) return kPatternRanks[status];
  }
  return kSeveralStatusesRank;
}

Baseline parse_baseline(std::string_view text, const std::string& path) {
  if (text.ends_with('\n')) text.remove_suffix(1);
  BaselineReader reader;
  try {
    for (const std::string_view line : split_at('\n', text)) reader.read_line(line);
    return std::move(reader).finish();
  } catch (const FormatError& error) {
    throw FormatError(fmt::format("{}:{}: {}", path, reader.number(), error.what()));
  }
}

Baseline read_baseline(const std::string& path) {
  std::string text;
  try {
    text = read_text_file(path);
  } catch (const FormatError& error) {
    throw FormatError(path + ": " + error.what());
  }
  return parse_baseline(text, path);
}

Baseline new_baseline(const std::string& suite) {
  return parse_baseline(
      fmt::format("# An nnconform baseline: a case that no entry matches must pass.\n"
                  "format: {}\nsuite: {}\n",
                  kBaselineFormat, suite),
      "");
}

std::string format_baseline(const Baseline& original, const Baseline& edited) {
  const std::vector<std::string> added = added_lines(edited);
  const std::vector<bool> dropped = dropped_lines(original, edited);
  std::vector<size_t> ends;
  ends.reserve(original.sections.size());
  for (const Section& each : original.sections) ends.push_back(std::max(each.line, each.link_line));
  for (const Entry& each : original.entries) {
    ends[each.section] = std::max(ends[each.section], each.line);
  }

  std::string text;
  size_t section = 0;
  for (size_t line = 1; line <= original.lines.size(); ++line) {
    const std::string& content = original.lines[line - 1];
    const bool second_gap = content.empty() && dropped[line - 1] && text.ends_with("\n\n");
    if (!dropped[line] && !second_gap) text += content + "\n";
    if (section < ends.size() && ends[section] == line) text += added[section++];
  }
  if (dropped.back() && text.ends_with("\n\n")) text.pop_back();
  for (; section < added.size(); ++section) {
    if (added[section].empty()) continue;
    text += fmt::format("\nreason: {}\n{}", edited.sections[section].reason, added[section]);
  }
  return text;
}

}  // namespace nnconform
