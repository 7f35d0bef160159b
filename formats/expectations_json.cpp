#include "formats/expectations_json.h"

#include <array>
#include <cmath>

#include "formats/case_json.h"

namespace nnconform {
namespace {

constexpr std::array<std::string_view, 4> kExpectations = {"pass", "invalid", "error", "valid"};
constexpr auto kProcedures = std::to_array<std::string_view>(
    {"once", "twice", "short_output", "concurrent", "reruns", "two_models"});

using ToleranceField = std::optional<double> ToleranceOverride::*;
constexpr std::array<std::pair<const char*, ToleranceField>, 4> kToleranceFields = {{
    {"atol", &ToleranceOverride::atol},
    {"rtol", &ToleranceOverride::rtol},
    {"steps", &ToleranceOverride::steps},
    {"distribution", &ToleranceOverride::distribution},
}};

}  // namespace

double read_allowance(const JsonView& json) {
  const double value = json.number();
  if (!std::isfinite(value) || value < 0) json.fail("must be finite and not negative");
  return value;
}

void check_case_format(const JsonView& json) {
  if (const auto format = json.find("format"); format && format->integer(1, INT32_MAX) > 1) {
    format->fail("this nnconform reads case format " + std::to_string(kCaseFormat) +
                 " only; a newer one is needed");
  }
}

void read_expectations(const JsonView& json, Case& test) {
  if (const auto expect = json.find("expect")) {
    test.expect = expect->choice<Expectation>(kExpectations);
  }
  if (const auto level = json.find("feature_level")) {
    test.feature_level = static_cast<int>(level->integer(1, kHighestFeatureLevel));
  }
  if (const auto tolerance = json.find("tolerance")) {
    tolerance->allow_keys({"atol", "rtol", "steps", "distribution"});
    for (const auto& [key, field] : kToleranceFields) {
      if (const auto value = tolerance->find(key)) test.tolerance.*field = read_allowance(*value);
    }
  }
  if (const auto extras = json.find("x_nnconform")) {
    test.op = extras->optional_text("op");
    test.unsupported = extras->optional_text("unsupported");
    test.rule = extras->optional_text("rule");
    test.optional_rule = extras->flag("optional_rule");
    if (const auto since = extras->find("since")) {
      test.since = static_cast<int>(since->integer(1, kHighestFeatureLevel));
    }
    if (const auto procedure = extras->find("procedure")) {
      test.procedure = procedure->choice<Procedure>(kProcedures);
    }
  }
}

void write_expectations(const Case& test, Json& json) {
  json["format"] = kCaseFormat;
  json["name"] = test.name;
  json["expect"] = kExpectations[static_cast<size_t>(test.expect)];
  if (test.feature_level) json["feature_level"] = *test.feature_level;
  for (const auto& [key, field] : kToleranceFields) {
    if (const auto value = test.tolerance.*field) json["tolerance"][key] = *value;
  }
  if (!test.op.empty()) json["x_nnconform"]["op"] = test.op;
  if (!test.unsupported.empty()) json["x_nnconform"]["unsupported"] = test.unsupported;
  if (!test.rule.empty()) json["x_nnconform"]["rule"] = test.rule;
  if (test.optional_rule) json["x_nnconform"]["optional_rule"] = true;
  if (test.since > 1) json["x_nnconform"]["since"] = test.since;
  if (test.procedure != Procedure::Once) {
    json["x_nnconform"]["procedure"] = kProcedures[static_cast<size_t>(test.procedure)];
  }
}

}  // namespace nnconform
