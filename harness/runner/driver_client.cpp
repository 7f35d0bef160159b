#include "harness/runner/driver_client.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include <fmt/core.h>

#include "harness/runner/driver_catalog.h"
#include "harness/secrets/hide.h"

namespace nnconform {
namespace {

using std::chrono::milliseconds;

// Loading an engine or logging in may take longer than a case is given.
constexpr double kLeastSecondsToStart = 10;
constexpr milliseconds kTimeToExit(1000);
// An output of the wrong size should be reported as that, not as a broken message.
constexpr uint64_t kPayloadSlack = 1 << 20;

}  // namespace

DriverClient::DriverClient(DriverSettings settings)
    : settings_(std::move(settings)), command_(driver_command(settings_.driver)) {}

DriverClient::~DriverClient() {
  if (process_) process_->stop(kTimeToExit);
}

template <class Reply>
Reply DriverClient::ask(std::string_view step, const protocol::Message& request,
                        uint64_t payload_limit, Reply (*decode)(const protocol::Message&)) {
  Process::Outcome outcome{};
  try {
    std::optional<protocol::Message> reply;
    outcome = process_->exchange(protocol::frame(request), deadline_, [&](ByteSpan bytes) {
      unframer_.append(bytes);
      reply = unframer_.next(payload_limit);
      return reply.has_value();
    });
    if (outcome == Process::Outcome::AnsweredEarly)
      throw FormatError("a reply before it had read the request");
    // Otherwise the surplus would be taken for the answer to the next request.
    if (reply && (unframer_.next(payload_limit) || unframer_.in_mid_message())) {
      throw FormatError("more than one reply");
    }
    if (reply) return decode(*reply);
  } catch (const FormatError& error) {
    discard();
    throw DriverLost(FailureKind::Protocol,
                     fmt::format("the driver broke the protocol in '{}': {}", step, error.what()));
  }
  if (outcome == Process::Outcome::Ended) {
    throw DriverLost(Status::Crash, fmt::format("the driver {} in '{}'", stop(kTimeToExit), step));
  }
  discard();
  throw DriverLost(Status::Timeout, fmt::format("the driver did not answer '{}' within {} s", step,
                                                seconds_allowed_));
}

const protocol::DriverInfo& DriverClient::start() {
  if (process_) return info_;
  process_.emplace(command_);
  start_clock(std::max(settings_.timeout_seconds, kLeastSecondsToStart));
  info_ = ask("hello", encode(protocol::Hello{settings_.options}), 0, protocol::decode_driver_info);
  info_.name = secrets::Known(settings_.driver, settings_.options).hidden(info_.name);
  if (!info_.error.empty()) {
    stop(kTimeToExit);
    throw DriverLost(Status::Crash, info_.error);
  }
  return info_;
}

const protocol::DriverInfo& DriverClient::start_or_explain() {
  try {
    return start();
  } catch (const DriverLost& lost) {
    const std::string log = take_log();
    const secrets::Known known(settings_.driver, settings_.options);
    throw std::runtime_error(fmt::format(
        "the driver '{}' does not start: {}{}{}", secrets::hidden_driver(settings_.driver),
        known.hidden(lost.what()), log.empty() ? "" : "\n", known.hidden(log)));
  }
}

void DriverClient::discard() { stop(milliseconds(0)); }

protocol::Prepared DriverClient::prepare(const Model& model) {
  const protocol::Message request = protocol::encode_prepare(model);
  start_clock(settings_.timeout_seconds);
  return ask("prepare", request, 0, protocol::decode_prepared);
}

protocol::Executed DriverClient::execute(const protocol::Execute& request) {
  const uint64_t limit =
      std::accumulate(request.capacities.begin(), request.capacities.end(), kPayloadSlack);
  return ask("execute", encode(request), limit, protocol::decode_executed);
}

void DriverClient::release() {
  if (process_ && info_.releases) {
    ask("release", encode(protocol::Release{}), 0, protocol::decode_released);
  }
}

std::string DriverClient::take_log() {
  constexpr size_t kLongestStrayText = 16 << 10;
  log_ += unframer_.take_stray_text().substr(0, kLongestStrayText);
  if (process_) log_ += process_->take_log();
  return std::exchange(log_, {});
}

std::string DriverClient::stop(milliseconds grace) {
  std::string ending = process_->stop(grace);
  log_ = take_log();
  process_.reset();
  unframer_ = protocol::Unframer(protocol::kLargestReplyHeader);
  return ending;
}

void DriverClient::start_clock(double seconds) {
  seconds_allowed_ = seconds;
  deadline_ = std::chrono::steady_clock::now() +
              std::chrono::duration_cast<milliseconds>(std::chrono::duration<double>(seconds));
}

}  // namespace nnconform
