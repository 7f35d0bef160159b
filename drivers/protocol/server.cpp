#include "drivers/protocol/server.h"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <deque>
#include <future>
#include <iostream>
#include <latch>
#include <system_error>

#include "drivers/protocol/fenced_buffer.h"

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

class Server {
 public:
  explicit Server(const OpenDriver& open) : open_(open) {}

  Message operator()(Hello& hello) {
    try {
      driver_ = open_(hello.options);
    } catch (const std::exception& error) {
      return encode(DriverInfo{.error = error.what()});
    }
    DriverInfo info = driver_->info();
    info.releases = true;
    return encode(info);
  }

  Message operator()(Prepare& prepare) {
    if (!driver_) throw FormatError("'prepare' came before 'hello'");
    release();
    model_ = std::move(prepare.model);
    const Prepared prepared = driver_->prepare(model_);
    ready_ = prepared.status == Prepared::Status::Ready;
    return encode(prepared);
  }

  Message operator()(Execute& request) {
    if (!ready_) throw FormatError("'execute' came with no model ready");
    if (request.concurrent_inputs) return encode(run_both(std::move(request)));
    return encode(run(add_job(std::move(request))));
  }

  Message operator()(Release& /*request*/) {
    release();
    return encode(Released{});
  }

  void release() {
    if (std::exchange(ready_, false)) driver_->release();
    jobs_.clear();
  }

 private:
  struct Job {
    Execute request;
    std::vector<FencedBuffer> fenced;
  };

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
    return job;
  }

  Executed run(Job& job) const {
    const Graph& graph = model_.graphs.front();
    std::vector<OutputBuffer> outputs;
    for (size_t i = 0; i < graph.outputs.size(); ++i) {
      const int index = graph.outputs[i];
      outputs.push_back({job.fenced[i].bytes(),
                         graph.has_operand(index) ? graph.operands[index].shape : Shape()});
    }
    Executed executed = driver_->execute(job.request, outputs);
    for (size_t i = 0; i < outputs.size(); ++i) {
      executed.outputs.push_back(
          {outputs[i].shape, written_part(graph, i, outputs[i]), !job.fenced[i].guards_intact()});
    }
    return executed;
  }

  // Of the other execution, only an error or an overrun is reported.
  Executed run_both(Execute request) {
    if (!driver_->info().concurrent) {
      throw FormatError("'concurrent_inputs' came for a driver that is not concurrent");
    }
    Job& own_job = add_job(request);
    std::swap(request.inputs, *request.concurrent_inputs);
    Job& other_job = add_job(std::move(request));
    std::latch start(2);
    const auto run_together = [&](Job* job) {
      start.arrive_and_wait();
      return run(*job);
    };
    auto pending = std::async(std::launch::async, run_together, &other_job);
    Executed own = run_together(&own_job);
    const Executed other = pending.get();
    for (size_t i = 0; i < own.outputs.size(); ++i) {
      own.outputs[i].overrun = own.outputs[i].overrun || other.outputs[i].overrun;
    }
    if (own.status != Executed::Status::Error && other.status == Executed::Status::Error) {
      own.status = other.status;
      own.message = "in the concurrent execution: " + other.message;
    }
    return own;
  }

  static Bytes written_part(const Graph& graph, size_t position, const OutputBuffer& output) {
    int64_t size = std::ssize(output.bytes);
    if (const int index = graph.outputs[position]; output.shape && graph.has_operand(index)) {
      size = std::clamp<int64_t>(byte_size(graph.operands[index].type, *output.shape), 0, size);
    }
    return {output.bytes.begin(), output.bytes.begin() + size};
  }

  const OpenDriver& open_;
  std::unique_ptr<Driver> driver_;
  Model model_;
  bool ready_ = false;
  // Kept until the release, so that no later execution gets the same addresses.
  std::deque<Job> jobs_;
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
