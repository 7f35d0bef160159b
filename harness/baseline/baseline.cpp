#include "harness/baseline/baseline.h"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "formats/json/text_input.h"
#include "harness/runner/process_results.h"
#include "harness/terms/name_list.h"
#include "harness/terms/words.h"
#include "suite/common/letter_case.h"

namespace nnconform {
namespace {

// In the order of Status. An entry with several statuses ranks below `unsupported`.
constexpr std::array kPatternRanks = {5, 0, 4, 2, 1};
constexpr int kSeveralStatusesRank = 3;
constexpr int kOneCaseRank = 6;

// In format 1, a pattern of failures may have been drawn by an update and not meant by anyone, and
// a crash or a timeout also stood for a wrong answer.
bool meant_more_in_format_1(const Entry& entry) {
  const StatusSet& statuses = entry.allows.statuses;
  return statuses.is_only(Status::Crash) || statuses.is_only(Status::Timeout) ||
         (statuses.is_only(Status::Fail) && !entry.selector.names_one_case() &&
          entry.allows.kinds.none());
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
    if (baseline_.format == 0) throw FormatError(how_to_start());
    if (key != "suite" && key != "driver" && key != "reason" && key != "link") {
      return read_entry(line);
    }
    if (value.empty()) throw FormatError(fmt::format("the {} is empty", key));
    if (key == "link") return read_link(value);
    if (key == "driver") return baseline_.drivers.push_back(value);
    if (key == "reason") return baseline_.sections.push_back({.reason = value, .line = number()});
    if (!baseline_.suite.empty()) throw FormatError("the suite is given twice");
    baseline_.suite = value;
  }

  size_t number() const { return baseline_.lines.size(); }

  Baseline finish() && {
    if (baseline_.format == 0) throw FormatError("it is empty; " + how_to_start());
    return std::move(baseline_);
  }

 private:
  static std::string how_to_start() {
    return fmt::format("a baseline starts with the line 'format: {}'", kBaselineFormat);
  }

  void read_format(const std::string& value) {
    const std::string_view version = trimmed(std::string_view(value).substr(0, value.find('#')));
    baseline_.format_line = number();
    for (int format = 1; format <= kBaselineFormat; ++format) {
      if (version != std::to_string(format) && version != fmt::format("{}.0", format)) continue;
      baseline_.format = format;
      return;
    }
    throw FormatError(fmt::format("the format is '{}', and this nnconform reads formats 1 to {}",
                                  version, kBaselineFormat));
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
    Entry entry{.allows = {parse_statuses(words.front())}, .comment = comment, .line = number()};
    if (baseline_.sections.empty()) throw FormatError("an entry needs a 'reason:' line above it");
    entry.section = baseline_.sections.size() - 1;
    std::vector<std::string> terms;
    for (const std::string& word : std::span(words).subspan(1)) {
      if (!entry.allows.read_term(word)) terms.push_back(word);
    }
    if (baseline_.format == 1) return add(std::move(entry), terms);
    for (const auto& each : unfold_list(std::move(terms))) add(entry, each);
  }

  void add(Entry entry, const std::vector<std::string>& terms) {
    entry.selector = parse_selector(terms);
    if (baseline_.format == 1 && meant_more_in_format_1(entry)) entry.allows.awaits_upgrade = true;
    baseline_.entries.push_back(std::move(entry));
  }

  Baseline baseline_;
};

}  // namespace

int pattern_rank(Status status) { return kPatternRanks[static_cast<size_t>(status)]; }

bool Entry::allows_good_end() const {
  return allows.statuses.has(Status::Pass) && selector.names_one_case() &&
         is_about_process({.name = selector.find(Term::Key::Name)->literal.value_or("")});
}

int Entry::rank() const {
  if (selector.names_one_case()) return kOneCaseRank;
  for (size_t status = 0; status < kPatternRanks.size(); ++status) {
    if (allows.statuses.is_only(static_cast<Status>(status))) return kPatternRanks[status];
  }
  return kSeveralStatusesRank;
}

std::string Entry::text() const {
  std::string text = allows.status_text();
  for (const Term& term : selector.terms) {
    text.append(" ").append(is_known_condition(term.text) ? term.text
                                                          : with_bars_escaped(term.text));
  }
  return text + allows.terms_text();
}

bool Baseline::has_comment(const Entry& entry) const {
  const size_t line = std::max(entry.line, entry.place);
  return !entry.comment.empty() || (line > 1 && trimmed(lines[line - 2]).starts_with('#'));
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

}  // namespace nnconform
