#include <fmt/format.h>
#include <fmt/ranges.h>

#include "harness/report/code_span.h"
#include "harness/report/escape.h"
#include "harness/report/formats.h"
#include "harness/report/scoreboard.h"
#include "harness/report/summary.h"

namespace nnconform::reports {
namespace {

constexpr size_t kMostTypesInCell = 4;

std::string driver_with_options(const Document& run) {
  return run.options.empty() ? run.driver : run.driver + " " + run.options;
}

std::string selected_in(const Document& run) {
  return run.partial ? run.selection + "; interrupted before its end" : run.selection;
}

// "✓ 12 **✗ 3** – 4 ○ 1", without the counts that are 0.
std::string score_cell(const Score& score) {
  std::vector<std::string> parts;
  if (score.passed > 0) parts.push_back(fmt::format("✓ {}", score.passed));
  if (score.failed > 0) parts.push_back(fmt::format("**✗ {}**", score.failed));
  if (score.declined > 0) parts.push_back(fmt::format("– {}", score.declined));
  if (score.not_run > 0) parts.push_back(fmt::format("○ {}", score.not_run));
  return fmt::format("{}", fmt::join(parts, " "));
}

// The types with the most failures come first.
std::string failing_types(const OpScores& op, size_t run) {
  std::multimap<size_t, std::string_view, std::greater<>> by_failures;
  for (const auto& [type, scores] : op.by_type) {
    if (scores[run].failed > 0) by_failures.emplace(scores[run].failed, type);
  }
  if (by_failures.empty()) return "";
  std::vector<std::string> named;
  for (const auto& [failures, type] : by_failures) {
    if (named.size() < kMostTypesInCell) named.push_back(code_cell(type));
  }
  const size_t others = by_failures.size() - named.size();
  return fmt::format("; fails in {}{}", fmt::join(named, ", "),
                     others > 0 ? fmt::format(" and {} more", others) : "");
}

std::string table_of_runs(const Scoreboard& board) {
  std::string text =
      "| run | driver | selected | passed | failed | declined | not run |\n"
      "| --- | --- | --- | --: | --: | --: | --: |\n";
  for (size_t run = 0; run < board.runs.size(); ++run) {
    const Document& document = board.runs[run];
    const auto [passed, failed, declined, not_run] = board.total[run];
    text += fmt::format("| {} | {} | {} | {} | {} | {} | {} |\n", run_letter(run),
                        code_cell(driver_with_options(document)), code_cell(selected_in(document)),
                        passed, failed, declined, not_run);
  }
  return text;
}

std::string head_of_scores(const Scoreboard& board, std::string_view subject) {
  std::string head = fmt::format("\n### By {0}\n\n| {0} |", subject);
  std::string rule = "| --- |";
  for (size_t run = 0; run < board.runs.size(); ++run) {
    head +=
        fmt::format(" {} {} |", run_letter(run), code_cell(driver_with_options(board.runs[run])));
    rule += " --- |";
  }
  return head + "\n" + rule + "\n";
}

// In the order of KINDS in page/scoreboard.js.
Json scores_json(const Scores& scores) {
  Json json = Json::array();
  for (const Score& each : scores) {
    json.push_back({each.passed, each.failed, each.declined, each.not_run});
  }
  return json;
}

}  // namespace

std::string scoreboard_markdown(const Scoreboard& board) {
  std::string text =
      "## nnconform scoreboard\n\n"
      "Each cell counts cases: ✓ passed, ✗ failed, crashed or timed out, – declined by the driver, "
      "○ not run.\n\n" +
      table_of_runs(board) + head_of_scores(board, "type");
  for (const auto& [type, scores] : board.by_type) {
    text += "| " + code_cell(type) + " |";
    for (const Score& score : scores) text += " " + score_cell(score) + " |";
    text += "\n";
  }
  text += head_of_scores(board, "operation");
  for (const auto& [name, op] : board.by_op) {
    text += "| " + code_cell(name) + " |";
    for (size_t run = 0; run < op.total.size(); ++run) {
      text += " " + score_cell(op.total[run]) + failing_types(op, run) + " |";
    }
    text += "\n";
  }
  text.pop_back();
  return text;
}

std::string scoreboard_html(const Scoreboard& board) {
  Json data = {{"runs", Json::array()}, {"cells", Json::array()}};
  std::string summary;
  for (size_t run = 0; run < board.runs.size(); ++run) {
    const Document& document = board.runs[run];
    const std::string driver = visible(driver_with_options(document));
    data["runs"].push_back({{"letter", run_letter(run)},
                            {"driver", driver},
                            {"selection", visible(selected_in(document))}});
    const auto [passed, failed, declined, not_run] = board.total[run];
    summary += fmt::format("<p>{}: {} passed, {} failed, {} declined, {} not run.</p>",
                           escape_xml(driver), passed, failed, declined, not_run);
  }
  for (const auto& [name, op] : board.by_op) {
    for (const auto& [type, scores] : op.by_type) {
      data["cells"].push_back({visible(name), visible(type), scores_json(scores)});
    }
  }
  return filled_page(scoreboard_template(), summary, data);
}

}  // namespace nnconform::reports
