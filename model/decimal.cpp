#include "model/decimal.h"

#include <cerrno>
#include <clocale>
#include <cmath>
#include <cstdlib>
#include <string>

namespace nnconform {

std::optional<double> parse_decimal(std::string_view text) {
  // strtod would take these too.
  if (text.empty() || text.front() == '+' || text.find_first_of("xX \t\n\v\f\r") != text.npos) {
    return std::nullopt;
  }
  static auto* const plain_locale = newlocale(LC_ALL_MASK, "C", nullptr);
  const std::string terminated(text);
  char* end = nullptr;
  errno = 0;
  const double value = strtod_l(terminated.c_str(), &end, plain_locale);
  const bool lost = errno == ERANGE && (value == 0 || std::isinf(value));
  if (lost || end != terminated.c_str() + terminated.size()) return std::nullopt;
  return value;
}

}  // namespace nnconform
