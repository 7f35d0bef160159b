#include "tests/fuzz/targets/json_mutator.h"

#include <array>

#include "formats/json/json_view.h"
#include "tests/fuzz/extremes.h"

namespace nnconform::contract {
namespace {

void collect_values(Json& value, std::vector<Json*>& all) {
  all.push_back(&value);
  if (!value.is_structured()) return;
  // Long lists of data would crowd out everything else.
  constexpr int kMostNumbers = 4;
  int numbers = 0;
  for (Json& item : value) {
    if (!item.is_number() || numbers++ < kMostNumbers || value.is_object()) {
      collect_values(item, all);
    }
  }
}

Json odd_value(Random& random) {
  constexpr auto kTexts = std::to_array<std::string_view>(
      {"null", "true", "[]", "{}", "[[]]", R"("")", R"("nan")", R"("-inf")", "0.5", "1e308", "-0.0",
       "4294967295", "4294967296", "9223372036854775807", "9223372036854775808",
       "-9223372036854775808", "18446744073709551615", "1e19"});
  return parse_json(pick_from(kTexts, random));
}

void change_length(Json& list, Random& random) {
  const auto item = std::next(list.begin(), random.between(0, std::ssize(list) - 1));
  if (list.is_array() && one_in(2, random)) {
    list.push_back(Json(*item));
  } else {
    list.erase(item);
  }
}

}  // namespace

std::string mutate_json(std::string_view text, Random& random) {
  Json document = parse_json(text);
  std::vector<Json*> values;
  collect_values(document, values);
  Json& value = *pick_from(values, random);
  if (one_in(6, random)) {
    value = odd_value(random);
  } else if (value.is_number()) {
    const double old = std::clamp(value.get<double>(), -1e18, 1e18);
    value = static_cast<int64_t>(extreme_element(OperandType::Int32, old, random));
  } else if (value.is_structured() && !value.empty()) {
    change_length(value, random);
  } else {
    std::erase_if(values, [&](const Json* other) { return other->type() != value.type(); });
    value = Json(*pick_from(values, random));
  }
  return dump_json(document);
}

size_t offer_mutant(std::string_view mutant, uint8_t* data, size_t size, size_t max_size) {
  if (mutant.empty() || mutant.size() > max_size) return LLVMFuzzerMutate(data, size, max_size);
  std::copy(mutant.begin(), mutant.end(), data);
  return mutant.size();
}

}  // namespace nnconform::contract
