#include "suite/cases/suite_options.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <stdexcept>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "suite/common/letter_case.h"

namespace nnconform {
namespace {

struct NamedPrecision {
  std::string_view name;
  Element element;
};

constexpr auto kPrecisions = std::to_array<NamedPrecision>({{"fp32", Element::Float32},
                                                            {"tf32", Element::Tfloat32},
                                                            {"fp16", Element::Float16},
                                                            {"bf16", Element::Bfloat16}});

}  // namespace

std::string SuiteOptions::op_set_text() const {
  return version == 0 ? std::string(op_set->name) : fmt::format("{}:{}", op_set->name, version);
}

void SuiteOptions::choose_op_set(std::string_view text) {
  const size_t colon = text.find(':');
  const OpSet* named = find_op_set(lower_case(text.substr(0, colon)));
  if (named == nullptr) {
    std::vector<std::string_view> names;
    for (const OpSet* set : all_op_sets()) names.push_back(set->name);
    throw std::runtime_error(
        fmt::format("there is no op set '{}'; there are {}", text, fmt::join(names, " and ")));
  }
  op_set = named;
  version = 0;
  if (colon == std::string_view::npos) return;
  if (!named->versions) throw std::runtime_error(fmt::format("{} has no versions", named->name));
  const std::string_view number = text.substr(colon + 1);
  const char* end = std::to_address(number.end());
  if (std::from_chars(std::to_address(number.begin()), end, version).ptr != end ||
      !named->versions->contain(version)) {
    throw std::runtime_error(fmt::format("the version of {} is '{}', must be from {} to {}",
                                         named->name, number, named->versions->since,
                                         named->versions->until));
  }
}

std::string_view SuiteOptions::precision_text() const {
  return std::ranges::find(kPrecisions, precision, &NamedPrecision::element)->name;
}

void SuiteOptions::choose_precision(std::string_view text) {
  const auto* found = std::ranges::find(kPrecisions, lower_case(text), &NamedPrecision::name);
  if (found == kPrecisions.end()) {
    throw std::runtime_error(
        fmt::format("there is no precision '{}'; there are fp32, tf32, fp16 and bf16", text));
  }
  precision = found->element;
}

std::string SuiteOptions::precision_argument() const {
  return precision == Element::Float32 ? "" : fmt::format(" --precision {}", precision_text());
}

std::vector<int> versions_to_test(const OpTable& table, const SuiteOptions& options) {
  if (options.version != 0 && table.domain.empty()) {
    return table.version_at(options.version) ? std::vector{options.version} : std::vector<int>();
  }
  std::vector<int> stated;
  for (const int version : table.versions) {
    if (table.version_at(table.stated_for(version)) == version)
      stated.push_back(table.stated_for(version));
  }
  return stated;
}

std::string case_prefix(const OpTable& table, int stated_version) {
  const int version = table.version_at(stated_version).value();
  return version == 0 ? lower_case(table.name)
                      : fmt::format("{}-{}", lower_case(table.name), version);
}

}  // namespace nnconform
