#include "formats/json/text_input.h"

#include <iconv.h>

#include <algorithm>
#include <cctype>
#include <cerrno>
#include <fstream>
#include <system_error>

#include "model/format_error.h"
#include "model/limits.h"

namespace nnconform {
namespace {

std::string to_utf8(std::string bytes, const char* encoding) {
  iconv_t converter = iconv_open("UTF-8", encoding);
  if (reinterpret_cast<intptr_t>(converter) == -1) throw FormatError("cannot decode UTF-16");
  const std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)> closer(converter,
                                                                                 iconv_close);
  std::string text(bytes.size() / 2 * 3, '\0');
  char* in = bytes.data();
  char* out = text.data();
  size_t in_left = bytes.size();
  size_t out_left = text.size();
  if (iconv(converter, &in, &in_left, &out, &out_left) == SIZE_MAX) {
    throw FormatError(errno == EILSEQ ? "is not valid UTF-16"
                                      : "the UTF-16 text ends inside a character");
  }
  text.resize(text.size() - out_left);
  return text;
}

}  // namespace

Utf8Text::Utf8Text(std::streambuf& source) try : buffer_(&source) {
  // UTF-8 never holds either byte of UTF-16's mark.
  if (const int first = source.sgetc(); first == 0xff || first == 0xfe) {
    converted_ = std::make_unique<std::stringbuf>(to_utf8(
        {std::istreambuf_iterator<char>(&source), {}}, first == 0xff ? "UTF-16LE" : "UTF-16BE"));
    buffer_ = converted_.get();
  }
  for (const int mark : {0xef, 0xbb, 0xbf}) {
    if (buffer_->sgetc() != mark) break;
    buffer_->sbumpc();
  }
} catch (const std::ios_base::failure& failure) {
  throw FormatError(failure.code().message());
}

std::string read_text_file(const std::string& path) {
  std::filebuf file;
  if (file.open(path, std::ios::in | std::ios::binary) == nullptr) {
    throw FormatError(std::generic_category().message(errno));
  }
  Utf8Text utf8(file);
  std::streambuf& decoded = utf8.buffer();
  std::string text;
  for (int c = decoded.sbumpc(); c != EOF; c = decoded.sbumpc()) {
    if (c == '\r' && decoded.sgetc() == '\n') continue;
    if (c == 0) throw FormatError(kNotText);
    text += c == '\r' ? '\n' : static_cast<char>(c);
    if (std::ssize(text) > kMaxCaseTextBytes) throw FormatError("is larger than 256 MiB");
  }
  return text;
}

std::string canonical_name(std::string_view name) {
  constexpr std::string_view kPrefix = "ANEURALNETWORKS_";
  name.remove_prefix(std::min(name.find_first_not_of(" \t"), name.size()));
  std::string upper(name.substr(0, name.find_last_not_of(" \t") + 1));
  for (char& c : upper) c = static_cast<char>(std::toupper(static_cast<unsigned char>(c)));
  return upper.starts_with(kPrefix) ? upper.substr(kPrefix.size()) : upper;
}

}  // namespace nnconform
