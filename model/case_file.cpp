#include "model/case_file.h"

#include <cctype>
#include <cstdio>
#include <string_view>

#include "model/format_error.h"

namespace nnconform {

CaseFile::CaseFile(std::istream& stream, Layout layout) : stream_(stream), layout_(layout) {
  constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";
  if (peek() != EOF && buffer_.starts_with(kByteOrderMark)) position_ = kByteOrderMark.size();
  const int first = peek_past_space();
  if (first == '[') {
    layout_ = Layout::Json;
    array_ = Array::Opened;
    ++position_;
  } else if (first == '{' && buffer_.find_last_not_of(" \t\r\n") == position_) {
    layout_ = Layout::Json;
  }
}

std::optional<CaseText> CaseFile::next() {
  if (array_ != Array::None ? !at_case_in_array() : peek_past_space() == EOF) return std::nullopt;
  return layout_ == Layout::Lines ? take_line() : take_value();
}

bool CaseFile::at_case_in_array() {
  if (peek_past_space() == ']') {
    ++position_;
    array_ = Array::None;
    if (peek_past_space() != EOF) throw FormatError("text follows the array of cases");
    return false;
  }
  if (array_ == Array::AfterCase) {
    if (peek() != ',') throw FormatError("expected ',' or ']' after a case");
    ++position_;
  }
  if (peek_past_space() != '{') throw FormatError("expected a case, which starts with '{'");
  array_ = Array::AfterCase;
  return true;
}

CaseText CaseFile::take_line() {
  buffer_.pop_back();
  CaseText taken{buffer_.substr(position_), line_};
  position_ = buffer_.size();
  return taken;
}

// Takes text up to the bracket that closes the first one.
CaseText CaseFile::take_value() {
  CaseText taken{"", line_};
  int64_t depth = 0;
  bool quoted = false;
  bool escaped = false;
  for (int c = peek(); c != EOF; c = peek()) {
    taken.text += buffer_[position_++];
    if (quoted) {
      quoted = escaped || c != '"';
      escaped = !escaped && c == '\\';
    } else if (c == '"') {
      quoted = true;
    } else if (c == '{' || c == '[') {
      ++depth;
    } else if ((c == '}' || c == ']') && --depth <= 0) {
      break;
    }
  }
  return taken;
}

int CaseFile::peek() {
  if (position_ >= buffer_.size()) {
    position_ = 0;
    buffer_.clear();
    if (!std::getline(stream_, buffer_)) return EOF;
    buffer_ += '\n';
    ++line_;
  }
  return static_cast<unsigned char>(buffer_[position_]);
}

int CaseFile::peek_past_space() {
  while (std::isspace(peek()) != 0) ++position_;
  return peek();
}

}  // namespace nnconform
