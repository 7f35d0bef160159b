#include "harness/output/output_kind.h"

#include <array>
#include <fstream>
#include <optional>
#include <set>

#include "formats/json/json_view.h"
#include "model/limits.h"

namespace nnconform {
namespace {

using Keys = std::set<std::string, std::less<>>;

// Nothing until the outermost keys that have been read so far settle it.
std::optional<OutputKind> kind_with_keys(const Keys& keys, bool are_all) {
  if (!keys.contains("format")) return std::nullopt;
  if (keys.contains("driver") && keys.contains("summary")) return OutputKind::Results;
  if (!are_all) return std::nullopt;
  if (keys.contains("driver") && keys.contains("run")) return OutputKind::Journal;
  if (keys == Keys{"format", "results"}) return OutputKind::Diagnostics;
  if (keys == Keys{"faults", "format", "summary"}) return OutputKind::Strength;
  return std::nullopt;
}

// By its keys, so that a file that another tool has laid out again is still known.
std::optional<OutputKind> kind_of_json(std::istream& file) {
  struct Settled : std::exception {};
  Keys keys;
  bool are_all = false;
  const auto note = [&](int depth, Json::parse_event_t event, const Json& parsed) {
    if (depth == 1 && event == Json::parse_event_t::key) keys.insert(parsed.get<std::string>());
    are_all = depth == 0 && event == Json::parse_event_t::object_end;
    if (are_all || depth > kMaxJsonNesting || kind_with_keys(keys, false)) throw Settled();
    return event != Json::parse_event_t::value && event != Json::parse_event_t::object_end;
  };
  try {
    [[maybe_unused]] const Json emptied = Json::parse(file, note);
  } catch (const Settled&) {
    return kind_with_keys(keys, are_all);
  } catch (const std::exception&) {
    return std::nullopt;
  }
  return std::nullopt;
}

std::string start_of(std::istream& file) {
  std::string start(4096, '\0');
  start.resize(file.read(start.data(), std::ssize(start)).gcount());
  std::erase(start, '\r');
  return start;
}

// Someone's own notes may well begin "## nnconform on".
bool is_our_markdown(std::string_view start) {
  const std::string_view heading = start.substr(0, start.find('\n'));
  if (start.starts_with("## nnconform scoreboard\n\nEach cell counts cases: ")) return true;
  if (!heading.starts_with("## nnconform on ")) return false;
  return heading.ends_with(": ✅ passed") || heading.ends_with(": ❌ failed") ||
         start.substr(heading.size()).starts_with("\n\nCases that differ: ");
}

}  // namespace

std::string_view describe_kind(OutputKind kind) {
  constexpr std::array<std::string_view, 7> kDescriptions = {"a results file",
                                                             "the output of `validate --json`",
                                                             "the output of `strength --json`",
                                                             "a run's journal",
                                                             "nnconform's JUnit report",
                                                             "nnconform's HTML report",
                                                             "nnconform's Markdown report"};
  return kDescriptions[static_cast<size_t>(kind)];
}

bool is_output_of_kind(const std::filesystem::path& path, OutputKind kind) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(path, ignored)) return false;
  std::ifstream file(path, std::ios::binary);
  switch (kind) {
    case OutputKind::Junit:
      return start_of(file).starts_with(
          "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"nnconform\" ");
    case OutputKind::Html: {
      const std::string start = start_of(file);
      return start.starts_with("<!doctype html>\n") &&
             start.find("<title>nnconform</title>\n<link rel=\"icon\" href=\"data:,\">") !=
                 std::string::npos;
    }
    case OutputKind::Markdown: return is_our_markdown(start_of(file));
    case OutputKind::Journal: {
      // A run that was killed may have left only a part of the first line.
      constexpr std::string_view kOpening = R"({"driver":{"name":)";
      const std::string start = start_of(file);
      if (!start.empty() && start.find('\n') == std::string::npos && file.eof() &&
          (start.starts_with(kOpening) || kOpening.starts_with(start))) {
        return true;
      }
      file.clear();
      return kind_of_json(file.seekg(0)) == kind;
    }
    default: return kind_of_json(file) == kind;
  }
}

}  // namespace nnconform
