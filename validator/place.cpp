#include "validator/place.h"

#include <charconv>

namespace nnconform {

std::optional<LeadingPlace> leading_place(std::string_view message) {
  std::string_view rest = message;
  const auto take = [&](std::string_view word, int& number) {
    if (!rest.starts_with(word)) return false;
    const auto [end, error] =
        std::from_chars(rest.data() + word.size(), rest.data() + rest.size(), number);
    rest.remove_prefix(end - rest.data());
    return error == std::errc();
  };
  LeadingPlace place;
  if (take("graph ", place.graph) && rest.starts_with(", ")) rest.remove_prefix(2);
  place.is_operation = take("operation ", place.index);
  if (!place.is_operation && !take("operand ", place.index)) return std::nullopt;
  place.length = message.size() - rest.size();
  return place;
}

}  // namespace nnconform
