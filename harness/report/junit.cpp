#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "harness/report/escape.h"
#include "harness/report/formats.h"
#include "harness/report/summary.h"

namespace nnconform::reports {
namespace {

enum class JunitResult : uint8_t { Passed, Failure, Error, Skipped };

constexpr std::array<std::string_view, 4> kJunitTags = {"", "failure", "error", "skipped"};

struct JunitCase {
  std::string_view name;
  JunitResult result = JunitResult::Passed;
  std::string_view type;
  std::string message;  // One line.
  std::string text;
  std::string_view log;
  int64_t microseconds = 0;
};

// Of a suite, to the millisecond as Maven writes it, whose format Jenkins' xUnit schema follows.
std::string seconds_text(int64_t microseconds) {
  return fmt::format("{:.3f}", static_cast<double>(microseconds) / 1e6);
}

struct JunitCounts {
  std::array<size_t, kJunitTags.size()> results{};
  int64_t microseconds = 0;

  void add(const JunitCase& test) {
    ++results[static_cast<size_t>(test.result)];
    microseconds += test.microseconds;
  }

  size_t skipped() const { return results[static_cast<size_t>(JunitResult::Skipped)]; }

  // Without `skipped`, which that schema allows on a suite alone.
  std::string attributes() const {
    const auto [passes, failures, errors, skips] = results;
    return fmt::format(R"(tests="{}" failures="{}" errors="{}" time="{}")",
                       passes + failures + errors + skips, failures, errors,
                       seconds_text(microseconds));
  }
};

using JunitSuites = std::map<std::string, std::vector<JunitCase>>;

std::string reason_and_link(std::string_view reason, std::string_view link) {
  return fmt::format("{}{}{}{}", reason.empty() ? "" : ": ", reason, link.empty() ? "" : " ", link);
}

JunitResult junit_result(const Entry& entry, bool strict) {
  if (entry.fails_the_run()) {
    const bool lost = entry.status == Status::Crash || entry.status == Status::Timeout;
    return lost ? JunitResult::Error : JunitResult::Failure;
  }
  if (strict && entry.fails_if_strict()) return JunitResult::Failure;
  return entry.status == Status::Pass ? JunitResult::Passed : JunitResult::Skipped;
}

// Empty unless the baseline or the retries have something to say.
std::string junit_note(const Entry& entry) {
  constexpr std::array<std::string_view, kOutcomeNames.size()> kLabels = {
      "", "regression: ", "expected failure: ", "unexpected pass: ", "changed: "};
  if (entry.outcome == Outcome::None && !entry.flaky) return "";
  const bool declined = entry.outcome == Outcome::Expected && !is_failure(entry.status);
  return fmt::format("{}{}{}", declined ? "" : kLabels[static_cast<size_t>(entry.outcome)],
                     status_text(entry), reason_and_link(entry.reason, entry.link));
}

JunitCase junit_case(const Entry& entry, const Document& document) {
  JunitCase test{.name = entry.name,
                 .result = junit_result(entry, document.strict),
                 .type = nnconform::to_string(entry.status),
                 .log = entry.log,
                 .microseconds = entry.microseconds};
  const auto add_line = [&](std::string_view start, std::string_view line) {
    if (!line.empty()) test.text.append(start).append(line).append("\n");
  };
  const std::string note = junit_note(entry);
  add_line("", note);
  add_line("", entry.message);
  test.message = note.empty() ? fmt::to_string(fmt::join(key_lines(entry), " | "))
                              : note.substr(0, note.find('\n'));
  if (entry.rerun.empty() && entry.detail == nullptr) return test;
  for (const std::string& line : behind_lines(entry)) add_line("", line);
  if (entry.group) {
    add_line(fmt::format("group {}: ", *entry.group + 1), document.groups[*entry.group].condition);
  }
  add_line("from: ", entry.origin);
  for (const std::string& line : parameter_lines(entry)) add_line("", line);
  add_line("the engine got:\n", lowered_model(entry));
  add_line("rerun: ", entry.rerun);
  return test;
}

// What is wrong with the run as a whole becomes a test too, or a CI page would show all green.
void add_run_cases(JunitSuites& suites, const Document& document) {
  const auto add = [&](std::string_view name, JunitResult result, std::string_view type,
                       const std::string& message) {
    suites["nnconform"].push_back({name, result, type, message, message});
  };
  for (const std::string_view error : document.errors) {
    add(error, JunitResult::Error, "error", std::string(error));
  }
  for (const StaleEntry& stale : document.stale) {
    add(stale.text, document.strict ? JunitResult::Failure : JunitResult::Skipped, "stale",
        "stale baseline entry" + reason_and_link(stale.reason, stale.link));
  }
  if (const std::string problem = run_problem(document); !problem.empty()) {
    add("run", JunitResult::Error, "error", problem);
  }
  const bool red = std::any_of(suites.begin(), suites.end(), [](const auto& suite) {
    return std::any_of(suite.second.begin(), suite.second.end(), [](const JunitCase& test) {
      return test.result == JunitResult::Failure || test.result == JunitResult::Error;
    });
  });
  if (!red && !passed(document)) {
    add("run", JunitResult::Failure, "fail", "The run failed: " + counts_text(document));
  }
}

std::string junit_xml(const JunitCase& test, const std::string& suite) {
  std::string inside;
  if (test.result != JunitResult::Passed) {
    inside = fmt::format(R"(<{0} type="{1}" message="{2}">{3}</{0}>)",
                         kJunitTags[static_cast<size_t>(test.result)], test.type,
                         escape_xml(test.message.empty() ? test.type : test.message),
                         test.text == test.message + "\n" ? "" : escape_xml(test.text));
  } else if (!test.text.empty()) {
    inside = "<system-out>" + escape_xml(test.text) + "</system-out>";
  }
  if (!test.log.empty()) inside += "<system-err>" + escape_xml(test.log) + "</system-err>";
  return fmt::format("    <testcase classname=\"{}\" name=\"{}\" time=\"{:.6f}\"{}\n", suite,
                     escape_xml(visible(test.name)), static_cast<double>(test.microseconds) / 1e6,
                     inside.empty() ? "/>" : ">" + inside + "</testcase>");
}

std::string properties_xml(const Document& document) {
  std::string xml;
  const auto add = [&](std::string_view name, std::string_view value) {
    if (!value.empty())
      xml += fmt::format(R"(<property name="{}" value="{}"/>)", name, escape_xml(value));
  };
  add("driver", document.driver);
  add("selected", document.selection);
  add("precision", document.precision);
  return "<properties>" + xml + "</properties>";
}

}  // namespace

std::string as_junit(std::span<const Document> documents) {
  std::string xml;
  JunitCounts total;
  for (size_t run = 0; run < documents.size(); ++run) {
    const Document& document = documents[run];
    // Pages that are never written cost nothing, and growing would hold the text twice.
    xml.reserve(xml.size() + 1024 * document.entries.size());
    JunitSuites suites;
    for (const Entry& entry : document.entries) {
      suites[std::string(entry.op.empty() ? "cases" : entry.op)].push_back(
          junit_case(entry, document));
    }
    add_run_cases(suites, document);
    for (const auto& [op, tests] : suites) {
      const std::string suite =
          (documents.size() > 1 ? run_letter(run) + "." : "") + escape_xml(op);
      JunitCounts counts;
      for (const JunitCase& test : tests) {
        counts.add(test);
        total.add(test);
      }
      xml += fmt::format("  <testsuite name=\"{}\" {} skipped=\"{}\">\n    {}\n", suite,
                         counts.attributes(), counts.skipped(), properties_xml(document));
      for (const JunitCase& test : tests) xml += junit_xml(test, suite);
      xml += "  </testsuite>\n";
    }
  }
  // In place: with many failures, each copy of the text takes tens of megabytes.
  xml.insert(0,
             fmt::format(
                 "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"nnconform\" {}>\n",
                 total.attributes()));
  xml += "</testsuites>";
  return xml;
}

}  // namespace nnconform::reports
