#pragma once

#include <istream>
#include <memory>
#include <string>
#include <string_view>

// Text as people save and type it.
namespace nnconform {

// Gives UTF-8 without a byte-order mark, from UTF-8 or from UTF-16 that starts with one. Reading
// throws FormatError where the source cannot be read or decoded.
std::unique_ptr<std::streambuf> decode_text(std::streambuf& source);

// The same for a whole file, with LF for every kind of line end. Throws FormatError, whose text
// does not name the file.
std::string read_text_file(const std::string& path);

// The name of an op or a type in upper case, without spaces around it or NNAPI's prefix.
std::string canonical_name(std::string_view name);

}  // namespace nnconform
