#include "drivers/protocol/server.h"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <cstdio>
#include <deque>
#include <future>
#include <iostream>
#include <system_error>
#include <thread>

#include "drivers/protocol/fenced_buffer.h"
#include "drivers/protocol/read_only_data.h"

namespace nnconform::protocol {
namespace {

// Moves the protocol to private descriptors, where no engine can print into it or read from it.
class Channel {
 public:
  Channel() : in_(duplicate(STDIN_FILENO)), out_(duplicate(STDOUT_FILENO)) {
    dup2(STDERR_FILENO, STDOUT_FILENO);
    // Unbuffered, so that what was printed just before a crash is not lost.
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    const int nothing = open("/dev/null", O_RDONLY | O_CLOEXEC);
    dup2(nothing, STDIN_FILENO);
    close(nothing);
  }

  std::optional<Message> receive() {
    std::array<std::byte, 1 << 16> chunk;
    while (true) {
      if (auto message = unframer_.next(INT64_MAX)) return message;
      const ssize_t count = read(in_, chunk.data(), chunk.size());
      if (count == 0) return std::nullopt;
      if (count > 0) unframer_.append(ByteSpan(chunk).first(count));
      if (count < 0 && errno != EINTR) fail("reading a request");
    }
  }

  void send(const Message& message) const {
    std::cout.flush();
    const Bytes bytes = frame(message);
    for (ByteSpan rest = bytes; !rest.empty();) {
      const ssize_t count = write(out_, rest.data(), rest.size());
      if (count > 0) rest = rest.subspan(count);
      if (count < 0 && errno != EINTR) fail("writing a reply");
    }
  }

 private:
  static int duplicate(int descriptor) { return fcntl(descriptor, F_DUPFD_CLOEXEC, 3); }

  [[noreturn]] static void fail(const char* what) {
    throw std::system_error(errno, std::generic_category(), what);
  }

  int in_;
  int out_;
  Unframer unframer_;
};

// A driver, and the model that it holds.
class Holder {
 public:
  explicit Holder(std::unique_ptr<Driver> driver) : driver_(std::move(driver)) {}

  DriverInfo info() const { return driver_->info(); }

  Message answer(Prepare& prepare) {
    release();
    model_ = std::move(prepare.model);
    onnx_file_ = std::move(prepare.onnx_file);
    watch_constants();
    driver_->receive_onnx_file(onnx_file_);
    const Prepared prepared = driver_->prepare(model_);
    ready_ = prepared.status == Prepared::Status::Ready;
    return encode(prepared);
  }

  Message answer(Execute& request) {
    if (!ready_) throw FormatError("'execute' came with no model ready");
    Executed executed =
        request.concurrent_inputs ? run_both(std::move(request)) : run(add_job(std::move(request)));
    executed.modified = read_only_.first_modified();
    return encode(executed);
  }

  Message answer(const Lower& request) { return encode(Lowered{driver_->lower(request.model)}); }

  Message answer(Release& /*request*/) { return encode(release()); }

  Released release() {
    Released released;
    if (std::exchange(ready_, false)) {
      driver_->release();
      released.modified = read_only_.first_modified();
    }
    read_only_.clear();
    jobs_.clear();
    return released;
  }

 private:
  struct Job {
    Execute request;
    std::vector<FencedBuffer> fenced;
  };

  void watch_constants() {
    for (size_t number = 0; number < model_.graphs.size(); ++number) {
      const std::vector<Operand>& operands = model_.graphs[number].operands;
      for (size_t index = 0; index < operands.size(); ++index) {
        if (operands[index].data.empty()) continue;
        read_only_.watch(
            "constant operand " + std::to_string(index) + " of graph " + std::to_string(number),
            operands[index].data);
      }
    }
  }

  Job& add_job(Execute request) {
    const Graph& graph = model_.graphs.at(0);
    if (request.inputs.size() != graph.inputs.size() ||
        request.capacities.size() != graph.outputs.size()) {
      throw FormatError("'execute' does not match the model's inputs and outputs");
    }
    Job& job = jobs_.emplace_back(Job{std::move(request)});
    for (const size_t capacity : job.request.capacities) {
      job.fenced.emplace_back(capacity, job.request.poison);
    }
    for (size_t position = 0; position < job.request.inputs.size(); ++position) {
      read_only_.watch("input " + std::to_string(position), job.request.inputs[position].data);
    }
    return job;
  }

