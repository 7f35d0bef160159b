// Fuzzes the case reader, with the validator and the executor behind it.

#include <sstream>

#include "formats/case_file.h"
#include "formats/case_json.h"
#include "suite/fuzz/random_recipe.h"
#include "tests/fuzz/contract.h"
#include "tests/fuzz/mutator.h"
#include "tests/fuzz/targets/json_mutator.h"
#include "validator/validator.h"

namespace nnconform::contract {
namespace {

void check_case(const std::string& text) {
  Case test;
  try {
    test = parse_case(text);
  } catch (const FormatError&) {
    return;
  }
  check(test.model, inputs_of(test));
}

void check_file(const std::string& content) {
  std::istringstream stream(content);
  try {
    CaseFile file(stream,
                  content.size() % 2 == 0 ? CaseFile::Layout::Lines : CaseFile::Layout::Json);
    while (const auto next = file.next()) check_case(next->text);
  } catch (const FormatError&) {
    return;
  }
}

// Empty to leave it to libFuzzer.
std::string mutate_case_text(std::string_view text, Random& random) {
  if (one_in(4, random)) return "";
  try {
    if (one_in(3, random)) return mutate_json(text, random);
    Case test = parse_case(text, Purpose::ModelOnly);
    if (!validate(test.model).valid()) return "";
    mutate(test, random);
    return format_case(test);
  } catch (const FormatError&) {
    return "";
  }
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  check_file({data, data + size});
  return 0;
}

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t max_size,
                                          unsigned seed) {
  Random random(seed);
  return offer_mutant(mutate_case_text(std::string(data, data + size), random), data, size,
                      max_size);
}
// NOLINTEND(readability-identifier-naming)

}  // namespace nnconform::contract
