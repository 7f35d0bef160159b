#include <unordered_map>

#include <fmt/format.h>

#include "harness/report/cause_line.h"
#include "harness/report/escape.h"
#include "harness/report/formats.h"
#include "harness/report/summary.h"

namespace nnconform::reports {
namespace {

// Most results share their op, origin and message with many others, so each text is stored once.
class TextPool {
 public:
  TextPool() { add(""); }

  size_t add(const std::string& text) {
    const auto [found, fresh] = positions_.try_emplace(text, texts_.size());
    if (fresh) texts_.push_back(text);
    return found->second;
  }

  Json take() && { return std::move(texts_); }

 private:
  std::unordered_map<std::string, size_t> positions_;
  Json texts_ = Json::array();
};

void make_visible(Json& json) {
  if (json.is_string()) json = visible(json.get_ref<const std::string&>());
  if (!json.is_structured()) return;
  for (Json& item : json) make_visible(item);
}

// The page parses a detail only when it is shown.
std::string detail_text(const Entry& entry) {
  if (entry.detail == nullptr) return "";
  Json detail = *entry.detail;
  make_visible(detail);
  if (detail.contains("lowered")) detail["lowered"] = visible_lines(lowered_model(entry));
  return dump_json(detail);
}

std::string place_text(const ModelPlace& place) {
  if (!place.share && place.after.empty() && place.nodes.empty()) return "";
  Json json = {{"after", place.after}, {"nodes", place.nodes}};
  if (place.share) json["share"] = *place.share;
  make_visible(json);
  return dump_json(json);
}

// The positions of an entry's texts, in the order of FIELDS in page/results.js.
Json page_row(const Entry& entry, TextPool& pool) {
  const std::array<std::string, 18> texts = {
      visible(entry.name),
      std::string(nnconform::to_string(entry.status)),
      visible(entry.op),
      visible(entry.type),
      visible(entry.origin),
      visible_lines(entry.message),
      visible(entry.rerun),
      detail_text(entry),
      visible_lines(entry.log),
      std::string(kOutcomeNames[static_cast<size_t>(entry.outcome)]),
      std::string(entry.expected),
      visible_lines(entry.reason),
      visible(entry.link),
      std::string(entry.flaky ? "flaky" : ""),
      entry.attempts,
      place_text(entry.place),
      entry.group ? std::to_string(*entry.group + 1) : "",
      visible(cause_line(entry.status, entry.kind, entry.message, entry.log))};
  size_t used = texts.size();
  while (texts[used - 1].empty()) --used;
  Json row = Json::array();
  for (size_t i = 0; i < used; ++i) row.push_back(pool.add(texts[i]));
  return row;
}

Json page_group(const Group& group) {
  const Entry& smallest = group.smallest;
  std::string_view cause =
      cause_line(smallest.status, smallest.kind, smallest.message, smallest.log);
  if (cause.empty() && smallest.status == Status::Crash)
    cause = smallest.message.substr(0, smallest.message.find('\n'));
  return {
      {"ops", ops_text(group)}, {"size", size_text(group)},       {"condition", group.condition},
      {"cause", cause},         {"smallest", smallest.name},      {"rerun", smallest.rerun},
      {"save", group.save},     {"reproducer", group.reproducer}, {"baseline", group.baseline}};
}

Json page_run(const Document& document, size_t position, TextPool& pool) {
  Json run = {{"letter", run_letter(position)},
              {"driver", document.driver},
              {"source", document.source},
              {"opset", document.op_set},
              {"precision", document.precision},
              {"selection", document.selection},
              {"baseline", document.baseline.value_or("")},
              {"passed", passed(document)},
              {"counts", counts_text(document)},
              {"problem", run_problem(document)},
              {"errors", document.errors},
              {"claims", Json::array()},
              {"groups", Json::array()},
              {"stale", Json::array()}};
  for (const auto& [place, text, outcome] : document.claims) {
    run["claims"].push_back(fmt::format("{}: {}: {}", place, text, outcome));
  }
  for (const Group& group : document.groups) run["groups"].push_back(page_group(group));
  for (const auto& [text, reason, link] : document.stale) {
    run["stale"].push_back({{"text", text}, {"reason", reason}, {"link", link}});
  }
  make_visible(run);
  Json& rows = run["rows"] = Json::array();
  for (const Entry& entry : document.entries) rows.push_back(page_row(entry, pool));
  return run;
}

// With no '<', nothing in the data can end its <script> element or open a comment.
void append_script_data(std::string& page, const Json& data) {
  for (const char c : dump_json(data)) {
    if (c == '<') {
      page += "\\u003c";
    } else {
      page += c;
    }
  }
}

}  // namespace

std::string as_html(std::span<const Document> documents) {
  TextPool pool;
  Json data = {{"runs", Json::array()}};
  std::string summary;
  for (size_t run = 0; run < documents.size(); ++run) {
    const Document& document = documents[run];
    data["runs"].push_back(page_run(document, run, pool));
    summary += fmt::format("<p>{} {}: {}. {}</p>", escape_xml(document.driver),
                           passed(document) ? "passed" : "failed", counts_text(document),
                           escape_xml(document.selection));
  }
  data["texts"] = std::move(pool).take();
  return filled_page(page_template(), summary, data);
}

std::string filled_page(std::string_view page_text, std::string_view summary, const Json& data) {
  constexpr std::string_view kSummaryMark = "{{summary}}";
  constexpr std::string_view kDataMark = "{{data}}";
  std::string_view rest = page_text;
  std::string page;
  const auto copy_up_to = [&](std::string_view mark) {
    const size_t at = rest.find(mark);
    page += rest.substr(0, at);
    rest.remove_prefix(at + mark.size());
  };
  copy_up_to(kSummaryMark);
  page += summary;
  copy_up_to(kDataMark);
  append_script_data(page, data);
  page += rest.substr(0, rest.find_last_not_of('\n') + 1);
  return page;
}

}  // namespace nnconform::reports
