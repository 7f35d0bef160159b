#include "formats/onnx/external_data.h"

#include <charconv>

#include <fmt/format.h>

#include "formats/inner_file.h"
#include "formats/mapped_file.h"
#include "formats/onnx/invalid_onnx.h"
#include "formats/onnx/packing.h"
#include "formats/onnx/schema.h"
#include "formats/text.h"

namespace nnconform::onnx_format {
namespace {

struct Reference {
  std::string_view location;
  int64_t offset = 0;
  std::optional<int64_t> length;
};

int64_t whole_number(std::string_view key, std::string_view text) {
  int64_t value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size() || value < 0) {
    throw InvalidOnnx(fmt::format("the {} of its external data is {}, must be a whole number", key,
                                  in_quotes(text)));
  }
  return value;
}

Reference parse_reference(const Views& entries, Budget& budget) {
  Reference reference;
  for (const std::string_view entry : entries) {
    std::string_view key;
    std::string_view value;
    for (Fields field(entry, budget); field.next();) {
      field.read(EntryField::Key, key);
      field.read(EntryField::Value, value);
    }
    if (key == "location") reference.location = value;
    if (key == "offset") reference.offset = whole_number(key, value);
    if (key == "length") reference.length = whole_number(key, value);
  }
  return reference;
}

std::string external_file(std::string_view location) {
  return "its external data file " + in_quotes(location);
}

}  // namespace

std::filesystem::path ExternalData::resolve(std::string_view location) const {
  try {
    return inner_file(folder_, location);
  } catch (const LeavesFolder& error) {
    throw InvalidOnnx(external_file(location) + " " + error.what());
  } catch (const FormatError& error) {
    throw FormatError(external_file(location) + " " + error.what());
  }
}

Bytes ExternalData::read(const Views& entries, OperandType type, int64_t count) {
  const auto [location, offset, length] = parse_reference(entries, budget_);
  const std::filesystem::path path = resolve(location);
  const int64_t needed = packed_size(type, count);
  if (length && *length != needed) {
    throw InvalidOnnx(
        fmt::format("the length of its external data is {}, must be {}", *length, needed));
  }
  // Mapped for one tensor at a time, so that the pages of a large file do not pile up.
  std::optional<MappedFile> file;
  try {
    file.emplace(path);
  } catch (const FormatError& error) {
    throw FormatError(external_file(location) + " " + error.what());
  }
  const int64_t size = std::ssize(file->bytes());
  if (offset > size || needed > size - offset) {
    throw InvalidOnnx(fmt::format("{} has {} bytes, must have {} after offset {}",
                                  external_file(location), size, needed, offset));
  }
  if (seen_.insert(path).second) budget_.grant_for_file(size);
  budget_.spend(count * static_cast<int64_t>(info(type).bytes));
  return unpack_bits(type, file->bytes().subspan(offset, needed), count);
}

}  // namespace nnconform::onnx_format
