#include "formats/case_file.h"

#include <algorithm>
#include <array>
#include <cstdio>
#include <string_view>
#include <utility>

#include "model/format_error.h"
#include "model/limits.h"

namespace nnconform {
namespace {

// Past the first case, fewer than this are damage to a text, and the cases after them still count.
constexpr int64_t kMostControlCharacters = 64;

// Files joined end to end have one at the start of each part.
constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";

bool ends_line(int c) { return c == '\n' || c == '\r' || c == EOF; }
bool is_blank(int c) { return c == ' ' || c == '\t'; }
bool is_space(int c) { return is_blank(c) || c == '\n' || c == '\r'; }
bool is_control(unsigned char c) { return c < ' ' && !is_space(c); }
bool is_in_numbers(int c) { return c >= ',' && c <= '9'; }

// Tensor data is most of a large file, and holds no bracket, quote or line end. Takes a piece of
// it.
size_t take_numbers(std::streambuf& source, std::string& text) {
  std::array<char, 4096> piece;
  size_t size = 0;
  for (int c = source.sgetc(); size < piece.size() && is_in_numbers(c); c = source.snextc()) {
    piece[size++] = static_cast<char>(c);
  }
  text.append(piece.data(), size);
  return size;
}

// A case with one stray byte in it is only a broken case.
bool looks_binary(std::string_view text) {
  const std::string_view start = text.substr(0, 4096);
  return std::count_if(start.begin(), start.end(), is_control) > (start.starts_with('{') ? 1 : 0);
}

}  // namespace

CaseFile::CaseFile(std::istream& stream, Layout layout) : text_(*stream.rdbuf()), layout_(layout) {}

std::optional<CaseText> CaseFile::next() try {
  if (array_ == Array::Undecided) look_for_array();
  if (array_ != Array::None && !at_case_in_array()) return std::nullopt;
  CaseText taken;
  int64_t skipped_controls = 0;
  while (taken.text.empty() && peek_past_space() != EOF) {
    taken.line = line_;
    for (const char mark : kByteOrderMark) {
      if (peek() == static_cast<unsigned char>(mark)) take_into(taken.text);
    }
    if (taken.text == kByteOrderMark) {
      taken.text.clear();
      column_ = 0;
    } else if (peek() == '{') {
      take_object(taken.text);
    } else {
      take_rest_of_line(taken.text);
      skipped_controls = skip_to_case();
    }
  }
  if (taken.text.empty()) return std::nullopt;
  if (skipped_controls > (is_at_start_ ? 0 : kMostControlCharacters) ||
      (std::exchange(is_at_start_, false) && looks_binary(taken.text))) {
    line_ = taken.line;
    throw FormatError(kNotText);
  }
  return taken;
} catch (const std::ios_base::failure& failure) {
  throw FormatError(failure.code().message());
}

void CaseFile::look_for_array() {
  array_ = Array::None;
  if (peek() != EOF) line_ = 1;
  if (peek_past_space() != '[') return;
  take();
  layout_ = Layout::Json;
  array_ = Array::Opened;
}

bool CaseFile::at_case_in_array() {
  if (peek_past_space() == ']') {
    take();
    array_ = Array::None;
    if (peek_past_space() != EOF) throw FormatError("text follows the array of cases");
    return false;
  }
  if (array_ == Array::AfterCase) {
    if (peek() != ',') throw FormatError("expected ',' or ']' after a case");
    take();
  }
  if (peek_past_space() != '{') throw FormatError("expected a case, which starts with '{'");
  array_ = Array::AfterCase;
  return true;
}

// Takes text up to the bracket that closes the first one, or up to the start of another case.
void CaseFile::take_object(std::string& text) {
  const int64_t first_column = column_;
  take_into(text);
  if (ends_line(peek())) layout_ = Layout::Json;
  char before = '{';
  for (int64_t depth = 1; depth > 0 && peek() != EOF;) {
    const auto c = static_cast<char>(peek());
    if (c == '{' && starts_another_case(before, first_column)) break;
    take_into(text);
    if (c == '"') take_string(text);
    if (c == '{' || c == '[') ++depth;
    if (c == '}' || c == ']') --depth;
    if (is_in_numbers(c)) column_ += static_cast<int64_t>(take_numbers(*source_, text));
    if (!is_space(c)) before = text.back();
  }
  while (is_space(text.back())) text.pop_back();
  if (array_ != Array::None || column_ <= first_column) return;
  while (is_blank(peek())) take();
  if (peek() != '{' && peek() != static_cast<unsigned char>(kByteOrderMark[0]))
    take_rest_of_line(text);
}

bool CaseFile::starts_another_case(char before, int64_t first_column) const {
  const bool may_be_a_value = before == ':' || before == '[' || before == ',';
  return array_ == Array::None && column_ <= first_column &&
         (layout_ == Layout::Lines || !may_be_a_value);
}

// A JSON string never holds a line end, so an unclosed one stops there.
void CaseFile::take_string(std::string& text) {
  for (bool escaped = false; !ends_line(peek());) {
    take_into(text);
    if (!escaped && text.back() == '"') return;
    escaped = !escaped && text.back() == '\\';
  }
}

void CaseFile::take_rest_of_line(std::string& text) {
  while (!ends_line(peek())) take_into(text);
}

// Stops at a line that may start a case, and returns how many control characters it has passed.
int64_t CaseFile::skip_to_case() {
  int64_t controls = 0;
  while (controls <= kMostControlCharacters && peek_past_space() != EOF && peek() != '{') {
    for (const char mark : kByteOrderMark) {
      if (peek() != static_cast<unsigned char>(mark)) break;
      take();
      column_ = 0;
    }
    if (peek() == '{') break;
    while (!ends_line(peek()) && controls <= kMostControlCharacters) {
      controls += is_control(take()) ? 1 : 0;
    }
  }
  return controls;
}

int CaseFile::peek_past_space() {
  while (is_space(peek())) take();
  return peek();
}

inline char CaseFile::take() {
  const auto c = static_cast<char>(source_->sbumpc());
  ++column_;
  if (c == '\n' || (c == '\r' && peek() != '\n')) {
    ++line_;
    column_ = 0;
  }
  return c;
}

inline void CaseFile::take_into(std::string& text) {
  if (std::ssize(text) >= kMaxCaseTextBytes)
    throw FormatError("a case is longer than the limit of 256 MiB");
  text += take();
}

}  // namespace nnconform
