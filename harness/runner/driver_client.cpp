#include "harness/runner/driver_client.h"

#include <algorithm>
#include <cctype>
#include <numeric>
#include <utility>

#include <fmt/core.h>

#include "formats/onnx/writer.h"
#include "harness/runner/driver_catalog.h"
#include "harness/runner/negative_request.h"
#include "harness/secrets/hide.h"

namespace nnconform {
namespace {

using std::chrono::milliseconds;

// Loading or unloading an engine, or logging in, may take longer than a case is given.
constexpr double kLeastSecondsToStartOrEnd = 10;
// A reason that was honest once may be given for a lost device too.
constexpr int kDeclinesBetweenChecks = 64;
constexpr milliseconds kTimeToExit(1000);
// An output of the wrong size should be reported as that, not as a broken message.
constexpr uint64_t kPayloadSlack = 1 << 20;  // Bytes in a reply beyond its buffers' capacities.

}  // namespace

DriverClient::DriverClient(DriverSettings settings, std::shared_ptr<AcceptedModels> accepted)
    : settings_(std::move(settings)),
      command_(driver_command(settings_.driver, settings_.options)),
      accepted_(std::move(accepted)) {}

DriverClient::~DriverClient() {
  if (process_) process_->stop(kTimeToExit);
}

template <class Reply>
Reply DriverClient::ask(std::string_view step, const protocol::Message& request,
                        uint64_t payload_limit, Reply (*decode)(const protocol::Message&)) {
  Process::Outcome outcome{};
  try {
    std::optional<protocol::Message> reply;
    outcome = process_->exchange(protocol::frame(request), time_left_, [&](ByteSpan bytes) {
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
    throw DriverLost(Status::Crash,
                     fmt::format("the driver {} in '{}'", stop(kTimeToExit).text, step));
  }
  discard();
  throw DriverLost(
      Status::Timeout,
      fmt::format("the driver did not answer '{}' within {} s{}", step, seconds_allowed_,
                  step == "hello" ? "; if it needs longer to start, give a larger --timeout" : ""));
}

const protocol::DriverInfo& DriverClient::start() {
  if (process_) return info_;
  process_.emplace(command_);
  start_clock(std::max(settings_.timeout_seconds, kLeastSecondsToStartOrEnd));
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

void DriverClient::confirm_device() {
  const auto known = doubt_.any ? accepted_->smallest() : nullptr;
  if (!known) return;
  log_ = take_log();
  std::string log_of_case = log_;
  const protocol::Prepared again = ask_to_prepare(known->request);
  if (again.status != protocol::Prepared::Status::Ready) {
    lose_device("the model of " + known->case_name, again.message);
  }
  release();
  take_log();
  log_ = std::move(log_of_case);
  doubt_.any = false;
}

void DriverClient::shut_down() {
  if (!process_) return;
  const double seconds = std::max(settings_.timeout_seconds, kLeastSecondsToStartOrEnd);
  const Process::Ending ending = stop(Seconds(seconds));
  if (ending.killed) {
    throw DriverLost(
        Status::Timeout,
        fmt::format("the driver did not exit within {} s of the end of its input", seconds));
  }
  if (!ending.clean) {
    throw DriverLost(Status::Crash, fmt::format("the driver {} at shutdown", ending.text));
  }
}

protocol::Prepared DriverClient::prepare(const Case& test, protocol::Place place) {
  protocol::Message request;
  try {
    const bool with_file = info_.onnx_file && test.model.op_set == &kOnnx;
    request =
        protocol::encode_prepare(test.model, with_file ? write_onnx(test.model) : Bytes(), place);
  } catch (const FormatError& error) {
    return {protocol::Prepared::Status::Unsupported,
            fmt::format("an ONNX file cannot say this model: {}", error.what())};
  }
  protocol::Prepared prepared = ask_to_prepare(request);
  // Asking whether the device is still there would replace the first model.
  if (place == protocol::Place::Second) return prepared;
  doubt_.any = prepared.status != protocol::Prepared::Status::Ready;
  if (prepared.status == protocol::Prepared::Status::Unsupported) {
    check_decline(request, prepared.message);
  }
  if (prepared.status == protocol::Prepared::Status::Ready && !expects_refusal(test)) {
    ready_ = {test.name, std::move(request)};
  }
  return prepared;
}

protocol::Prepared DriverClient::ask_to_prepare(const protocol::Message& request) {
  restart_clock();
  return ask("prepare", request, 0, protocol::decode_prepared);
}

// Asking again at every decline would cost an honest driver thousands of compilations.
void DriverClient::check_decline(const protocol::Message& request, const std::string& reason) {
  if (accepted_->contains(request)) lose_device("this model", reason);
  if (!accepted_->smallest()) return;
  std::string wording = reason;
  std::erase_if(wording, [](unsigned char c) { return std::isalpha(c) == 0; });
  const bool is_new = doubt_.honest_reasons.insert(std::move(wording)).second;
  if (++doubt_.declines % kDeclinesBetweenChecks == 0 || is_new) confirm_device();
}

void DriverClient::lose_device(const std::string& model, const std::string& reason) {
  discard();
  throw DriverLost(
      FailureKind::Declined,
      fmt::format("the driver now declines {}, which it accepted earlier in the run{}{}", model,
                  reason.empty() ? "" : ": ", reason));
}

protocol::Executed DriverClient::execute(const protocol::Execute& request) {
  const uint64_t room =
      std::accumulate(request.capacities.begin(), request.capacities.end(), kPayloadSlack);
  return ask("execute", encode(request), request.concurrent_inputs ? 2 * room : room,
             protocol::decode_executed);
}

protocol::Released DriverClient::release(protocol::Place place) {
  protocol::Released released;
  if (process_ && info_.releases) {
    released = ask("release", encode(protocol::Release{place}), 0, protocol::decode_released);
  }
  if (place == protocol::Place::Second) return released;
  // Only now, since a model that costs the driver its process is not one to ask for again.
  if (ready_) accepted_->add(std::move(*ready_));
  ready_.reset();
  return released;
}

std::string DriverClient::lowered(const Model& model) {
  if (std::ranges::count(info_.lowered_op_sets, model.op_set->name) == 0) return "";
  std::string text;
  try {
    start();
    restart_clock();
    text = ask("lower", protocol::encode_lower(model), 0, protocol::decode_lowered).text;
  } catch (const DriverLost& lost) {
    text = lost.what();
  }
  take_log();
  return secrets::Known(settings_.driver, settings_.options).hidden(std::move(text));
}

std::string DriverClient::take_log() {
  constexpr size_t kLongestStrayText = 16 << 10;
  log_ += unframer_.take_stray_text().substr(0, kLongestStrayText);
  if (process_) log_ += process_->take_log();
  return std::exchange(log_, {});
}

Process::Ending DriverClient::stop(Seconds grace) {
  Process::Ending ending = process_->stop(grace);
  log_ = take_log();
  process_.reset();
  ready_.reset();
  doubt_ = {};
  unframer_ = protocol::Unframer(protocol::kLargestReplyHeader);
  return ending;
}

void DriverClient::start_clock(double seconds) {
  seconds_allowed_ = seconds;
  time_left_ = Seconds(seconds);
}

}  // namespace nnconform
