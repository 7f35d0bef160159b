#include "harness/results/record_json.h"

#include <charconv>

#include <fmt/core.h>

#include "harness/secrets/hide.h"

namespace nnconform {
namespace {

std::vector<std::string> texts_of(const JsonView& list) {
  return list.map([](const JsonView& item) { return item.text(); });
}

std::vector<std::string> as_set(std::vector<std::string> items) {
  std::sort(items.begin(), items.end());
  items.erase(std::unique(items.begin(), items.end()), items.end());
  return items;
}

size_t count_at(const JsonView& object, std::string_view key) {
  const auto found = object.find(key);
  return found ? found->integer(0, int64_t{1} << 53) : 0;
}

std::map<std::string, std::string> texts_by_key(const JsonView& view, const Json& json) {
  if (!json.is_object()) view.fail("must be an object");
  std::map<std::string, std::string> texts;
  for (const auto& item : json.items()) texts[item.key()] = view.at(item.key()).text();
  return texts;
}

DriverBuild read_build(const JsonView& view, const Json& json) {
  const auto files = [&](const char* key) {
    const JsonView digests = view.at(key);
    return texts_by_key(digests, json[key]);
  };
  DriverBuild build;
  build.at_start = files("at_start");
  build.later = files("later");
  build.data = files("data");
  build.is_local = view.flag("local");
  return build;
}

// The first release stored no kind, but its words tell those that an entry must name.
FailureKind kind_in_words(const Verdict& verdict) {
  if (verdict.status != Status::Fail) return FailureKind::None;
  if (verdict.message.starts_with("it is unsupported, and required by ")) {
    return FailureKind::Required;
  }
  return verdict.message.ends_with(": the driver wrote outside the buffer") ? FailureKind::Memory
                                                                            : FailureKind::None;
}

StepFacts read_step(const JsonView& view) {
  StepFacts step;
  step.op = view.at("op").text();
  step.facts.type = view.optional_text("type");
  step.facts.options = view.optional_text("options");
  step.nested = view.flag("nested");
  return step;
}

ClaimsFile read_claims(const JsonView& view) {
  ClaimsFile claims;
  claims.path = view.at("file").text();
  claims.lines = texts_of(view.at("lines"));
  claims.numbers = view.at("numbers").map(
      [](const JsonView& number) { return static_cast<size_t>(number.integer(1, INT32_MAX)); });
  if (claims.numbers.size() != claims.lines.size()) view.fail("must have a number for each line");
  return claims;
}

Selection read_selection(const JsonView& run) {
  Selection selection;
  selection.paths = texts_of(run.at("paths"));
  selection.ops = texts_of(run.at("ops"));
  selection.filter = run.at("filter").text();
  selection.variations = run.flag("variations");
  selection.suite.special_values = run.flag("special_values");
  selection.quick = run.flag("quick");
  for (const auto& [key, choose] : {std::pair{"opset", &SuiteOptions::choose_op_set},
                                    std::pair{"precision", &SuiteOptions::choose_precision}}) {
    const auto given = run.find(key);
    if (!given) continue;
    const std::string& text = given->text();
    try {
      (selection.suite.*choose)(text);
    } catch (const std::runtime_error& error) {
      given->fail(fmt::format("cannot be read: {}", error.what()));
    }
  }
  const std::string& seed = run.at("seed").text();
  if (std::from_chars(seed.data(), seed.data() + seed.size(), selection.suite.seed).ec !=
      std::errc()) {
    run.at("seed").fail("is not a number");
  }
  if (const auto level = run.find("level")) {
    selection.feature_level = static_cast<int>(level->integer(1, kHighestFeatureLevel));
  }
  if (const auto shard = run.find("shard")) {
    selection.shard = Shard::parse(shard->text());
    if (!selection.shard) shard->fail("must be I/N, with I from 1 to N");
  }
  return selection;
}

}  // namespace

Json header_json(const RunRecord& record) {
  const Selection& selection = record.selection;
  Json run = {{"version", record.version},
              {"driver", secrets::hidden_driver(record.driver.driver)},
              {"driver_digest", record.driver_digest},
              {"driver_options", secrets::hidden_options(record.driver.options)},
              {"feature_level", record.run.driver.feature_level},
              {"all_rules", record.driver.all_rules},
              {"timeout", record.driver.timeout_seconds},
              {"retries", record.retries},
              {"require", as_set(record.required)},
              {"suite", record.suite_digest},
              {"precision", selection.suite.precision_text()},
              {"opset", selection.suite.op_set_text()},
              {"paths", selection.paths},
              {"ops", as_set(selection.ops)},
              {"filter", selection.filter},
              {"quick", selection.quick},
              {"variations", selection.variations},
              {"special_values", selection.suite.special_values},
              // As text, since many readers of JSON round a number past 2^53.
              {"seed", std::to_string(selection.suite.seed)},
              {"processors", record.processors}};
  if (const DriverBuild& build = record.build; !build.at_start.empty()) {
    run["driver_files"] = {{"at_start", build.at_start},
                           {"later", build.later},
                           {"data", build.data},
                           {"local", build.is_local}};
  }
  if (const ClaimsFile& claims = record.claims; claims.is_given()) {
    run["claims"] = {{"file", claims.path}, {"lines", claims.lines}, {"numbers", claims.numbers}};
  }
  if (record.is_patchwork) run["patchwork"] = true;
  if (selection.feature_level) run["level"] = *selection.feature_level;
  if (selection.shard) run["shard"] = selection.shard->text();
  return {{"format", kResultsFormat},
          {"driver", {{"name", record.run.driver.name}, {"version", record.run.driver.version}}},
          {"run", std::move(run)}};
}

RunRecord read_header(const Json& header) {
  const JsonView root(header);
  if (const int format = root.at("format").saturated_int(); format != kResultsFormat) {
    root.fail(fmt::format("its format is {}, and this nnconform reads format {}", format,
                          kResultsFormat));
  }
  if (root.flag("unfinished")) root.fail("the last run into this file did not finish");
  if (!root.find("run")) root.fail("it has no key 'run', so it is not from `nnconform run --json`");
  const JsonView run = root.at("run");
  RunRecord record;
  record.version = run.at("version").text();
  record.driver.driver = run.at("driver").text();
  record.driver.timeout_seconds = run.at("timeout").number();
  record.driver.all_rules = run.flag("all_rules");
  record.driver_digest = run.optional_text("driver_digest");
  record.selection = read_selection(run);
  record.suite_digest = run.at("suite").text();
  record.retries = run.at("retries").saturated_int();
  record.required = texts_of(run.at("require"));
  if (const auto claims = run.find("claims")) record.claims = read_claims(*claims);
  record.is_patchwork = run.flag("patchwork");
  record.processors = texts_of(run.at("processors"));
  if (record.processors.empty()) run.at("processors").fail("is empty");
  const JsonView options = run.at("driver_options");
  record.driver.options = texts_by_key(options, header["run"]["driver_options"]);
  if (const auto files = run.find("driver_files")) {
    record.build = read_build(*files, header["run"]["driver_files"]);
  }
  record.run.driver.name = root.at("driver").at("name").text();
  record.run.driver.version = root.at("driver").at("version").text();
  record.run.driver.feature_level = run.at("feature_level").saturated_int();
  return record;
}

Json saved_json(const Result& result) {
  const auto& [status, message, log, detail, failure] = result.verdict;
  Json json = Json::object();
  json["name"] = result.name;
  json["status"] = to_string(status);
  json["op"] = result.op;
  json["origin"] = result.origin;
  if (!result.facts.type.empty()) json["type"] = result.facts.type;
  if (failure.kind != FailureKind::None) json["kind"] = to_string(failure.kind);
  if (failure.size > 0) json["error"] = failure.size;
  if (!message.empty()) json["message"] = message;
  if (!log.empty()) json["log"] = log;
  if (!result.rerun.empty()) json["rerun"] = result.rerun;
  if (!detail.empty()) json["detail"] = parse_json(detail);
  if (result.flaky()) json["flaky"] = true;
  for (const Status attempt : result.attempts) json["attempts"].push_back(to_string(attempt));
  if (result.place.share) json["share"] = *result.place.share;
  if (!result.place.after.empty()) json["after"] = result.place.after;
  if (!result.place.nodes.empty()) json["nodes"] = result.place.nodes;
  json["batch"] = result.batch;
  if (!result.path.empty()) json["path"] = result.path;
  if (result.facts.level > 0) json["level"] = result.facts.level;
  if (!result.facts.options.empty()) json["options"] = result.facts.options;
  if (result.facts.optional) json["optional"] = true;
  if (result.processor > 0) json["processor"] = result.processor;
  if (result.elements) json["elements"] = *result.elements;
  for (const auto& [op, facts, nested] : result.steps) {
    json["steps"].push_back({{"op", op}, {"type", facts.type}, {"options", facts.options}});
    if (nested) json["steps"].back()["nested"] = true;
  }
  return json;
}

Result read_result(const Json& json) {
  const JsonView view(json);
  const auto read_status = [](const JsonView& name) { return name.choice<Status>(kStatusNames); };
  // Not one initializer: GCC 12 destroys a nested aggregate twice if a later member throws.
  Result result;
  result.name = view.at("name").text();
  result.op = view.optional_text("op");
  result.origin = view.optional_text("origin");
  result.path = view.optional_text("path");
  result.verdict.status = read_status(view.at("status"));
  result.verdict.message = view.optional_text("message");
  result.verdict.log = view.optional_text("log");
  const auto kind = view.find("kind");
  result.verdict.failure.kind =
      kind ? kind->choice<FailureKind>(kFailureKindNames) : kind_in_words(result.verdict);
  if (const auto size = view.find("error")) result.verdict.failure.size = size->number();
  result.facts.type = view.optional_text("type");
  result.facts.options = view.optional_text("options");
  result.facts.optional = view.flag("optional");
  result.rerun = view.optional_text("rerun");
  if (const auto share = view.find("share")) result.place.share = share->number();
  if (const auto after = view.find("after")) result.place.after = texts_of(*after);
  if (const auto nodes = view.find("nodes")) result.place.nodes = texts_of(*nodes);
  result.batch = count_at(view, "batch");
  result.processor = count_at(view, "processor");
  if (const auto level = view.find("level")) result.facts.level = level->saturated_int();
  if (const auto attempts = view.find("attempts")) {
    result.attempts = attempts->map(read_status);
    if (result.attempts.size() < 2 || result.attempts.front() != result.verdict.status ||
        !is_failure(result.verdict.status)) {
      attempts->fail("must be the failure in 'status', and then its retries");
    }
  }
  result.microseconds = static_cast<int64_t>(count_at(view, "microseconds"));
  if (view.find("elements")) result.elements = count_at(view, "elements");
  if (const auto steps = view.find("steps")) result.steps = steps->map(read_step);
  if (view.find("detail")) result.verdict.detail = dump_json(json["detail"]);
  return result;
}

std::optional<std::string> first_difference(const RunRecord& a, const std::string& a_place,
                                            const RunRecord& b, const std::string& b_place,
                                            std::initializer_list<const char*> ignored) {
  const auto settings_of = [&](const RunRecord& record) {
    // Through text, where bytes that are not UTF-8 become what a file holds.
    Json header = parse_json(dump_json(header_json(record)));
    Json& run = header["run"];
    run["driver name"] = header["driver"]["name"];
    run["driver version"] = header["driver"]["version"];
    for (const char* optional : {"level", "shard"}) run.emplace(optional, "not given");
    // The file may be moved, and its comments edited.
    run["claims"] = record.claims.lines;
    run.erase("patchwork");
    run.erase("processors");
    run.erase("driver_files");
    for (const char* key : ignored) run.erase(key);
    return run;
  };
  const Json first = settings_of(a);
  const Json second = settings_of(b);
  // It would explain any other difference.
  if (first["opset"] != second["opset"]) {
    return fmt::format("{} is of the op set {}, and {} of {}", a_place,
                       a.selection.suite.op_set_text(), b_place, b.selection.suite.op_set_text());
  }
  for (const auto& [key, value] : first.items()) {
    if (value == second[key]) continue;
    if (key == "suite") return fmt::format("the cases of {} are not those of {}", a_place, b_place);
    if (key == "claims")
      return fmt::format(
          "the claims of {} are not those of {}, so give both runs the same --claims", a_place,
          b_place);
    if (key == "driver_digest")
      return fmt::format("the driver of {} is another build than that of {}", a_place, b_place);
    return fmt::format("{} is {} in {} and {} in {}", key, dump_json(value), a_place,
                       dump_json(second[key]), b_place);
  }
  return std::nullopt;
}

}  // namespace nnconform
