#include "formats/onnx/packing.h"

namespace nnconform::onnx_format {

int64_t packed_size(OperandType type, int64_t count) {
  return (count * element_of(type).bits + 7) / 8;
}

Bytes unpack_bits(OperandType type, ByteSpan packed, int64_t count) {
  const int bits = element_of(type).bits;
  if (bits >= 8) return {packed.begin(), packed.end()};
  const unsigned mask = (1U << bits) - 1;
  const unsigned sign = element_of(type).kind == ElementKind::Signed ? 1U << (bits - 1) : 0;
  Bytes elements(count);
  for (int64_t i = 0; i < count; ++i) {
    const int64_t byte = i * bits / 8;
    const int64_t shift = i * bits % 8;
    auto window = static_cast<unsigned>(packed[byte]);
    if (shift + bits > 8) window |= static_cast<unsigned>(packed[byte + 1]) << 8;
    const unsigned code = (window >> shift) & mask;
    elements[i] = static_cast<std::byte>((code ^ sign) - sign);
  }
  return elements;
}

Bytes pack_bits(OperandType type, ByteSpan elements) {
  const int bits = element_of(type).bits;
  const unsigned mask = (1U << bits) - 1;
  Bytes packed(packed_size(type, std::ssize(elements)));
  for (int64_t i = 0; i < std::ssize(elements); ++i) {
    const int64_t byte = i * bits / 8;
    const int64_t shift = i * bits % 8;
    const unsigned window = (static_cast<unsigned>(elements[i]) & mask) << shift;
    packed[byte] |= static_cast<std::byte>(window);
    if (shift + bits > 8) packed[byte + 1] |= static_cast<std::byte>(window >> 8);
  }
  return packed;
}

}  // namespace nnconform::onnx_format
