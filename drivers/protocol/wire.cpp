#include "drivers/protocol/wire.h"

#include <algorithm>
#include <array>
#include <cstring>

#include "model/format_error.h"

namespace nnconform::protocol {
namespace {

struct Prefix {
  std::array<char, 4> magic = {'\0', 'N', 'N', 'C'};
  uint32_t header_size = 0;
  uint64_t payload_size = 0;
};
static_assert(sizeof(Prefix) == 16);

constexpr size_t kMostStrayText = 1 << 20;  // Bytes of text between two messages.

bool is_text(std::byte byte) {
  const auto c = static_cast<unsigned char>(byte);
  return c >= ' ' || c == '\t' || c == '\n' || c == '\r' || c == '\x1b';
}

}  // namespace

Bytes frame(const Message& message) {
  const Prefix prefix{.header_size = static_cast<uint32_t>(message.header.size()),
                      .payload_size = message.payload.size()};
  Bytes bytes;
  bytes.reserve(sizeof prefix + message.header.size() + message.payload.size());
  bytes.resize(sizeof prefix + message.header.size());
  std::memcpy(bytes.data(), &prefix, sizeof prefix);
  std::memcpy(bytes.data() + sizeof prefix, message.header.data(), message.header.size());
  bytes.insert(bytes.end(), message.payload.begin(), message.payload.end());
  return bytes;
}

void Unframer::skip_text() {
  const auto end = std::find_if_not(pending_.begin(), pending_.end(), is_text);
  std::transform(pending_.begin(), end, std::back_inserter(stray_),
                 [](std::byte byte) { return static_cast<char>(byte); });
  pending_.erase(pending_.begin(), end);
  if (stray_.size() > kMostStrayText) throw FormatError("a flood of text, and no message");
}

std::optional<Message> Unframer::next(uint64_t payload_limit) {
  skip_text();
  if (pending_.empty()) return std::nullopt;
  Prefix prefix;
  std::memcpy(static_cast<void*>(&prefix), pending_.data(),
              std::min(sizeof prefix, pending_.size()));
  if (prefix.magic != Prefix().magic) throw FormatError("bytes that do not start a message");
  if (prefix.header_size > header_limit_ || prefix.payload_size > payload_limit) {
    throw FormatError("a message that is too large: a header of " +
                      std::to_string(prefix.header_size) + " bytes and a payload of " +
                      std::to_string(prefix.payload_size));
  }
  if (pending_.size() < sizeof prefix + prefix.header_size + prefix.payload_size) {
    return std::nullopt;
  }
  const std::byte* header = pending_.data() + sizeof prefix;
  const std::byte* payload = header + prefix.header_size;
  Message message{std::string(reinterpret_cast<const char*>(header), prefix.header_size),
                  Bytes(payload, payload + prefix.payload_size)};
  pending_.erase(pending_.begin(),
                 pending_.begin() + (payload + prefix.payload_size - pending_.data()));
  return message;
}

}  // namespace nnconform::protocol