  // `awaited` counts the executions that are to start together with this one, and this one.
  Executed run(Job& job, std::atomic<int>* awaited = nullptr) const {
    const Graph& graph = model_.graphs.front();
    std::vector<OutputBuffer> outputs;
    for (size_t i = 0; i < graph.outputs.size(); ++i) {
      const int index = graph.outputs[i];
      outputs.push_back({job.fenced[i].bytes(),
                         graph.has_operand(index) ? graph.operands[index].shape : Shape()});
    }
    if (awaited != nullptr) {
      // Waking a thread that sleeps takes longer than a small execution does.
      for (--*awaited; *awaited > 0;) std::this_thread::yield();
    }
    Executed executed = driver_->execute(job.request, outputs);
    for (size_t i = 0; i < outputs.size(); ++i) {
      executed.outputs.push_back(
          {outputs[i].shape, written_part(graph, i, outputs[i]), !job.fenced[i].guards_intact()});
    }
    return executed;
  }

  Executed run_both(Execute request) {
    if (!driver_->info().concurrent) {
      throw FormatError("'concurrent_inputs' came for a driver that is not concurrent");
    }
    Job& own_job = add_job(request);
    std::swap(request.inputs, *request.concurrent_inputs);
    Job& other_job = add_job(std::move(request));
    std::atomic<int> awaited = 2;
    auto pending = std::async(std::launch::async, [&] { return run(other_job, &awaited); });
    Executed own = run(own_job, &awaited);
    Executed other = pending.get();
    for (size_t i = 0; i < own.outputs.size(); ++i) {
      own.outputs[i].overrun = own.outputs[i].overrun || other.outputs[i].overrun;
    }
    if (own.status != Executed::Status::Error && other.status == Executed::Status::Error) {
      own.status = other.status;
      own.message = "in the concurrent execution: " + other.message;
    }
    if (other.status != Executed::Status::Done) other.outputs.clear();
    own.concurrent_outputs = std::move(other.outputs);
    return own;
  }

  static Bytes written_part(const Graph& graph, size_t position, const OutputBuffer& output) {
    int64_t size = std::ssize(output.bytes);
    if (const int index = graph.outputs[position]; output.shape && graph.has_operand(index)) {
      size = std::clamp<int64_t>(byte_size(graph.operands[index].type, *output.shape), 0, size);
    }
    return {output.bytes.begin(), output.bytes.begin() + size};
  }

  std::unique_ptr<Driver> driver_;
  Model model_;
  Bytes onnx_file_;
  bool ready_ = false;
  // Kept until the release, so that no later execution gets the same addresses.
  std::deque<Job> jobs_;
  ReadOnlyData read_only_;  // The constants of the model, and the inputs of the jobs.
};

class Server {
 public:
  explicit Server(const OpenDriver& open) : open_(open) {}

  Message operator()(Hello& hello) {
    release();
    second_.reset();
    options_ = std::move(hello.options);
    try {
      first_.emplace(open_(options_));
    } catch (const std::exception& error) {
      return encode(DriverInfo{.error = error.what()});
    }
    DriverInfo info = first_->info();
    info.releases = true;
    return encode(info);
  }

  Message operator()(Lower& request) {
    if (!first_) throw FormatError("a request came before 'hello'");
    return first_->answer(request);
  }

  template <class AboutModel>
  Message operator()(AboutModel& request) {
    if (!first_) throw FormatError("a request came before 'hello'");
    if (request.place == Place::First) return first_->answer(request);
    if (!first_->info().two_models) {
      throw FormatError("'second' came for a driver that holds one model");
    }
    if (!second_) second_.emplace(open_(options_));
    return second_->answer(request);
  }

  void release() {
    if (second_) second_->release();
    if (first_) first_->release();
  }

 private:
  const OpenDriver& open_;
  Options options_;
  std::optional<Holder> first_;
  std::optional<Holder> second_;
};

}  // namespace

int serve(const OpenDriver& open) {
  try {
    Channel channel;
    Server server(open);
    while (const auto message = channel.receive()) {
      Request request = decode_request(*message);
      channel.send(std::visit(server, request));
    }
    server.release();
    return 0;
  } catch (const std::exception& error) {
    std::cerr << "driver: " << error.what() << '\n';
    return 2;
  }
}

}  // namespace nnconform::protocol
