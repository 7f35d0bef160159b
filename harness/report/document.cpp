#include "harness/report/document.h"

#include <climits>
#include <unordered_map>

#include <fmt/format.h>

#include "harness/report/selection.h"
#include "model/op_set.h"

namespace nnconform::reports {
namespace {

constexpr int kNewestFormat = 1;
constexpr int kDeepestDetail = 8;

std::string_view text_at(const JsonView& object, std::string_view key) {
  const auto found = object.find(key);
  return found ? std::string_view(found->text()) : std::string_view();
}

template <class Visit>
void for_each_item(const JsonView& object, std::string_view key, Visit visit) {
  const auto list = object.find(key);
  for (size_t i = 0; list && i < list->size(); ++i) visit((*list)[i]);
}

bool nests_within(const Json& json, int depth) {
  if (!json.is_structured()) return true;
  return depth > 0 && std::all_of(json.begin(), json.end(),
                                  [&](const Json& item) { return nests_within(item, depth - 1); });
}

// The renderers and the page's script rely on this shape.
void check_detail(const JsonView& detail) {
  const auto check_text = [](const JsonView& item) { item.text(); };
  for_each_item(detail, "operations", [](const JsonView& operation) {
    operation.at("op").text();
    operation.at("operands").size();
    for_each_item(operation, "operands", [](const JsonView& operand) {
      for (const char* key : {"name", "value"}) operand.at(key).text();
    });
  });
  text_at(detail, "lowered");
  if (const auto behind = detail.find("behind")) {
    behind->at("element").text();
    behind->at("inputs").size();
    for_each_item(*behind, "inputs", check_text);
  }
  for_each_item(detail, "maps", [&](const JsonView& map) {
    for (const char* key : {"shape", "rows", "axes", "first"}) map.at(key).size();
    map.at("output").integer(0, INT_MAX);
    map.at("row_axes").integer(0, static_cast<int64_t>(map.at("shape").size()));
    for_each_item(map, "shape", [](const JsonView& extent) { extent.integer(1, UINT_MAX); });
    for_each_item(map, "rows", check_text);
    for_each_item(map, "axes", check_text);
    for_each_item(map, "first", [](const JsonView& element) {
      for (const char* key : {"index", "expected", "actual", "allowed"}) element.at(key).text();
    });
  });
}

void read_outcome(Entry& entry, const JsonView& view, const JsonView& root) {
  const auto outcome = view.find("gate");
  if (!outcome) return;
  entry.outcome = outcome->choice<Outcome>(kOutcomeNames);
  const auto position = view.find("entry");
  if (!position) return;
  const JsonView lines = root.at("gate").at("entries");
  const JsonView line = lines[position->integer(0, static_cast<int64_t>(lines.size()) - 1)];
  entry.expected = text_at(line, line.find("expects") ? "expects" : "status");
  entry.reason = text_at(line, "reason");
  entry.link = text_at(line, "link");
}

Entry read_entry(const JsonView& view, const Json& json, std::string_view name) {
  Entry entry{.name = name,
              .status = view.at("status").choice<Status>(kStatusNames),
              .kind = text_at(view, "kind"),
              .op = text_at(view, "op"),
              .type = text_at(view, "type"),
              .origin = text_at(view, "origin"),
              .message = text_at(view, "message"),
              .log = text_at(view, "log"),
              .rerun = text_at(view, "rerun"),
              .flaky = view.flag("flaky")};
  entry.waived = view.flag("optional") && entry.status == Status::Unsupported;
  if (const auto detail = view.find("detail")) {
    entry.detail = &json.at("detail");
    if (!nests_within(*entry.detail, kDeepestDetail)) detail->fail("is nested too deeply");
    check_detail(*detail);
  }
  for_each_item(view, "attempts", [&](const JsonView& attempt) {
    entry.attempts.append(entry.attempts.empty() ? "" : ", ")
        .append(nnconform::to_string(attempt.choice<Status>(kStatusNames)));
  });
  if (const auto share = view.find("share")) entry.place.share = share->number();
  for_each_item(view, "after",
                [&](const JsonView& name) { entry.place.after.push_back(name.text()); });
  for_each_item(view, "nodes",
                [&](const JsonView& name) { entry.place.nodes.push_back(name.text()); });
  entry.flaky = entry.flaky || !entry.attempts.empty();
  return entry;
}

void read_entries(Document& document, const JsonView& root, const Json& json) {
  const JsonView results = root.at("results");
  std::unordered_map<std::string_view, size_t> positions(results.size());
  // A script that adds or drops results may not know of their times.
  auto times = root.find("microseconds");
  if (times && times->size() != results.size()) times.reset();
  document.entries.reserve(results.size());
  for (size_t i = 0; i < results.size(); ++i) {
    Entry& entry = document.entries.emplace_back(
        read_entry(results[i], json.at("results")[i], results[i].at("name").text()));
    if (times) entry.microseconds = (*times)[i].integer(0, int64_t{1} << 53);
    read_outcome(entry, results[i], root);
    document.tally.add(entry.status);
    if (const auto [first, fresh] = positions.emplace(entry.name, i); !fresh) {
      results[i].fail(fmt::format("has the same name as results[{}]", first->second));
    }
  }
}

std::vector<std::string_view> texts_at(const JsonView& object, std::string_view key) {
  std::vector<std::string_view> texts;
  for_each_item(object, key, [&](const JsonView& item) { texts.emplace_back(item.text()); });
  return texts;
}

std::vector<Group> groups_in(const JsonView& list, const Json& json) {
  std::vector<Group> groups(list.size());
  for (size_t i = 0; i < groups.size(); ++i) {
    const JsonView view = list[i];
    Group& group = groups[i];
    group.ops = texts_at(view, "ops");
    group.condition = text_at(view, "condition");
    group.cases = texts_at(view, "cases");
    if (group.cases.empty()) view.fail("has no cases");
    const auto smallest = view.find("smallest");
    group.smallest = read_entry(
        view, json[i], smallest ? std::string_view(smallest->text()) : group.cases.front());
    group.shrunk = view.flag("shrunk");
    if (const auto count = view.find("input_elements"))
      group.input_elements = count->integer(0, int64_t{1} << 53);
    group.operations = texts_at(view, "operations");
    group.save = text_at(view, "save");
    group.reproducer = text_at(view, "reproducer");
    group.baseline = texts_at(view, "baseline");
  }
  return groups;
}

void read_gate(Document& document, const JsonView& gate) {
  document.baseline = text_at(gate, "baseline");
  document.strict = gate.flag("strict");
  for_each_item(gate, "entries", [&](const JsonView& stale) {
    if (!stale.flag("stale")) return;
    const auto line = stale.find("line");
    const std::string place = line ? fmt::format("line {}: ", line->integer(0, INT_MAX)) : "";
    document.stale.push_back(
        {place + stale.at("text").text(), text_at(stale, "reason"), text_at(stale, "link")});
  });
}

std::string options_text(const JsonView& run) {
  std::string text;
  const auto options = run.find("driver_options");
  if (!options) return text;
  for (const std::string_view key : options->keys()) {
    text += fmt::format("{}{}={}", text.empty() ? "" : " ", key, options->at(key).text());
  }
  return text;
}

}  // namespace

Document read_document(const Json& json) {
  const JsonView root(json);
  if (const int64_t format = root.at("format").integer(1, INT_MAX); format > kNewestFormat) {
    root.at("format").fail(fmt::format("is {}, and this nnconform reads format {}; use a newer one",
                                       format, kNewestFormat));
  }
  const auto driver = root.find("driver");
  if (!driver) root.fail("the key 'driver' is missing, so these are not the results of a run");
  Document document{.driver = driver->at("name").text()};
  if (const std::string_view version = text_at(*driver, "version"); !version.empty()) {
    document.driver.append(" ").append(version);
  }
  read_entries(document, root, json);
  for_each_item(root, "errors",
                [&](const JsonView& error) { document.errors.emplace_back(error.text()); });
  if (const auto gate = root.find("gate")) read_gate(document, *gate);
  const auto run = root.find("run");
  if (run) document.shard = text_at(*run, "shard");
  if (run) document.options = options_text(*run);
  const std::string_view op_set = text_at(run ? *run : root, "opset");
  if (op_set != kNnapi.name) document.op_set = op_set;
  const std::string_view precision = text_at(run ? *run : root, "precision");
  if (precision != "fp32") document.precision = precision;
  document.selection = selection_text(root);
  document.partial = root.flag("partial");
  for_each_item(root, "claims", [&](const JsonView& claim) {
    document.claims.push_back(
        {text_at(claim, "place"), text_at(claim, "text"), text_at(claim, "outcome")});
  });
  if (const auto groups = root.find("groups")) document.groups = groups_in(*groups, json["groups"]);
  link_groups(document);
  if (const auto status = root.find("exit_status")) document.exit_status = status->integer(0, 255);
  return document;
}

std::vector<Group> read_groups(const Json& groups) { return groups_in(JsonView(groups), groups); }

void link_groups(Document& document) {
  std::unordered_map<std::string_view, size_t> positions;
  for (size_t i = 0; i < document.groups.size(); ++i) {
    for (const std::string_view name : document.groups[i].cases) positions.emplace(name, i);
  }
  for (Entry& entry : document.entries) {
    const auto found = positions.find(entry.name);
    if (found == positions.end()) continue;
    entry.group = found->second;
    Group& group = document.groups[found->second];
    // The entry also has what the baseline says of it.
    if (group.reproducer.empty() && group.smallest.name == entry.name) group.smallest = entry;
  }
}

std::vector<std::string> behind_lines(const Entry& entry) {
  const auto behind =
      entry.detail == nullptr ? std::nullopt : JsonView(*entry.detail).find("behind");
  if (!behind) return {};
  std::vector<std::string> lines = {behind->at("element").text() + " comes from:"};
  for_each_item(*behind, "inputs",
                [&](const JsonView& input) { lines.push_back("  " + input.text()); });
  return lines;
}

std::string_view lowered_model(const Entry& entry) {
  return entry.detail == nullptr ? std::string_view() : text_at(JsonView(*entry.detail), "lowered");
}

std::vector<std::string> parameter_lines(const Entry& entry) {
  std::vector<std::string> lines;
  if (entry.detail == nullptr) return lines;
  for_each_item(JsonView(*entry.detail), "operations", [&](const JsonView& operation) {
    lines.push_back(operation.at("op").text());
    for_each_item(operation, "operands", [&](const JsonView& operand) {
      lines.push_back("  " + operand.at("name").text() + " = " + operand.at("value").text());
    });
  });
  return lines;
}

}  // namespace nnconform::reports
