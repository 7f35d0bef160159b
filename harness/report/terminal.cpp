#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "harness/report/escape.h"
#include "harness/report/formats.h"
#include "harness/report/summary.h"
#include "suite/common/split.h"

namespace nnconform::reports {
namespace {

constexpr size_t kMostTerminalItems = 50;
constexpr size_t kMostTerminalGroups = 25;
constexpr size_t kMostBaselineLines = 4;
constexpr size_t kMostLoweredLines = 10;
constexpr size_t kLongestOperationLine = 300;

using TextTable = std::vector<std::vector<std::string>>;

class Screen {
 public:
  explicit Screen(bool everything) : everything_(everything) {}

  std::string take() && { return std::move(text_); }

  // Everything is written through here, so nothing reaches the terminal as a control sequence.
  void line(std::string_view text) { text_.append(visible(text)).append("\n"); }

  void heading(const Document& document, const std::string& prefix) {
    line(fmt::format("{}driver {}{}{}", prefix, document.driver,
                     document.source.empty() ? "" : ", from " + document.source,
                     (document.op_set.empty() ? "" : ", op set " + document.op_set) +
                         (document.precision.empty() ? "" : ", precision " + document.precision)));
    if (!document.selection.empty()) line(prefix + "selected: " + document.selection);
  }

  void verdict(const Document& document, const std::string& prefix) {
    if (const std::string problem = run_problem(document); !problem.empty()) line(prefix + problem);
    line(fmt::format("{}{}: {}", prefix, passed(document) ? "PASSED" : "FAILED",
                     counts_text(document)));
  }

  void findings(const Document& document, const std::string& prefix) {
    list(prefix + "Errors", document.errors, [&](std::string_view error) { lines("  ", error); });
    list(prefix + "Claims", document.claims, [&](const ClaimOutcome& claim) {
      line(fmt::format("  {}: {}: {}", claim.place, claim.text, claim.outcome));
    });
    for (const Section& section : sections_of(document)) {
      line("");
      line(prefix + section.heading());
      groups(document.groups, section.groups);
      const std::vector<const Entry*>& rest = everything_ ? section.entries : section.ungrouped;
      if (!section.groups.empty() && !rest.empty()) line("");
      items(rest, kMostTerminalItems, [&](const Entry* entry) { result(*entry); });
    }
    list(prefix + "Stale baseline entries", document.stale, [&](const StaleEntry& stale) {
      line("  " + stale.text);
      reason(stale.reason, stale.link);
    });
    list(prefix + "Reasons for expected failures", expected_failures(document),
         [&](const std::vector<const Entry*>& group) { expected(group); });
  }

