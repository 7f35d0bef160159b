#include "formats/npy.h"

#include <algorithm>
#include <charconv>
#include <cstring>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "formats/mapped_file.h"
#include "formats/text.h"
#include "model/format_error.h"
#include "model/limits.h"

namespace nnconform {
namespace {

constexpr std::string_view kNpyMagic = "\x93NUMPY";
constexpr size_t kNpyVersionEnd = kNpyMagic.size() + 2;
constexpr size_t kNpyAlignment = 64;

struct NpyHeader {
  std::string_view descr;
  bool fortran_order = false;
  Extents shape;
};

// Reads a Python literal such as {'descr': '<f4', 'fortran_order': False, 'shape': (2, 3), }.
class NpyHeaderParser {
 public:
  explicit NpyHeaderParser(std::string_view text) : rest_(text) {}

  NpyHeader parse() {
    std::optional<std::string_view> descr;
    std::optional<bool> fortran_order;
    Shape shape;
    expect("{");
    items("}", [&] {
      const std::string_view key = string();
      expect(":");
      if (key == "descr") {
        if (take("[")) throw FormatError("holds records with named fields, must hold numbers");
        descr = string();
      } else if (key == "fortran_order") {
        fortran_order = take("True");
        if (!*fortran_order) expect("False");
      } else if (key == "shape") {
        shape.emplace();
        expect("(");
        items(")", [&] { shape->push_back(extent()); });
      } else {
        throw FormatError("the header has the unknown key " + in_quotes(key));
      }
    });
    if (!descr || !fortran_order || !shape) {
      throw FormatError("the header must have 'descr', 'fortran_order' and 'shape'");
    }
    return {*descr, *fortran_order, *shape};
  }

 private:
  [[noreturn]] void fail(std::string_view wanted) const {
    throw FormatError(
        fmt::format("the header must have {} before {}", wanted, in_quotes(rest_.substr(0, 20))));
  }

  void skip_spaces() {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\n"), rest_.size()));
  }

  bool take(std::string_view token) {
    skip_spaces();
    if (!rest_.starts_with(token)) return false;
    rest_.remove_prefix(token.size());
    return true;
  }

  void expect(std::string_view token) {
    if (!take(token)) fail(in_quotes(token));
  }

  template <class Item>
  void items(std::string_view closer, Item item) {
    while (!take(closer)) {
      item();
      if (!take(",")) return expect(closer);
    }
  }

  std::string_view string() {
    const char quote = take("\"") ? '"' : '\'';
    if (quote == '\'') expect("'");
    const std::string_view text = rest_.substr(0, rest_.find(quote));
    rest_.remove_prefix(text.size());
    expect({&quote, 1});
    return text;
  }

  int64_t extent() {
    skip_spaces();
    int64_t value = 0;
    const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
    if (error != std::errc() || value < 0) fail("an extent");
    rest_.remove_prefix(end - rest_.data());
    take("L");  // As Python 2 wrote it.
    return value;
  }

