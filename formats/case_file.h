#pragma once

#include <cstdint>
#include <istream>
#include <optional>
#include <string>

#include "formats/json/text_input.h"

namespace nnconform {

struct CaseText {
  std::string text;
  int64_t line;  // Where it starts, from 1.
};

// Cuts a stream into the texts of its cases, without parsing them or holding more than one. A
// malformed case does not swallow the ones after it. Lines in a row that start no case count as
// one.
class CaseFile {
 public:
  // Either may spread a case over lines. With `Lines`, a line that opens with "{", and is indented
  // no further than the case before it, always starts a case. A stream that opens with a lone "{"
  // or with "[" is plainly not JSON Lines, and is read as `Json` whatever is asked.
  enum class Layout : uint8_t { Lines, Json };

  // Throws FormatError if the stream cannot be read or decoded.
  CaseFile(std::istream& stream, Layout layout);

  // Throws FormatError if the stream is not text, an array is malformed between its cases, or a
  // case is longer than the limit.
  std::optional<CaseText> next();

  int64_t line() const { return line_; }

 private:
  enum class Array : uint8_t { Undecided, None, Opened, AfterCase };

  void look_for_array();
  bool at_case_in_array();
  void take_object(std::string& text);
  void take_string(std::string& text);
  void take_rest_of_line(std::string& text);
  int64_t skip_to_case();
  bool starts_another_case(char before, int64_t first_column) const;

  // The next character, or EOF. Neither consumes it.
  int peek() { return source_->sgetc(); }
  int peek_past_space();
  char take();
  void take_into(std::string& text);

  Utf8Text text_;
  std::streambuf* source_ = &text_.buffer();
  Layout layout_;
  Array array_ = Array::Undecided;
  int64_t line_ = 0;
  int64_t column_ = 0;
  bool is_at_start_ = true;
};

}  // namespace nnconform
