// The encoding of protocol buffers. A message is a run of fields: a number, a wire type, a value.
#pragma once

#include <cstdint>
#include <exception>
#include <string>
#include <string_view>

namespace nnconform::onnx_format {

enum class Wire : uint8_t { Varint = 0, Fixed64 = 1, Sized = 2, Fixed32 = 5 };

struct DamagedMessage : std::exception {};

// Takes values off the front of some bytes. Each call may throw DamagedMessage.
class WireReader {
 public:
  struct Key {
    uint32_t number = 0;
    Wire wire = Wire::Varint;
  };

  explicit WireReader(std::string_view bytes) : rest_(bytes) {}

  bool at_end() const { return rest_.empty(); }
  Key key();
  void skip(Wire wire);
  std::string_view sized() { return take(varint()); }

  uint64_t varint() {
    uint64_t value = 0;
    for (int shift = 0; shift < 64; shift += 7) {
      const auto byte = static_cast<uint8_t>(take(1).front());
      value |= uint64_t{byte & 0x7FU} << shift;
      if (byte < 0x80) return value;
    }
    throw DamagedMessage();
  }

  template <class Number>
  Number fixed() {
    Number value;
    take(sizeof(value)).copy(reinterpret_cast<char*>(&value), sizeof(value));
    return value;
  }

 private:
  std::string_view take(uint64_t count) {
    if (count > rest_.size()) throw DamagedMessage();
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(count);
    return taken;
  }

  std::string_view rest_;
};

// Appends fields to a buffer.
class WireWriter {
 public:
  explicit WireWriter(std::string& buffer) : buffer_(buffer) {}
  // A message that is a field of `outer`, which must not be written to until this is destroyed.
  WireWriter(WireWriter& outer, uint32_t field);
  WireWriter(const WireWriter&) = delete;
  WireWriter& operator=(const WireWriter&) = delete;
  ~WireWriter();

  void add_integer(uint32_t field, int64_t value);
  void add_float(uint32_t field, float value);
  void add_bytes(uint32_t field, std::string_view bytes);

 private:
  void add_key(uint32_t field, Wire wire);
  void add_varint(uint64_t value);

  std::string& buffer_;
  size_t start_ = 0;  // Of an inner message's fields, after the room for its length.
};

}  // namespace nnconform::onnx_format
