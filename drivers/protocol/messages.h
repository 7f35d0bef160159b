#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "drivers/protocol/wire.h"
#include "model/format_error.h"
#include "model/model.h"

// The requests and replies of docs/reference/protocol.md. Decoding throws FormatError, and passes
// over keys that it does not know.
namespace nnconform::protocol {

inline constexpr int kVersion = 1;

using Options = std::map<std::string, std::string>;

struct Hello {
  Options options;
};

struct DriverInfo {
  std::string name;
  std::string version;
  int feature_level = 1;
  bool validates = false;
  bool strict = false;             // It enforces every rule of the specs, and names the one broken.
  bool releases = false;           // It wants a `release` request after each model.
  bool concurrent = false;         // It can run two executions of a model at once.
  std::string error;               // Why it cannot start, if it cannot.
  std::vector<std::string> files;  // Its code that is in no program or library, such as scripts.
  // It is sent no other. One that names none takes what NNAPI's C API can say.
  std::vector<std::string> op_sets;
  std::vector<std::string> validated_op_sets;  // Those that it validates, if not `validates` all.
  bool onnx_file = false;                      // It wants each ONNX model as a file too.
  bool declines_late = false;  // Its first execution of a model may answer `unsupported`.
  bool two_models = false;     // It can hold a second model beside the first.
  std::vector<std::string> lowered_op_sets;  // It answers `lower` for their models.
};

// Which of a driver's models a request is about.
enum class Place : uint8_t { First, Second };

struct Prepare {
  Model model;
  Bytes onnx_file;
  Place place = Place::First;
};

struct Prepared {
  enum class Status : uint8_t { Ready, Unsupported, Refused };

  Status status;
  std::string message;
};

struct Execute {
  std::vector<Tensor> inputs;
  std::vector<size_t> capacities;  // Of the output buffers, in bytes.
  std::byte poison{};              // What those buffers are filled with beforehand.
  std::chrono::milliseconds loop_timeout{};
  // Those of another execution, which runs at the same time.
  std::optional<std::vector<Tensor>> concurrent_inputs;
  Place place = Place::First;
};

struct OutputReply {
  Shape shape;
  Bytes data;
  bool overrun = false;  // The driver wrote outside this buffer.

  bool operator==(const OutputReply&) const = default;
};

struct Executed {
  enum class Status : uint8_t { Done, Insufficient, Error, Unsupported };

  Status status;
  std::string message;
  std::vector<OutputReply> outputs;
  // Those of the execution on `concurrent_inputs`. The list is empty if they did not fit.
  std::optional<std::vector<OutputReply>> concurrent_outputs;
  std::string modified;  // Names an input or a constant that the driver wrote to, if any.
};

struct Release {
  Place place = Place::First;
};

struct Released {
  std::string modified;
};

// Asks what the engine is given in place of a model. It prepares nothing, and releases nothing.
struct Lower {
  Model model;
};

struct Lowered {
  std::string text;  // Empty if the driver has nothing to show.
};

using Request = std::variant<Hello, Prepare, Execute, Release, Lower>;

Message encode(const Hello& hello);
Message encode_prepare(const Model& model, const Bytes& onnx_file = {}, Place place = Place::First);
Message encode(const Execute& execute);
Message encode(Release release);
Message encode_lower(const Model& model);
Request decode_request(const Message& message);

Message encode(const DriverInfo& info);
Message encode(const Prepared& prepared);
Message encode(const Executed& executed);
Message encode(const Released& released);
Message encode(const Lowered& lowered);
DriverInfo decode_driver_info(const Message& message);
Prepared decode_prepared(const Message& message);
Executed decode_executed(const Message& message);
Released decode_released(const Message& message);
Lowered decode_lowered(const Message& message);

}  // namespace nnconform::protocol
