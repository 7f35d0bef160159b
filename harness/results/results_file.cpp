#include "harness/results/results_file.h"

#include <filesystem>
#include <fstream>
#include <system_error>

#include <fmt/core.h>

#include "formats/json/text_input.h"
#include "harness/results/journal.h"
#include "harness/results/record_json.h"
#include "model/limits.h"

namespace nnconform {
namespace {

// Takes each result out as soon as it is parsed, since a parsed document is many times its size.
Json parse_taking_results(std::istream& stream, std::vector<Result>& results, TextBudget& budget) {
  bool in_results = false;
  const auto take = [&](int depth, Json::parse_event_t event, Json& parsed) {
    if (depth > kMaxJsonNesting) throw FormatError("it is nested too deeply");
    if (depth == 1 && event == Json::parse_event_t::key) in_results = parsed == "results";
    if (!in_results || depth != 2 || event != Json::parse_event_t::object_end) return true;
    try {
      budget.trim(results.emplace_back(read_result(parsed)));
    } catch (const FormatError& error) {
      throw FormatError(fmt::format("results[{}]: {}", results.size(), error.what()));
    }
    return false;
  };
  try {
    return Json::parse(stream, take);
  } catch (const Json::exception& error) {
    const std::string_view what = error.what();
    throw FormatError(fmt::format("not JSON: {}", what.substr(what.find("] ") + 2, 200)));
  }
}

RunRecord parse_results(std::istream& stream, TextBudget& budget) {
  std::vector<Result> results;
  const Json document = parse_taking_results(stream, results, budget);
  RunRecord record = read_header(document);
  const JsonView root(document);
  if (root.at("results").size() > 0) root.at("results").fail("must hold only objects");
  const Tally tally = tally_of(results);
  for (size_t status = 0; status < kStatusNames.size(); ++status) {
    const JsonView count = root.at("summary").at(kStatusNames[status]);
    if (count.number() == static_cast<double>(tally.counts[status])) continue;
    count.fail(fmt::format("does not agree with the {} such results", tally.counts[status]));
  }
  for (const Result& result : results) {
    if (result.processor < record.processors.size()) continue;
    root.fail(fmt::format("the processor of '{}' is not in run.processors", result.name));
  }
  // A script that adds or drops results may not know of their times.
  if (const auto times = root.find("microseconds"); times && times->size() == results.size()) {
    for (size_t i = 0; i < results.size(); ++i) {
      results[i].microseconds = (*times)[i].integer(0, int64_t{1} << 53);
    }
  }
  record.run.results = std::move(results);
  record.run.errors = root.at("errors").map([](const JsonView& error) { return error.text(); });
  return record;
}

bool is_journal_file(const std::string& path) {
  std::error_code ignored;
  std::string line;
  return std::filesystem::is_regular_file(path, ignored) &&
         std::getline(std::ifstream(path), line) && is_journal_header(line);
}

}  // namespace

Json summary_json(const RunRecord& record) {
  Json json = header_json(record);
  json["errors"] = record.run.errors;
  const Tally tally = tally_of(record.run.results);
  for (size_t status = 0; status < kStatusNames.size(); ++status) {
    json["summary"][std::string(kStatusNames[status])] = tally.counts[status];
  }
  return json;
}

Json unfinished_results() {
  Json json = summary_json({.run = {.driver = {.name = "an unfinished run"}}});
  json.erase("run");
  json["unfinished"] = true;
  json["errors"] = {"The command that was to write this file did not finish."};
  json["exit_status"] = 2;
  json["results"] = Json::array();
  return json;
}

std::string format_results(const Json& summary, const std::vector<Result>& results,
                           const std::function<void(Json&, size_t)>& annotate) {
  std::string text = dump_json(summary, 1);
  text.replace(text.rfind('\n'), text.size(), ",\n \"results\": [");
  for (size_t position = 0; position < results.size(); ++position) {
    text += position == 0 ? "\n  " : ",\n  ";
    Json result = saved_json(results[position]);
    annotate(result, position);
    text += dump_json(result);
  }
  // On one line, so that all other lines of two runs can be compared.
  text += "\n ],\n \"microseconds\": [";
  for (const Result& result : results) {
    text.append(&result == results.data() ? "" : ",").append(std::to_string(result.microseconds));
  }
  text += "]\n}";
  return text;
}

RunRecord read_results(const std::string& path, TextBudget& budget) {
  try {
    std::filebuf file;
    if (file.open(path, std::ios::in | std::ios::binary) == nullptr) {
      throw FormatError(std::generic_category().message(errno));
    }
    Utf8Text text(file);
    std::istream stream(&text.buffer());
    return parse_results(stream, budget);
  } catch (const FormatError& error) {
    const std::string journal = is_journal_file(path) ? path : journal_beside(path);
    if (!is_journal_file(journal)) throw FormatError(path + ": " + error.what());
    throw FormatError(
        fmt::format("{}: the run was interrupted and did not finish, so its results are partial; "
                    "finish it with `run --resume`, or look at them with `nnconform report {}`",
                    path, journal));
  }
}

}  // namespace nnconform