  std::string_view rest_;
};

// NumPy's letter and size, such as "f4". Its letter for opaque elements is V.
std::string npy_code(OperandType type) {
  const ElementInfo& element = element_of(type);
  char letter = 'V';
  if (element.kind == ElementKind::Bool) letter = 'b';
  if (element.kind == ElementKind::Signed && element.bits >= 8) letter = 'i';
  if (element.kind == ElementKind::Unsigned && element.bits >= 8) letter = 'u';
  if (is_float(type) && element.bits >= 16 && info(type).element != Element::Bfloat16) letter = 'f';
  return fmt::format("{}{}", letter, info(type).bytes);
}

void require_npy_elements(OperandType type) {
  if (is_text(type) || type == OperandType::Subgraph) {
    throw FormatError(fmt::format("a .npy file cannot hold the type {}", info(type).plain_name));
  }
}

OperandType npy_type(std::string_view descr, std::optional<OperandType> stated) {
  std::string_view code = descr.substr(std::min(descr.find_first_not_of("<>|="), descr.size()));
  if (code.starts_with('O')) throw FormatError("holds Python objects, must hold numbers");
  if (code == "f1") code = "V1";  // As ml_dtypes saves float8_e5m2.
  if (stated) require_npy_elements(*stated);
  if (stated && npy_code(*stated) == code) return *stated;

  const auto type = find_plain_tensor([&](OperandType other) { return npy_code(other) == code; });
  if (!type) {
    throw FormatError(fmt::format(
        "holds elements of type {}, must hold booleans, or integers or floats of up to 64 bits",
        in_quotes(descr)));
  }
  const bool opaque = code.starts_with('V');
  if (stated) {
    throw FormatError(fmt::format("holds elements of type {}, must hold {}",
                                  opaque ? in_quotes(descr) : std::string(element_of(*type).name),
                                  element_of(*stated).name));
  }
  if (opaque) {
    throw FormatError(
        fmt::format("holds opaque elements ({}), so their type must be stated", in_quotes(descr)));
  }
  return *type;
}

// In Fortran order the first axis varies fastest.
Bytes from_fortran_order(ByteSpan source, const Extents& shape, size_t width) {
  Bytes result(source.size());
  std::vector<size_t> strides(shape.size(), width);
  for (size_t axis = 1; axis < shape.size(); ++axis) {
    strides[axis] = strides[axis - 1] * shape[axis - 1];
  }
  Extents position(shape.size());
  size_t from = 0;
  for (size_t to = 0; to < result.size(); to += width) {
    std::memcpy(&result[to], &source[from], width);
    for (size_t axis = shape.size(); axis-- > 0;) {
      from += strides[axis];
      if (++position[axis] < shape[axis]) break;
      from -= strides[axis] * shape[axis];
      position[axis] = 0;
    }
  }
  return result;
}

// Removes the first `count` bytes, and returns them.
ByteSpan take_npy_part(ByteSpan& bytes, size_t count, std::string_view part) {
  if (bytes.size() < count) {
    throw FormatError(fmt::format("is truncated: {} takes {} bytes, but only {} are there", part,
                                  count, bytes.size()));
  }
  const ByteSpan taken = bytes.first(count);
  bytes = bytes.subspan(count);
  return taken;
}

NpyHeader take_npy_header(ByteSpan& bytes) {
  if (!as_text(bytes).starts_with(kNpyMagic)) {
    throw FormatError(as_text(bytes).starts_with("PK") ? "is a zip or .npz archive, not a .npy file"
                                                       : "is not a .npy file");
  }
  const auto version =
      static_cast<int>(take_npy_part(bytes, kNpyVersionEnd, "the signature")[kNpyMagic.size()]);
  if (version < 1 || version > 3) {
    throw FormatError(fmt::format("the .npy version is {}, must be 1, 2 or 3", version));
  }
  const ByteSpan length_bytes = take_npy_part(bytes, version == 1 ? 2 : 4, "the header's length");
  uint32_t length = 0;
  std::memcpy(&length, length_bytes.data(), length_bytes.size());
  return NpyHeaderParser(as_text(take_npy_part(bytes, length, "the header"))).parse();
}

void require_npy_rank(const Extents& shape) {
  if (std::ssize(shape) > kMaxRank) {
    throw FormatError(fmt::format("rank is {}, and the limit is {}", shape.size(), kMaxRank));
  }
}

}  // namespace

StoredTensor read_npy(ByteSpan bytes, std::optional<OperandType> type) {
  const NpyHeader header = take_npy_header(bytes);
  require_npy_rank(header.shape);
  StoredTensor tensor{npy_type(header.descr, type), header.shape};
  const size_t width = info(tensor.type).bytes;
  const ByteSpan data = take_npy_part(bytes, byte_size(tensor.type, tensor.shape),
                                      "the shape " + to_string(tensor.shape));
  tensor.data = header.fortran_order ? from_fortran_order(data, tensor.shape, width)
                                     : Bytes(data.begin(), data.end());
  if (header.descr.starts_with('>')) {
    for (auto at = tensor.data.begin(); at != tensor.data.end(); at += width) {
      std::reverse(at, at + width);
    }
  }
  // ml_dtypes leaves the spare bits of a negative number clear.
  if (is_integer(tensor.type) && element_of(tensor.type).bits < 8) {
    tensor.data = pack(tensor.type, unpack(tensor.type, tensor.data));
  }
  return tensor;
}

StoredTensor read_npy(const std::filesystem::path& path, std::optional<OperandType> type) {
  try {
    return read_npy(MappedFile(path).bytes(), type);
  } catch (const FormatError& error) {
    throw FormatError(path.string() + ": " + error.what());
  }
}

Bytes write_npy(OperandType type, const Extents& shape, ByteSpan data) {
  require_npy_elements(type);
  require_npy_rank(shape);
  if (std::ranges::any_of(shape, [](int64_t extent) { return extent < 0; }) ||
      byte_size(type, shape) != std::ssize(data)) {
    throw FormatError(fmt::format("{} bytes are not a tensor of {} with shape {}", data.size(),
                                  element_of(type).name, to_string(shape)));
  }
  std::string header = fmt::format("{{'descr': '{}{}', 'fortran_order': False, 'shape': ({}{}), }}",
                                   info(type).bytes == 1 ? '|' : '<', npy_code(type),
                                   fmt::join(shape, ", "), shape.size() == 1 ? "," : "");
  const size_t unpadded = kNpyVersionEnd + sizeof(uint16_t) + header.size();
  header.append(kNpyAlignment - 1 - unpadded % kNpyAlignment, ' ') += '\n';
  const std::string version_and_length = {1, 0, static_cast<char>(header.size()),
                                          static_cast<char>(header.size() >> 8)};

  Bytes file = to_bytes(std::string(kNpyMagic) + version_and_length + header);
  file.insert(file.end(), data.begin(), data.end());
  if (const int bits = element_of(type).bits; bits < 8) {
    const auto mask = static_cast<std::byte>((1 << bits) - 1);
    for (std::byte& element : std::span(file).last(data.size())) element &= mask;
  }
  return file;
}

}  // namespace nnconform
