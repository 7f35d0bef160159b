#include "model/text_input.h"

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

class TextDecoder : public std::streambuf {
 public:
  explicit TextDecoder(std::streambuf& source) : source_(source) {}

 private:
  static constexpr std::streamsize kChunk = 1 << 16;

  int_type underflow() override {
    text_.clear();
    while (text_.empty() && read_more()) {
      if (!started_ && !take_byte_order_mark()) continue;
      if (utf16_) {
        convert();
      } else {
        text_.swap(pending_);
      }
    }
    if (text_.empty() && utf16_ && !pending_.empty()) {
      throw FormatError("the UTF-16 text ends inside a character");
    }
    if (text_.empty()) text_.swap(pending_);
    setg(text_.data(), text_.data(), text_.data() + text_.size());
    return text_.empty() ? traits_type::eof() : traits_type::to_int_type(text_.front());
  }

  // Takes only what has arrived, so that a case on a pipe runs before the next one is written.
  bool read_more() {
    try {
      if (source_.sgetc() == traits_type::eof()) return false;
      const size_t held = pending_.size();
      const std::streamsize wanted = std::clamp<std::streamsize>(source_.in_avail(), 1, kChunk);
      pending_.resize(held + wanted);
      pending_.resize(held + source_.sgetn(&pending_[held], wanted));
      return true;
    } catch (const std::ios_base::failure& failure) {
      throw FormatError(failure.code().message());
    }
  }

  // False until there are enough bytes to tell.
  bool take_byte_order_mark() {
    constexpr std::string_view kUtf8Mark = "\xef\xbb\xbf";
    if (pending_.size() < kUtf8Mark.size()) return false;
    if (pending_.starts_with(kUtf8Mark)) {
      pending_.erase(0, kUtf8Mark.size());
    } else if (pending_.starts_with("\xff\xfe") || pending_.starts_with("\xfe\xff")) {
      iconv_t converter = iconv_open("UTF-8", "UTF-16");
      if (reinterpret_cast<intptr_t>(converter) == -1) throw FormatError("cannot decode UTF-16");
      utf16_.reset(converter);
    } else if (pending_[0] == 0 || pending_[1] == 0) {
      throw FormatError("is not text, or is UTF-16 without a byte-order mark; save it as UTF-8");
    }
    started_ = true;
    return true;
  }

  void convert() {
    text_.resize(2 * pending_.size());
    char* in = pending_.data();
    char* out = text_.data();
    size_t in_left = pending_.size();
    size_t out_left = text_.size();
    if (iconv(utf16_.get(), &in, &in_left, &out, &out_left) == SIZE_MAX && errno == EILSEQ) {
      throw FormatError("is not valid UTF-16");
    }
    pending_.erase(0, pending_.size() - in_left);
    text_.resize(text_.size() - out_left);
  }

  std::streambuf& source_;
  bool started_ = false;
  std::unique_ptr<void, int (*)(iconv_t)> utf16_{nullptr, iconv_close};
  std::string pending_;  // Read, and not yet decoded.
  std::string text_;
};

}  // namespace

std::unique_ptr<std::streambuf> decode_text(std::streambuf& source) {
  return std::make_unique<TextDecoder>(source);
}

std::string read_text_file(const std::string& path) {
  std::filebuf file;
  if (file.open(path, std::ios::in | std::ios::binary) == nullptr) {
    throw FormatError(std::generic_category().message(errno));
  }
  TextDecoder decoded(file);
  std::string text;
  for (int c = decoded.sbumpc(); c != EOF; c = decoded.sbumpc()) {
    if (c == '\r' && decoded.sgetc() == '\n') continue;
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
