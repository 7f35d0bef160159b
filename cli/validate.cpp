#include <fmt/core.h>

#include "cli/commands.h"
#include "formats/json/json_view.h"
#include "harness/output/report_file.h"
#include "harness/output/text.h"
#include "validator/validator.h"

namespace nnconform::cli {
namespace {

Json to_json(const Case& test, const Validation& validation) {
  Json json = {{"name", test.name}, {"valid", validation.valid()}, {"diagnostics", Json::array()}};
  if (validation.valid()) json["feature_level"] = validation.feature_level;
  for (const Diagnostic& diagnostic : validation.diagnostics) {
    json["diagnostics"].push_back({{"severity", to_string(diagnostic.severity)},
                                   {"rule", diagnostic.rule},
                                   {"message", diagnostic.message}});
  }
  return json;
}

}  // namespace

int validate(const Options& options) {
  const ReportFile report(options.json);
  Json results = Json::array();
  size_t valid = 0;
  size_t invalid = 0;
  Selection selection = options.selection;
  selection.purpose = Purpose::ModelOnly;
  const int status = for_each_case(selection, [&](const Case& test) {
    const Validation validation = nnconform::validate(test.model);
    ++(validation.valid() ? valid : invalid);
    for (const Diagnostic& diagnostic : validation.diagnostics) {
      fmt::print("{}\n", printable(test.origin + ": " + to_string(diagnostic)));
    }
    if (options.verbose && validation.valid()) {
      fmt::print("{}: valid at feature level {}\n", printable(test.origin),
                 validation.feature_level);
    }
    if (report.wanted()) results.push_back(to_json(test, validation));
  });
  fmt::print("{} valid, {} invalid\n", valid, invalid);
  if (report.wanted()) {
    report.write(dump_json({{"format", kReportFormat}, {"results", std::move(results)}}, 1));
  }
  return std::max(status, invalid > 0 ? kSomethingFailed : kAllIsWell);
}

}  // namespace nnconform::cli
