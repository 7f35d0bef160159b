// Writes the file of baseline.h.
#include <algorithm>
#include <array>
#include <map>
#include <set>

#include <fmt/format.h>

#include "harness/baseline/baseline.h"
#include "harness/terms/name_list.h"

namespace nnconform {
namespace {

constexpr size_t kRoomForList = 72;

using Entries = std::vector<const Entry*>;

// Sorted, with lists for names of which the same is said, and each comment once.
std::string lines_for(const Entries& entries) {
  std::map<std::string, std::string> comments;  // By line.
  // By what comes before the name, what comes after it, and the comment.
  std::map<std::array<std::string, 3>, std::vector<std::string>> names;
  for (const Entry* entry : entries) {
    const Term& first = entry->selector.terms.front();
    if (!first.literal || is_known_condition(first.text)) {
      comments.emplace(entry->text(), entry->comment);
      continue;
    }
    const std::string status = entry->allows.status_text() + " ";
    const std::string name = with_bars_escaped(first.text);
    const std::string rest = entry->text().substr(status.size() + name.size());
    names[{status, rest, entry->comment}].push_back(name);
  }
  for (auto& [around, words] : names) {
    const auto& [status, rest, comment] = around;
    for (const std::string& word : fold_names(std::move(words), kRoomForList)) {
      comments.emplace(fmt::format("{}{}{}", status, word, rest), comment);
    }
  }
  std::string text;
  std::set<std::string> said;
  for (const auto& [line, comment] : comments) {
    const bool says = !comment.empty() && said.insert(comment).second;
    text += says ? fmt::format("  {}  {}\n", line, comment) : fmt::format("  {}\n", line);
  }
  return text;
}

class BaselineWriter {
 public:
  BaselineWriter(const Baseline& original, const Baseline& edited)
      : original_(original),
        edited_(edited),
        dropped_(original.lines.size() + 1),
        in_place_(original.lines.size() + 1),
        at_end_(edited.sections.size()) {
    std::vector<int> lost(dropped_.size());  // How many of each line's entries are gone.
    for (const Entry& entry : original.entries) ++lost[entry.line];
    for (const Entry& entry : edited.entries) --lost[entry.line];
    for (const Entry& entry : original.entries) {
      dropped_[entry.line] = lost[entry.line] > 0 || reads_otherwise_now(entry);
      mark(original.sections[entry.section], true);
    }
    for (const Entry& entry : edited.entries) {
      mark(edited.sections[entry.section], false);
      if (entry.line != 0 && !dropped_[entry.line]) continue;
      const size_t place = std::max(entry.line, entry.place);
      (place == 0 ? at_end_[entry.section] : in_place_[place]).push_back(&entry);
    }
  }

  std::string text() const {
    const std::vector<size_t> ends = ends_of_sections();
    std::string text;
    size_t section = 0;
    for (size_t line = 1; line <= original_.lines.size(); ++line) {
      const std::string& content = original_.lines[line - 1];
      const bool second_gap = content.empty() && dropped_[line - 1] && text.ends_with("\n\n");
      if (line == original_.format_line) {
        text += heading(content);
      } else if (!dropped_[line] && !second_gap) {
        text += content + "\n";
      }
      text += lines_for(in_place_[line]);
      if (section < ends.size() && ends[section] == line) text += lines_for(at_end_[section++]);
    }
    if (dropped_.back() && text.ends_with("\n\n")) text.pop_back();
    for (; section < at_end_.size(); ++section) {
      if (at_end_[section].empty()) continue;
      text += fmt::format("\nreason: {}\n{}", edited_.sections[section].reason,
                          lines_for(at_end_[section]));
    }
    return text;
  }

 private:
  bool reads_otherwise_now(const Entry& entry) const {
    return original_.format == 1 &&
           (entry.allows.awaits_upgrade || entry.selector.text().find('|') != std::string::npos);
  }

  void mark(const Section& section, bool drop) {
    for (const size_t line : {section.line, section.link_line}) dropped_[line] = drop && line != 0;
  }

  std::string heading(const std::string& format_line) const {
    std::string text = format_line;
    if (original_.format != kBaselineFormat) {
      const size_t comment = std::min(text.find('#'), text.size());
      text.replace(0, comment,
                   fmt::format("format: {}{}", kBaselineFormat, comment < text.size() ? "  " : ""));
    }
    for (const std::string& driver : std::span(edited_.drivers).subspan(original_.drivers.size())) {
      text.append("\ndriver: ").append(driver);
    }
    return text + "\n";
  }

  std::vector<size_t> ends_of_sections() const {
    std::vector<size_t> ends;
    ends.reserve(original_.sections.size());
    for (const Section& each : original_.sections) {
      ends.push_back(std::max(each.line, each.link_line));
    }
    for (const Entry& each : original_.entries) {
      ends[each.section] = std::max(ends[each.section], each.line);
    }
    return ends;
  }

  const Baseline& original_;
  const Baseline& edited_;
  std::vector<bool> dropped_;      // By line number.
  std::vector<Entries> in_place_;  // By line number.
  std::vector<Entries> at_end_;    // By section.
};

}  // namespace

std::string format_baseline(const Baseline& original, const Baseline& edited) {
  return BaselineWriter(original, edited).text();
}

}  // namespace nnconform
