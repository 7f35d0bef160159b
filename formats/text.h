#pragma once

#include <string>
#include <string_view>

#include "model/elements.h"

namespace nnconform {

inline std::string_view as_text(ByteSpan bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

inline ByteSpan as_byte_span(std::string_view text) { return std::as_bytes(std::span(text)); }

inline Bytes to_bytes(std::string_view text) {
  const ByteSpan bytes = as_byte_span(text);
  return {bytes.begin(), bytes.end()};
}

// Text from a file in quotes, shortened and without control characters, for a message of one line.
inline std::string in_quotes(std::string_view text) {
  constexpr size_t kLongest = 200;
  std::string shown(text.substr(0, kLongest));
  for (char& c : shown) {
    if (static_cast<unsigned char>(c) < ' ' || c == '\x7f') c = '?';
  }
  return "'" + shown + (text.size() > kLongest ? "...'" : "'");
}

}  // namespace nnconform
