#include <algorithm>
#include <functional>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "harness/report/code_span.h"
#include "harness/report/escape.h"
#include "harness/report/formats.h"
#include "harness/report/summary.h"

namespace nnconform::reports {
namespace {

// GitHub takes 65,536 characters in a comment. This leaves room for a workflow's own words.
constexpr size_t kCommentBytes = 60000;
constexpr size_t kMostListItems = 20;
constexpr size_t kMostTableRows = 120;
constexpr size_t kMostBaselineBytes = 700;

std::string markdown_reason(std::string_view reason, std::string_view link) {
  const bool web = (link.starts_with("https://") || link.starts_with("http://")) &&
                   link.size() <= kLongestSpan && std::all_of(link.begin(), link.end(), [](char c) {
                     return c > ' ' && c <= '~' && c != '<' && c != '>' && c != '`';
                   });
  std::string text = reason.empty() ? "" : ": " + code_span(reason);
  if (!link.empty()) text += web ? fmt::format(" <{}>", link) : " " + code_span(link);
  return text;
}

// Part of a command would be worse than none.
std::string command_item(std::string_view label, std::string_view command) {
  if (command.empty() || visible(command).size() > kLongestSpan) return "";
  return fmt::format("  - {}: {}\n", label, code_span(command));
}

std::string markdown_item(const Entry& entry) {
  const std::string status = clipped(status_text(entry), kLongestSpan);
  const auto is_word = [](std::string_view text) {
    return text.find_first_not_of("abcdefghijklmnopqrstuvwxyz|") == std::string_view::npos;
  };
  const bool plain = is_word(entry.expected) && (entry.expected.empty() || is_word(entry.kind));
  std::string item =
      fmt::format("- {} {}{}\n", code_span(entry.name), plain ? status : code_span(status),
                  markdown_reason(entry.reason, entry.link));
  for (const std::string_view line : key_lines(entry)) item += "  - " + code_span(line) + "\n";
  const std::vector<std::string> behind = behind_lines(entry);
  for (size_t i = 0; i < behind.size(); ++i) {
    item += i == 0 ? "  - " + code_span(behind[i]) + "\n"
                   : "    - " + code_span(behind[i].substr(2)) + "\n";
  }
  return item + command_item("Rerun", entry.rerun);
}

// An indented block has no fence that a line could close.
std::string baseline_block(const Group& group) {
  std::string lines;
  for (const std::string_view line : group.baseline) lines += "    " + visible(line) + "\n";
  if (lines.empty()) return "";
  if (lines.size() > kMostBaselineBytes) {
    return fmt::format("\nIts {} lines for a baseline are in the HTML report.\n",
                       group.baseline.size());
  }
  return "\nTo expect these cases, add under a reason in a baseline:\n\n" + lines;
}

std::string markdown_group(const Group& group, size_t position) {
  return fmt::format("#### Group {}: {}\n\n{}\n\n{}{}{}\n", position + 1,
                     code_span(ops_text(group)) + " " + code_span(size_text(group)),
                     code_span(group.condition), markdown_item(group.smallest),
                     command_item("Save a reproducer", group.save), baseline_block(group));
}

// A list or a table that can be cut short.
struct Block {
  std::string title;
  size_t count;
  std::function<std::string(size_t)> item;
  std::string table_head;
  std::string heading;  // If it is not the title and the count.
};

// Each block gets an equal share of the room that is left, so none crowds out a later one.
std::string fitted(std::string text, std::vector<Block> blocks) {
  constexpr size_t kClosingBytes = 100;
  std::erase_if(blocks, [](const Block& block) { return block.count == 0; });
  for (size_t i = 0; i < blocks.size(); ++i) {
    const auto& [title, count, item, table_head, own_heading] = blocks[i];
    const size_t room = (kCommentBytes - text.size()) / (blocks.size() - i);
    const size_t most = std::min(count, table_head.empty() ? kMostListItems : kMostTableRows);
    const std::string heading = fmt::format(
        "\n### {}\n\n", own_heading.empty() ? fmt::format("{} ({})", title, count) : own_heading);
    std::string body;
    size_t shown = 0;
    for (; shown < most; ++shown) {
      const std::string next = (shown == 0 ? table_head : "") + item(shown);
      if (heading.size() + body.size() + next.size() + kClosingBytes > room) break;
      body += next;
    }
    if (shown < count) body += fmt::format("\nAnd {} more, in the HTML report.\n", count - shown);
    if (heading.size() + body.size() <= room) text += heading + body;
  }
  text.pop_back();
  return text;
}

// The blocks own what they show, but point into the document.
void add_findings(std::vector<Block>& blocks, const Document& document, const std::string& prefix) {
  blocks.push_back({prefix + "Errors", document.errors.size(),
                    [&](size_t i) { return "- " + code_span(document.errors[i]) + "\n"; }});
  for (const Section& section : sections_of(document)) {
    const auto item = [&document, section](size_t i) {
      const std::vector<size_t>& groups = section.groups;
      if (i < groups.size()) return markdown_group(document.groups[groups[i]], groups[i]);
      const bool is_first = i == groups.size() && i > 0;
      return (is_first ? "#### In no group\n\n" : "") +
             markdown_item(*section.ungrouped[i - groups.size()]);
    };
    blocks.push_back({.count = section.groups.size() + section.ungrouped.size(),
                      .item = item,
                      .heading = prefix + section.heading()});
  }
  blocks.push_back({prefix + "Claims", document.claims.size(),
                    [&](size_t i) {
                      const auto& [place, text, outcome] = document.claims[i];
                      return fmt::format("| {} | {} | {} |\n", code_cell(place), code_cell(text),
                                         code_cell(outcome));
                    },
                    "| place | claim | outcome |\n| --- | --- | --- |\n"});
  blocks.push_back({prefix + "Stale baseline entries", document.stale.size(), [&](size_t i) {
                      const StaleEntry& stale = document.stale[i];
                      return "- " + code_span(stale.text) +
                             markdown_reason(stale.reason, stale.link) + "\n";
                    }});
  const auto groups = expected_failures(document);
  blocks.push_back({prefix + "Reasons for expected failures", groups.size(), [groups](size_t i) {
                      const Entry& first = *groups[i].front();
                      const size_t others = groups[i].size() - 1;
                      return fmt::format("- {}{}{}\n", code_span(first.name),
                                         others > 0 ? fmt::format(" and {} more", others) : "",
                                         markdown_reason(first.reason, first.link));
                    }});
}

std::string markdown_verdict(const Document& document) {
  return passed(document) ? "✅ passed" : "❌ failed";
}

std::string markdown_of_one(const Document& document) {
  std::string text = fmt::format("## nnconform on {}: {}\n\n{}.\n", code_span(document.driver),
                                 markdown_verdict(document), counts_text(document));
  if (!document.op_set.empty()) text += "Op set " + code_span(document.op_set) + ".\n";
  if (!document.precision.empty()) text += "Precision " + code_span(document.precision) + ".\n";
  if (!document.selection.empty()) text += "Selected: " + code_span(document.selection) + ".\n";
  if (document.baseline) text += "Baseline: " + code_span(*document.baseline) + ".\n";
  if (const std::string problem = run_problem(document); !problem.empty()) {
    text += "\n**" + problem + "**\n";
  }
  std::vector<Block> blocks;
  add_findings(blocks, document, "");
  std::vector<std::pair<std::string_view, Tally>> ops;
  for (const auto& [op, tally] : tallies_by_op(document)) {
    if (tally.failures() > 0 && !op.empty()) ops.emplace_back(op, tally);
  }
  blocks.push_back({"Operations with failures", ops.size(),
                    [&](size_t i) {
                      return fmt::format("| {} | {} |\n", code_cell(ops[i].first),
                                         fmt::join(ops[i].second.counts, " | "));
                    },
                    fmt::format("| operation | {} |\n| --- | --: | --: | --: | --: | --: |\n",
                                fmt::join(kStatusNames, " | "))});
  return fitted(text, std::move(blocks));
}

std::string markdown_of_several(std::span<const Document> documents) {
  std::string letters = "|";
  std::string rule = "| --- |";
  for (size_t run = 0; run < documents.size(); ++run) {
    letters += " " + run_letter(run) + " |";
    rule += " --- |";
  }
  const std::vector<Difference> cases = differences(documents);
  const auto by_op = differences_by_op(documents, cases);
  const std::vector<std::pair<std::string_view, OpDifference>> ops(by_op.begin(), by_op.end());
  std::vector<Block> blocks;
  blocks.push_back({"Runs", documents.size(),
                    [&](size_t run) {
                      const Document& each = documents[run];
                      return fmt::format("| {} | {} | {} | {} | {} | {}. {} |\n", run_letter(run),
                                         code_cell(each.driver), code_cell(each.source),
                                         code_cell(each.selection), markdown_verdict(each),
                                         counts_text(each), run_problem(each));
                    },
                    "| run | driver | file | selected | verdict | results |\n| --- | --- | --- | "
                    "--- | --- | --- |\n"});
  blocks.push_back({"Cases that differ", cases.size(),
                    [&](size_t i) {
                      std::string row = "| " + code_cell(cases[i].name) + " |";
                      for (const Entry* entry : cases[i].entries) {
                        row += fmt::format(" {} |", status_or_absent(entry));
                      }
                      return row + "\n";
                    },
                    fmt::format("| case {}\n{}\n", letters, rule)});
  blocks.push_back({"Operations that differ, as passed / failed / unsupported", ops.size(),
                    [&](size_t i) {
                      std::string row = "| " + code_cell(ops[i].first) + " |";
                      for (const Tally& tally : ops[i].second.tallies) {
                        row += " " + brief_text(tally) + " |";
                      }
                      return row + "\n";
                    },
                    fmt::format("| operation {}\n{}\n", letters, rule)});
  for (size_t run = 0; run < documents.size(); ++run) {
    add_findings(blocks, documents[run], run_letter(run) + ": ");
  }
  return fitted(fmt::format("## nnconform on {} runs\n\nCases that differ: {}.\n", documents.size(),
                            cases.size()),
                std::move(blocks));
}

}  // namespace

std::string as_markdown(std::span<const Document> documents) {
  return documents.size() == 1 ? markdown_of_one(documents.front())
                               : markdown_of_several(documents);
}

}  // namespace nnconform::reports
