#pragma once

#include <memory>
#include <sstream>
#include <string>
#include <string_view>

// Text as people save and type it.
namespace nnconform {

inline constexpr const char* kNotText =
    "is not text, or is UTF-16 without a byte-order mark; save it as UTF-8";

// A source of UTF-8, or of UTF-16 that starts with a byte-order mark, as UTF-8 without that mark.
// UTF-8 is read as it arrives, and UTF-16 is converted whole.
class Utf8Text {
 public:
  // Throws FormatError if the source cannot be read or converted.
  explicit Utf8Text(std::streambuf& source);

  std::streambuf& buffer() { return *buffer_; }

 private:
  std::streambuf* buffer_;
  std::unique_ptr<std::stringbuf> converted_;
};

// The same for a whole file, with LF for every kind of line end. Throws FormatError, whose text
// does not name the file.
std::string read_text_file(const std::string& path);

// The name of an op or a type in upper case, without spaces around it or NNAPI's prefix.
std::string canonical_name(std::string_view name);

}  // namespace nnconform
