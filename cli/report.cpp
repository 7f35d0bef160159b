#include "cli/report.h"

#include <deque>
#include <fstream>
#include <iostream>
#include <sstream>
#include <system_error>

#include <fmt/core.h>

#include "cli/commands.h"
#include "formats/json/text_input.h"
#include "harness/output/groups.h"
#include "harness/output/interrupted_run.h"
#include "harness/output/report_file.h"
#include "harness/output/stored_secrets.h"
#include "harness/report/formats.h"
#include "harness/report/scoreboard.h"
#include "harness/results/journal.h"

namespace nnconform::cli {
namespace {

std::string text_of_results(const std::string& path) {
  std::ifstream file;
  if (path != "-") {
    const bool folder = std::filesystem::is_directory(path);
    if (!folder) file.open(path, std::ios::binary);
    if (!file.is_open()) {
      throw std::system_error(folder ? EISDIR : errno, std::generic_category(),
                              "cannot read " + path);
    }
  }
  std::ostringstream text;
  text << &Utf8Text(path == "-" ? *std::cin.rdbuf() : *file.rdbuf()).buffer();
  return std::move(text).str();
}

// Of a finished run, or else what its journal has.
Json results_at(const std::string& path) {
  std::error_code ignored;
  const std::string journal = journal_beside(path);
  const bool has_journal = path != "-" && std::filesystem::is_regular_file(journal, ignored);
  if (has_journal && !std::filesystem::exists(path, ignored)) return results_at(journal);
  const std::string text = text_of_results(path);
  if (auto partial = results_of_journal(text)) return std::move(*partial);
  if (path.ends_with(journal_beside("")) && text.find('\n') == std::string::npos &&
      !Json::accept(text))
    throw FormatError("the run was interrupted before its first case");
  Json results = parse_json(text);
  if (!has_journal || !results.contains("unfinished")) return results;
  return results_of_journal(text_of_results(journal)).value_or(results);
}

void write_scoreboard(const reports::Scoreboard& board, const ReportFile& html,
                      const ReportFile& markdown) {
  if (html.wanted()) html.write(reports::scoreboard_html(board));
  if (markdown.wanted()) markdown.write(reports::scoreboard_markdown(board));
  if (!html.wanted() && !markdown.wanted()) fmt::print("{}\n", reports::scoreboard_markdown(board));
}

}  // namespace

int report(const ReportOptions& options) {
  const ReportFile html(options.html);
  const ReportFile junit(options.junit);
  const ReportFile markdown(options.markdown);

  std::deque<Json> parsed;  // The documents point into these.
  std::vector<reports::Document> documents;
  documents.reserve(options.paths.size());
  for (const std::string& path : options.paths) {
    try {
      Json& results = parsed.emplace_back(results_at(path));
      hide_stored_secrets(results);
      add_groups_to_stored(results);
      documents.push_back(reports::read_document(results));
      documents.back().source = path;
    } catch (const FormatError& error) {
      print_error(path, error.what());
      return kCannotWork;
    }
  }
  if (options.scoreboard) {
    write_scoreboard(reports::scoreboard_of(documents), html, markdown);
    return kAllIsWell;
  }
  if (html.wanted()) html.write(reports::as_html(documents));
  if (junit.wanted()) junit.write(reports::as_junit(documents));
  if (markdown.wanted()) markdown.write(reports::as_markdown(documents));
  if (!html.wanted() && !junit.wanted() && !markdown.wanted()) {
    fmt::print("{}", reports::as_terminal_text(documents, options.verbose));
  }
  return kAllIsWell;
}

}  // namespace nnconform::cli
