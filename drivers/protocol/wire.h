#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "model/elements.h"

// How messages are framed on a driver's standard input and output. See docs/reference/protocol.md.
namespace nnconform::protocol {

inline constexpr uint32_t kLargestRequestHeader = 256 << 20;  // Bytes in a request's header.
inline constexpr uint32_t kLargestReplyHeader = 8 << 20;      // Bytes in a reply's header.

struct Message {
  std::string header;  // JSON
  Bytes payload;
};

Bytes frame(const Message& message);

// Finds messages in a stream that arrives in pieces.
class Unframer {
 public:
  explicit Unframer(uint32_t header_limit = kLargestRequestHeader) : header_limit_(header_limit) {}

  void append(ByteSpan bytes) { pending_.insert(pending_.end(), bytes.begin(), bytes.end()); }

  // Nothing until a whole message has arrived. Throws FormatError as soon as the stream is seen
  // to be something else, or to announce a payload above the limit.
  std::optional<Message> next(uint64_t payload_limit);

  // Plain text between messages, such as a stray print or a login banner, is set aside.
  std::string take_stray_text() { return std::exchange(stray_, {}); }

  bool in_mid_message() const { return !pending_.empty(); }

 private:
  void skip_text();

  uint32_t header_limit_;
  Bytes pending_;
  std::string stray_;
};

}  // namespace nnconform::protocol
