#include "harness/report/summary.h"

#include <algorithm>
#include <set>
#include <unordered_map>

#include <fmt/core.h>

#include "harness/report/cause_line.h"

namespace nnconform::reports {
namespace {

template <class Holds>
std::vector<const Entry*> entries_where(const Document& document, Holds holds) {
  std::vector<const Entry*> found;
  for (const Entry& entry : document.entries) {
    if (holds(entry)) found.push_back(&entry);
  }
  return found;
}

size_t count_outcome(const Document& document, Outcome outcome) {
  return std::count_if(document.entries.begin(), document.entries.end(),
                       [&](const Entry& entry) { return entry.outcome == outcome; });
}

bool is_expected_failure(const Entry& entry) {
  return entry.outcome == Outcome::Expected && is_failure(entry.status);
}

Section section_of(std::string_view title, std::vector<const Entry*> entries, bool by_group) {
  Section section{title, std::move(entries)};
  std::set<size_t> groups;
  for (const Entry* entry : section.entries) {
    if (by_group && entry->group) {
      groups.insert(*entry->group);
    } else {
      section.ungrouped.push_back(entry);
    }
  }
  section.groups.assign(groups.begin(), groups.end());
  return section;
}

}  // namespace

bool passed(const Document& document) {
  if (document.exit_status) return *document.exit_status == 0;
  const auto fails = [&](const Entry& entry) {
    return entry.fails_the_run() || (document.strict && entry.fails_if_strict());
  };
  return run_problem(document).empty() && document.errors.empty() &&
         (document.stale.empty() || !document.strict) &&
         std::none_of(document.entries.begin(), document.entries.end(), fails);
}

std::string counts_text(const Document& document) {
  const Tally& tally = document.tally;
  std::string text = fmt::format("{} passed, {} failed, {} unsupported", tally[Status::Pass],
                                 tally.failures(), tally[Status::Unsupported]);
  std::string_view separator = "; ";
  const auto add = [&](size_t count, std::string_view one, std::string_view many) {
    if (count == 0) return;
    text += fmt::format("{}{} {}", separator, count, count == 1 ? one : many);
    separator = ", ";
  };
  add(count_outcome(document, Outcome::Regression), "regression", "regressions");
  add(entries_where(document, is_expected_failure).size(), "expected failure", "expected failures");
  add(count_outcome(document, Outcome::UnexpectedPass), "unexpected pass", "unexpected passes");
  add(count_outcome(document, Outcome::Changed), "changed", "changed");
  add(document.stale.size(), "stale entry", "stale entries");
  add(entries_where(document, [](const Entry& entry) { return entry.flaky; }).size(), "flaky",
      "flaky");
  add(document.errors.size(), "error", "errors");
  return text;
}

std::string run_problem(const Document& document) {
  if (document.partial) return "This run was interrupted, so its results are partial.";
  // A shard may rightly have nothing to show.
  if (document.exit_status == 0) return "";
  if (document.tally.total() == document.tally[Status::Unsupported]) {
    return "No case reached a verdict.";
  }
  const auto is_valid = [](const Entry& entry) { return entry.type != "invalid"; };
  const auto is_declined = [](const Entry* entry) { return entry->status == Status::Unsupported; };
  const std::vector<const Entry*> valid = entries_where(document, is_valid);
  if (!valid.empty() && std::all_of(valid.begin(), valid.end(), is_declined)) {
    return "No case reached a verdict but those that must be refused.";
  }
  return "";
}

std::string status_text(const Entry& entry) {
  std::string text(nnconform::to_string(entry.status));
  if (entry.outcome == Outcome::Expected) {
    text += ", as the baseline expects";
  } else if (!entry.expected.empty()) {
    if (!entry.kind.empty()) text.append(" (").append(entry.kind).append(")");
    text.append(", where the baseline expects ").append(entry.expected);
  } else if (entry.outcome == Outcome::Regression) {
    text += ", which the baseline does not expect";
  }
  if (entry.flaky) text += entry.attempts.empty() ? "; flaky" : "; flaky: " + entry.attempts;
  return text;
}

std::string Section::heading() const {
  std::string text = fmt::format("{} ({})", title, entries.size());
  if (groups.empty()) return text;
  return fmt::format("{}, in {} group{}{}", text, groups.size(), groups.size() == 1 ? "" : "s",
                     ungrouped.empty() ? "" : fmt::format(" and {} more", ungrouped.size()));
}

std::string ops_text(const Group& group) {
  constexpr size_t kMostOpsNamed = 4;
  std::string text;
  for (size_t i = 0; i < group.ops.size(); ++i) {
    if (i == kMostOpsNamed) return fmt::format("{} and {} more", text, group.ops.size() - i);
    text.append(i == 0 ? "" : group.shrunk ? " + " : ", ").append(group.ops[i]);
  }
  return group.ops.empty() ? "(no operation)" : text;
}

std::string size_text(const Group& group) {
  const Entry& smallest = group.smallest;
  return fmt::format("{}{}, {} case{}", nnconform::to_string(smallest.status),
                     smallest.kind.empty() ? "" : fmt::format(" ({})", smallest.kind),
                     group.cases.size(), group.cases.size() == 1 ? "" : "s");
}

std::vector<std::string_view> key_lines(const Entry& entry) {
  return nnconform::key_lines(entry.status, entry.kind, entry.message, entry.log);
}

std::vector<Section> sections_of(const Document& document) {
  std::vector<Section> sections;
  const auto add = [&](std::string_view title, auto holds, bool by_group = false) {
    std::vector<const Entry*> entries = entries_where(document, holds);
    if (!entries.empty()) sections.push_back(section_of(title, std::move(entries), by_group));
  };
  add(
      "Regressions", [](const Entry& e) { return e.outcome == Outcome::Regression; }, true);
  add(
      "Failures",
      [](const Entry& e) { return e.fails_the_run() && e.outcome != Outcome::Regression; }, true);
  add("Flaky", [](const Entry& e) { return e.flaky; });
  add("Unexpected passes", [](const Entry& e) { return e.outcome == Outcome::UnexpectedPass; });
  add("Changed, but no worse", [](const Entry& e) { return e.outcome == Outcome::Changed; });
  return sections;
}

std::vector<std::vector<const Entry*>> expected_failures(const Document& document) {
  std::map<std::pair<std::string_view, std::string_view>, size_t> positions;
  std::vector<std::vector<const Entry*>> groups;
  for (const Entry* entry : entries_where(document, is_expected_failure)) {
    const auto [found, fresh] =
        positions.emplace(std::pair(entry->reason, entry->link), groups.size());
    if (fresh) groups.emplace_back();
    groups[found->second].push_back(entry);
  }
  std::stable_sort(groups.begin(), groups.end(),
                   [](const auto& a, const auto& b) { return a.size() > b.size(); });
  return groups;
}

std::map<std::string_view, Tally> tallies_by_op(const Document& document) {
  std::map<std::string_view, Tally> tallies;
  for (const Entry& entry : document.entries) tallies[entry.op].add(entry.status);
  return tallies;
}

std::string run_letter(size_t position) {
  constexpr size_t kLetters = 26;
  const std::string last(1, static_cast<char>('A' + position % kLetters));
  return position < kLetters ? last : run_letter(position / kLetters - 1) + last;
}

std::vector<Difference> differences(std::span<const Document> documents) {
  std::unordered_map<std::string_view, size_t> positions;
  std::vector<Difference> cases;
  for (size_t run = 0; run < documents.size(); ++run) {
    for (const Entry& entry : documents[run].entries) {
      const auto [found, fresh] = positions.emplace(entry.name, cases.size());
      if (fresh)
        cases.push_back({entry.name, entry.op, std::vector<const Entry*>(documents.size())});
      cases[found->second].entries[run] = &entry;
    }
  }
  std::erase_if(cases, [](const Difference& each) {
    return std::all_of(each.entries.begin(), each.entries.end(), [&](const Entry* entry) {
      return status_or_absent(entry) == status_or_absent(each.entries.front());
    });
  });
  std::stable_partition(cases.begin(), cases.end(), [](const Difference& each) {
    return std::any_of(each.entries.begin(), each.entries.end(), [](const Entry* entry) {
      return entry != nullptr && is_failure(entry->status);
    });
  });
  return cases;
}

std::string_view status_or_absent(const Entry* entry) {
  return entry == nullptr ? "absent" : nnconform::to_string(entry->status);
}

std::map<std::string_view, OpDifference> differences_by_op(std::span<const Document> documents,
                                                           std::span<const Difference> cases) {
  std::map<std::string_view, OpDifference> ops;
  for (const Difference& each : cases) ++ops[each.op].cases;
  for (const Document& document : documents) {
    auto tallies = tallies_by_op(document);
    for (auto& [op, difference] : ops) difference.tallies.push_back(tallies[op]);
  }
  return ops;
}

std::string brief_text(const Tally& tally) {
  return fmt::format("{} / {} / {}", tally[Status::Pass], tally.failures(),
                     tally[Status::Unsupported]);
}

}  // namespace nnconform::reports
