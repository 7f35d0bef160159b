#pragma once

#include <functional>
#include <memory>
#include <span>

#include "drivers/protocol/messages.h"

// The driver's side of the protocol, shared by the reference driver and the plug-in host.
namespace nnconform::protocol {

struct OutputBuffer {
  std::span<std::byte> bytes;
  Shape shape;  // Starts as declared. The driver completes it.
};

class Driver {
 public:
  virtual ~Driver() = default;

  virtual DriverInfo info() const = 0;
  // Comes before each `prepare`, with no bytes unless `info` asks for them. They live as long as
  // the model.
  virtual void receive_onnx_file(ByteSpan /*file*/) {}
  // The model stays alive until `release`, which follows only if it was ready.
  virtual Prepared prepare(const Model& model) = 0;
  // Fills `outputs`. The server adds them to the reply. If the request has `concurrent_inputs`,
  // another thread makes this call for those, and its request has the two sets swapped.
  virtual Executed execute(const Execute& request, std::span<OutputBuffer> outputs) = 0;
  virtual void release() = 0;
  // What the engine is given in place of this model, as text for a failure's report.
  virtual std::string lower(const Model& /*model*/) { return ""; }
};

// Throws if the driver cannot start. A `Driver` holds one model, so this is called again if a
// driver that declares `two_models` is sent a second.
using OpenDriver = std::function<std::unique_ptr<Driver>(const Options&)>;

// Answers requests until standard input ends, and returns the exit status. From before `open` is
// called, whatever the process prints on standard output goes to standard error instead.
int serve(const OpenDriver& open);

}  // namespace nnconform::protocol
