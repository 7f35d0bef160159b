#include "harness/claims/claims_file.h"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "formats/json/text_input.h"
#include "harness/terms/filter.h"
#include "harness/terms/words.h"
#include "suite/common/letter_case.h"

namespace nnconform {
namespace {

// The value in a line such as "opset: onnx:17".
std::optional<std::string> setting_in(std::string_view line, std::string_view key) {
  const size_t colon = line.find(':');
  if (colon == std::string_view::npos || !same_ignoring_case(trimmed(line.substr(0, colon)), key))
    return std::nullopt;
  return std::string(trimmed(line.substr(colon + 1)));
}

void add_claims_line(ClaimsFile& file, std::string_view line, size_t number) {
  std::string text = fmt::to_string(fmt::join(split_words(line).words, " "));
  if (const auto format = setting_in(text, "format")) {
    if (format == "1") return;
    throw FormatError(fmt::format(
        "the format is '{}', and a claims file has format 1; is this a baseline?", *format));
  }
  if (text.empty()) return;
  file.lines.push_back(std::move(text));
  file.numbers.push_back(number);
}

// A number alone is a version of the op set that has versions.
void read_op_set(Claims& claims, std::string text) {
  if (claims.op_set != nullptr) throw FormatError("the op set is given twice");
  for (const OpSet* set : all_op_sets()) {
    if (set->versions && number_in(text)) text = fmt::format("{}:{}", set->name, text);
  }
  SuiteOptions suite;
  suite.choose_op_set(text);
  claims.op_set = suite.op_set;
  claims.version = suite.version;
}

Claim parse_claim(const std::string& line, std::string place) {
  std::vector<std::string> words = split_words(line).words;
  const std::string verb = words.empty() ? "" : lower_case(words.front());
  if (verb != "supported" && verb != "unsupported") {
    throw FormatError(fmt::format(
        "a line starts with 'supported', 'unsupported' or 'opset:', and not with '{}'", verb));
  }
  words.erase(words.begin());
  Claim claim{.place = std::move(place), .text = line, .supported = verb == "supported"};
  claim.selectors = selectors_in(std::move(words));
  check_selects_cases(claim.selectors.front());
  return claim;
}

}  // namespace

ClaimsFile read_claims_file(const std::string& path) {
  ClaimsFile file{.path = path};
  std::string place = path;
  try {
    const std::string text = read_text_file(path);
    size_t number = 0;
    for (const std::string_view line : split_at('\n', text)) {
      place = fmt::format("{}:{}", path, ++number);
      add_claims_line(file, line, number);
    }
  } catch (const FormatError& error) {
    throw FormatError(place + ": " + error.what());
  }
  return file;
}

Claims parse_claims(const ClaimsFile& file) {
  Claims claims{.reach = Claims::Reach::Model};
  for (size_t position = 0; position < file.lines.size(); ++position) {
    const std::string& line = file.lines[position];
    const std::string place = fmt::format("{}:{}", file.path, file.numbers[position]);
    try {
      if (const auto op_set = setting_in(line, "opset")) {
        read_op_set(claims, *op_set);
      } else {
        claims.all.push_back(parse_claim(line, place));
      }
    } catch (const std::runtime_error& error) {
      throw FormatError(place + ": " + error.what());
    }
  }
  if (file.is_given() && std::ranges::none_of(claims.all, &Claim::supported)) {
    throw FormatError(file.path + ": claims nothing; add a line such as 'supported type=float32'");
  }
  return claims;
}

}  // namespace nnconform
