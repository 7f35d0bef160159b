#include "harness/output/groups.h"

#include <algorithm>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "harness/causes/baseline_lines.h"
#include "harness/causes/causes.h"
#include "harness/output/rerun.h"
#include "harness/output/text.h"
#include "harness/report/cause_line.h"
#include "harness/report/formats.h"
#include "harness/results/record_json.h"

namespace nnconform {
namespace {

constexpr size_t kLongestOperandWithValues = 36;

// The keys that tell how a group's smallest case fails.
Json failure_json(const Verdict& verdict) {
  const auto& [status, message, log, detail, failure] = verdict;
  Json json = {{"status", to_string(status)}, {"message", message}};
  if (failure.kind != FailureKind::None) json["kind"] = to_string(failure.kind);
  if (!log.empty()) json["log"] = log;
  if (!detail.empty()) json["detail"] = parse_json(detail);
  const std::string_view cause = cause_line(status, to_string(failure.kind), message, log);
  if (!cause.empty()) json["cause"] = cause;
  return json;
}

// "ADD: a = float32 [2]; b = ...", for each operation in a failure's detail.
std::vector<std::string> operation_lines(const Json& failure) {
  std::vector<std::string> lines;
  const auto detail = JsonView(failure).find("detail");
  const auto operations = detail ? detail->find("operations") : std::nullopt;
  for (size_t i = 0; operations && i < operations->size(); ++i) {
    const auto operands = (*operations)[i].at("operands").map([](const JsonView& operand) {
      const std::string& value = operand.at("value").text();
      return operand.at("name").text() + " = " +
             (value.size() <= kLongestOperandWithValues ? value
                                                        : value.substr(0, value.find(": ")));
    });
    lines.push_back(
        fmt::format("{}: {}", (*operations)[i].at("op").text(), fmt::join(operands, "; ")));
  }
  return lines;
}

Json cause_json(causes::Census& census, const causes::Cause& cause) {
  const Result& smallest = census[cause.smallest];
  Json json = failure_json(smallest.verdict);
  json["ops"] = cause.ops;
  json["condition"] = causes::condition_text(cause);
  json["terms"] = cause.condition.text();
  json["passing"] = cause.passed;
  for (const size_t member : cause.members) json["cases"].push_back(census[member].name);
  json["shrunk"] = false;
  json["smallest"] = smallest.name;
  if (smallest.elements) json["input_elements"] = *smallest.elements;
  // A node of a model has such a line in its message.
  if (smallest.origin != smallest.path) json["operations"] = operation_lines(json);
  if (!smallest.rerun.empty()) json["rerun"] = smallest.rerun;
  if (const std::string save = save_command(smallest); !save.empty()) json["save"] = save;
  json["baseline"] = causes::baseline_lines(census, cause.members, cause.condition);
  return json;
}

causes::Standing standing_of(const JsonView& result) {
  const std::string outcome = result.optional_text("gate");
  if (!outcome.empty() && outcome != "regression") return causes::Standing::Expected;
  return result.find("entry") ? causes::Standing::AgainstEntry : causes::Standing::New;
}

}  // namespace

Json groups_by_cause(causes::Census& census) {
  Json groups = Json::array();
  for (const causes::Cause& cause : causes::find_causes(census))
    groups.push_back(cause_json(census, cause));
  return groups;
}

void add_groups_to_stored(Json& results) {
  if (results.contains("groups") && !results["groups"].empty()) return;
  const auto is_unexpected = [](const reports::Entry& entry) {
    return is_failure(entry.status) && entry.fails_the_run();
  };
  if (std::ranges::none_of(reports::read_document(results).entries, is_unexpected)) return;
  RunRecord record;
  std::vector<causes::Standing> standings;
  try {
    if (results.contains("run")) record = read_header(results);
    for (const Json& result : results.at("results")) {
      record.run.results.push_back(read_result(result));
      standings.push_back(standing_of(JsonView(result)));
    }
  } catch (const FormatError&) {
    return;  // Such as a run of an op set that this program lacks. Its failures are still listed.
  }
  causes::Census census(record, std::move(standings));
  results["groups"] = groups_by_cause(census);
}

Json shrunk_group_json(const Invocation& invocation, const Group& group,
                       const std::string& reproducer, causes::Census* census) {
  Json json = failure_json(group.verdict);
  json.update({{"ops", group.ops},
               {"condition", group.condition.text},
               {"terms", group.condition.selector.text()},
               {"cases", group.members},
               {"shrunk", group.shrunk},
               {"operations", describe_operations(group.test)},
               {"input_elements", input_elements(group.test)},
               {"reproducer", reproducer},
               {"rerun", replay_command(invocation, reproducer, group.verdict)}});
  if (census == nullptr) return json;
  const std::set<std::string_view> names(group.members.begin(), group.members.end());
  ResultList members;
  for (size_t each = 0; each < census->size(); ++each) {
    if (names.contains((*census)[each].name)) members.push_back(each);
  }
  json["baseline"] = causes::baseline_lines(*census, members, group.condition.selector);
  return json;
}

std::string explanation_in(const std::string& detail) {
  if (detail.empty()) return "";
  const Json parsed = parse_json(detail);
  const reports::Entry entry{.detail = &parsed};
  std::string text;
  for (const std::string& line : reports::behind_lines(entry)) text += line + "\n";
  const std::string_view lowered = reports::lowered_model(entry);
  return lowered.empty() ? text : text + "the engine got:\n" + indented(lowered, "  ");
}

void print_groups(const Json& groups, bool verbose) {
  const std::vector<reports::Group> read = reports::read_groups(groups);
  if (read.empty()) return;
  size_t failures = 0;
  for (const reports::Group& group : read) failures += group.cases.size();
  fmt::print("{}\n{} failure(s) in {} group(s)\n", reports::as_terminal_text(read, verbose),
             failures, read.size());
}

}  // namespace nnconform
