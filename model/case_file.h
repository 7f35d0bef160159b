#pragma once

#include <cstdint>
#include <istream>
#include <optional>
#include <string>

namespace nnconform {

struct CaseText {
  std::string text;
  int64_t line;  // Where it starts, from 1.
};

// Cuts a stream into the texts of its cases, without parsing them or holding more than one.
class CaseFile {
 public:
  // With `Lines`, a malformed case cannot swallow the ones after it. A stream that opens with a
  // lone "{" or with "[" is plainly not JSON Lines, and is read as `Json` whatever is asked.
  enum class Layout : uint8_t { Lines, Json };

  CaseFile(std::istream& stream, Layout layout);

  // Throws FormatError if an array is malformed between its cases.
  std::optional<CaseText> next();

  int64_t line() const { return line_; }

 private:
  enum class Array : uint8_t { None, Opened, AfterCase };

  bool at_case_in_array();
  CaseText take_line();
  CaseText take_value();
  // The next character, or EOF. Neither consumes it.
  int peek();
  int peek_past_space();

  std::istream& stream_;
  Layout layout_;
  Array array_ = Array::None;
  std::string buffer_;  // The current line, with its newline.
  size_t position_ = 0;
  int64_t line_ = 0;
};

}  // namespace nnconform
