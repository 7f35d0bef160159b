#include "formats/onnx/wire.h"

#include <array>
#include <bit>

namespace nnconform::onnx_format {
namespace {

// Enough for 32 GiB. Room is left at the start, so that ending a message allocates nothing.
constexpr size_t kRoomForLength = 5;

using VarintBytes = std::array<char, 10>;

std::string_view encode_varint(uint64_t value, VarintBytes& bytes) {
  size_t count = 0;
  for (; value >= 0x80; value >>= 7) bytes[count++] = static_cast<char>(value | 0x80);
  bytes[count++] = static_cast<char>(value);
  return {bytes.data(), count};
}

}  // namespace

WireReader::Key WireReader::key() {
  const uint64_t bits = varint();
  if (bits > UINT32_MAX || bits >> 3 == 0) throw DamagedMessage();
  return {static_cast<uint32_t>(bits >> 3), static_cast<Wire>(bits & 7)};
}

void WireReader::skip(Wire wire) {
  switch (wire) {
    case Wire::Varint: varint(); return;
    case Wire::Fixed64: take(8); return;
    case Wire::Sized: sized(); return;
    case Wire::Fixed32: take(4); return;
  }
  throw DamagedMessage();
}

WireWriter::WireWriter(WireWriter& outer, uint32_t field) : buffer_(outer.buffer_) {
  add_key(field, Wire::Sized);
  buffer_.append(kRoomForLength, '\0');
  start_ = buffer_.size();
}

WireWriter::~WireWriter() {
  if (start_ == 0) return;
  VarintBytes bytes;
  buffer_.replace(start_ - kRoomForLength, kRoomForLength,
                  encode_varint(buffer_.size() - start_, bytes));
}

void WireWriter::add_integer(uint32_t field, int64_t value) {
  add_key(field, Wire::Varint);
  add_varint(static_cast<uint64_t>(value));
}

void WireWriter::add_float(uint32_t field, float value) {
  add_key(field, Wire::Fixed32);
  const auto bytes = std::bit_cast<std::array<char, sizeof(value)>>(value);
  buffer_.append(bytes.data(), bytes.size());
}

void WireWriter::add_bytes(uint32_t field, std::string_view bytes) {
  add_key(field, Wire::Sized);
  add_varint(bytes.size());
  buffer_.append(bytes);
}

void WireWriter::add_key(uint32_t field, Wire wire) {
  add_varint(uint64_t{field} << 3 | static_cast<uint8_t>(wire));
}

void WireWriter::add_varint(uint64_t value) {
  VarintBytes bytes;
  buffer_.append(encode_varint(value, bytes));
}

}  // namespace nnconform::onnx_format