  // The first column is aligned to the left, and the others to the right.
  void table(const TextTable& rows) {
    std::vector<size_t> widths(rows.front().size());
    for (const auto& row : rows) {
      for (size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
    }
    line("");
    for (const auto& row : rows) {
      std::string text = fmt::format("{:<{}}", row[0], widths[0]);
      for (size_t i = 1; i < row.size(); ++i) text += fmt::format("{:>{}}", row[i], widths[i] + 3);
      line(text);
    }
  }

  template <class Items, class Show>
  void list(const std::string& title, const Items& all, Show show) {
    if (all.empty()) return;
    line("");
    line(fmt::format("{} ({})", title, all.size()));
    items(all, kMostTerminalItems, show);
  }

  void groups(std::span<const Group> all, const std::vector<size_t>& positions) {
    items(positions, kMostTerminalGroups, [&](size_t position) {
      line("");
      line(fmt::format("group {} of {}: {}, {}", position + 1, all.size(), ops_text(all[position]),
                       size_text(all[position])));
      group(all[position]);
    });
  }

 private:
  template <class Items, class Show>
  void items(const Items& all, size_t most, Show show, const std::string& indent = "  ") {
    const size_t shown = everything_ ? all.size() : std::min(all.size(), most);
    for (size_t i = 0; i < shown; ++i) show(all[i]);
    if (shown < all.size())
      line(fmt::format("{}and {} more; --verbose shows all", indent, all.size() - shown));
  }

  // Why it failed, and what is needed to judge that.
  void evidence(const Entry& entry, const std::string& indent) {
    const std::vector<std::string_view> key = key_lines(entry);
    if (everything_) {
      lines(indent, entry.message);
      for (const std::string& parameter : parameter_lines(entry)) line(indent + parameter);
    } else {
      for (const std::string_view each : key) lines(indent, each);
    }
    for (const std::string& input : behind_lines(entry)) line(indent + input);
    if (const std::string_view lowered = lowered_model(entry); !lowered.empty()) {
      line(indent + "the engine got:");
      items(
          split_at('\n', lowered), kMostLoweredLines,
          [&](std::string_view each) { lines(indent + "  ", each); }, indent + "  ");
    }
    if (everything_) {
      lines(indent + "driver| ", entry.log);
    } else if (!entry.log.empty() ||
               split_at('\n', entry.message).size() > std::max<size_t>(key.size(), 1)) {
      line(indent + "(--verbose shows all that the driver said)");
    }
  }

  void group(const Group& group) {
    const Entry& smallest = group.smallest;
    lines("  ", group.condition);
    line(fmt::format("  {}{}{}", group.shrunk ? "shrunk from " : "smallest case: ", smallest.name,
                     group.input_elements
                         ? fmt::format(", with {} input element(s)", *group.input_elements)
                         : ""));
    reason(smallest.reason, smallest.link);
    for (const std::string_view operation : group.operations) {
      line("    " + clipped(visible(operation), kLongestOperationLine));
    }
    evidence(smallest, "    ");
    if (!smallest.rerun.empty()) {
      line(fmt::format("  {}: {}", group.reproducer.empty() ? "rerun" : "replay", smallest.rerun));
    }
    if (!group.save.empty()) line(fmt::format("  save a reproducer: {}", group.save));
    if (!group.baseline.empty()) line("  to expect these cases, add under a reason in a baseline:");
    items(
        group.baseline, kMostBaselineLines, [&](std::string_view entry) { lines("    ", entry); },
        "    ");
  }

  void lines(const std::string& indent, std::string_view text) {
    while (!text.empty()) {
      const std::string_view first = text.substr(0, text.find('\n'));
      line(indent + visible_lines(first));
      text.remove_prefix(std::min(first.size() + 1, text.size()));
    }
  }

  void reason(std::string_view text, std::string_view link) {
    lines("    reason: ", text);
    lines("    link: ", link);
  }

  void result(const Entry& entry) {
    line(fmt::format("  {}: {}", entry.name, status_text(entry)));
    reason(entry.reason, entry.link);
    evidence(entry, "    ");
    if (!entry.rerun.empty()) line(fmt::format("    rerun: {}", entry.rerun));
  }

  void expected(const std::vector<const Entry*>& group) {
    if (everything_) {
      for (const Entry* entry : group)
        line(fmt::format("  {}: {}", entry->name, status_text(*entry)));
    } else {
      line(fmt::format("  {}{}", group.front()->name,
                       group.size() > 1 ? fmt::format(" and {} more", group.size() - 1) : ""));
    }
    reason(group.front()->reason, group.front()->link);
  }

  bool everything_;
  std::string text_;
};

std::string op_label(std::string_view op) { return op.empty() ? "(no operation)" : visible(op); }

void show_one(Screen& screen, const Document& document) {
  TextTable table = {{"operation"}};
  table[0].insert(table[0].end(), kStatusNames.begin(), kStatusNames.end());
  const auto add_row = [&](const std::string& label, const Tally& tally) {
    table.push_back({label});
    for (const size_t count : tally.counts) table.back().push_back(std::to_string(count));
  };
  for (const auto& [op, tally] : tallies_by_op(document)) add_row(op_label(op), tally);
  add_row("total", document.tally);
  screen.heading(document, "");
  screen.table(table);
  screen.findings(document, "");
  screen.line("");
  screen.verdict(document, "");
}

void show_several(Screen& screen, std::span<const Document> documents) {
  const std::vector<Difference> cases = differences(documents);
  TextTable table = {{"passed / failed / unsupported"}};
  for (size_t run = 0; run < documents.size(); ++run) {
    screen.heading(documents[run], run_letter(run) + ": ");
    table[0].push_back(run_letter(run));
  }
  table[0].emplace_back("differ");
  for (const auto& [op, difference] : differences_by_op(documents, cases)) {
    table.push_back({op_label(op)});
    for (const Tally& tally : difference.tallies) table.back().push_back(brief_text(tally));
    table.back().push_back(std::to_string(difference.cases));
  }
  if (!cases.empty()) screen.table(table);
  screen.list("Cases that differ", cases, [&](const Difference& each) {
    std::string text;
    for (size_t run = 0; run < documents.size(); ++run) {
      text += fmt::format("  {}: {:<11}", run_letter(run), status_or_absent(each.entries[run]));
    }
    screen.line(fmt::format("{}  {}", text, each.name));
  });
  for (size_t run = 0; run < documents.size(); ++run) {
    screen.findings(documents[run], run_letter(run) + ": ");
  }
  screen.line("");
  for (size_t run = 0; run < documents.size(); ++run) {
    screen.verdict(documents[run], run_letter(run) + ": ");
  }
  screen.line(fmt::format("cases that differ: {}", cases.size()));
}

}  // namespace

std::string as_terminal_text(std::span<const Document> documents, bool everything) {
  Screen screen(everything);
  if (documents.size() == 1) {
    show_one(screen, documents.front());
  } else {
    show_several(screen, documents);
  }
  return std::move(screen).take();
}

std::string as_terminal_text(std::span<const Group> groups, bool everything) {
  std::vector<size_t> all(groups.size());
  std::iota(all.begin(), all.end(), 0);
  Screen screen(everything);
  screen.groups(groups, all);
  return std::move(screen).take();
}

}  // namespace nnconform::reports
