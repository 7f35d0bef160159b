// Fuzzes the protocol reader: the framing, and each message as a request and as every reply.

#include <algorithm>

#include "drivers/protocol/messages.h"
#include "suite/fuzz/random_recipe.h"
#include "tests/fuzz/contract.h"
#include "tests/fuzz/targets/json_mutator.h"

namespace nnconform::contract {
namespace {

using protocol::Message;

// The messages up to the first fault in a stream that arrives in pieces of this size.
std::vector<Message> unframe(ByteSpan stream, size_t piece) {
  protocol::Unframer unframer;
  std::vector<Message> messages;
  try {
    for (size_t start = 0; start < stream.size(); start += piece) {
      unframer.append(stream.subspan(start, std::min(piece, stream.size() - start)));
      while (auto message = unframer.next(INT64_MAX)) messages.push_back(std::move(*message));
    }
  } catch (const FormatError&) {
    return messages;
  }
  return messages;
}

bool same_message(const Message& a, const Message& b) {
  return a.header == b.header && a.payload == b.payload;
}

template <class Decoded>
std::optional<Decoded> try_decode(Decoded (*decode)(const Message&), const Message& message) {
  try {
    return decode(message);
  } catch (const FormatError&) {
    return std::nullopt;
  }
}

// What was read can be written and read again, and takes no more memory than what was sent.
template <class Decoded>
void check_rewritten(Decoded (*decode)(const Message&), const Message& sent, const Message& again) {
  if (again.payload.size() > sent.payload.size()) throw Broken("a payload grew as it was read");
  decode(again);
}

template <class Reply>
void check_reply(Reply (*decode)(const Message&), const Message& message) {
  if (const auto reply = try_decode(decode, message)) {
    check_rewritten(decode, message, encode(*reply));
  }
}

// Unlike a case file, a request can hold any bytes, and lengths that fit no whole element.
void check_request(const Message& message, Model& model) {
  auto request = try_decode(protocol::decode_request, message);
  if (!request) return;
  if (auto* prepare = std::get_if<protocol::Prepare>(&*request)) {
    check_rewritten(protocol::decode_request, message, protocol::encode_prepare(prepare->model));
    model = std::move(prepare->model);
  } else if (const auto* execute = std::get_if<protocol::Execute>(&*request)) {
    check_rewritten(protocol::decode_request, message, encode(*execute));
    check(model, execute->inputs);
  }
}

void check_stream(ByteSpan stream) {
  const std::vector<Message> messages = unframe(stream, stream.size());
  if (!std::ranges::equal(messages, unframe(stream, stream.size() % 97 + 1), same_message)) {
    throw Broken("the messages depend on how the stream was cut");
  }
  Model model;
  for (const Message& message : messages) {
    check_request(message, model);
    check_reply(protocol::decode_driver_info, message);
    check_reply(protocol::decode_prepared, message);
    check_reply(protocol::decode_executed, message);
    check_reply(protocol::decode_released, message);
  }
}

template <class Sequence>
void mutate_bytes(Sequence& bytes) {
  constexpr size_t kGrowth = 16;
  const size_t size = bytes.size();
  bytes.resize(size + kGrowth);
  bytes.resize(LLVMFuzzerMutate(reinterpret_cast<uint8_t*>(bytes.data()), size, bytes.size()));
}

// Changes one message and keeps the framing right. Empty to leave it to libFuzzer.
std::string mutate_stream(ByteSpan stream, Random& random) {
  std::vector<Message> messages = unframe(stream, stream.size());
  if (messages.empty() || one_in(4, random)) return "";
  Message& changed = messages[random.between(0, std::ssize(messages) - 1)];
  try {
    switch (random.between(0, 3)) {
      case 0: mutate_bytes(changed.payload); break;
      case 1: mutate_bytes(changed.header); break;
      default: changed.header = mutate_json(changed.header, random);
    }
  } catch (const FormatError&) {
    return "";
  }
  std::string mutant;
  for (const Message& message : messages) {
    const Bytes bytes = frame(message);
    mutant.append(reinterpret_cast<const char*>(bytes.data()), bytes.size());
  }
  return mutant;
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  check_stream(std::as_bytes(std::span(data, size)));
  return 0;
}

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t max_size,
                                          unsigned seed) {
  Random random(seed);
  return offer_mutant(mutate_stream(std::as_bytes(std::span(data, size)), random), data, size,
                      max_size);
}
// NOLINTEND(readability-identifier-naming)

}  // namespace nnconform::contract
