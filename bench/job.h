#pragma once

#include <benchmark/benchmark.h>

#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>

#include "drivers/protocol/freed_memory.h"
#include "drivers/reference/reference_driver.h"
#include "model/testing.h"

namespace nnconform::bench {

using Job = std::function<void()>;

// Times what `prepare` returns. That is called at most once, and only if the benchmark is chosen.
inline void add_benchmark(const std::string& name, std::function<Job()> prepare) {
  benchmark::RegisterBenchmark(name.c_str(), [prepare = std::move(prepare),
                                              job = std::make_shared<Job>()](
                                                 benchmark::State& state) {
    if (!*job) *job = prepare();
    (*job)();  // Other benchmarks have had the caches since the last repetition.
    for ([[maybe_unused]] auto iteration : state) (*job)();
  })->Unit(benchmark::kMicrosecond);
}

// A model that the reference driver has accepted, with the buffers of one execution.
class ReferenceRun {
 public:
  ReferenceRun(Case test, const std::string& precision, size_t output_bytes)
      : test_(std::move(test)), driver_({{"precision", precision}}) {
    reuse_freed_memory();  // As the driver's own program does.
    const protocol::Prepared prepared = driver_.prepare(test_.model);
    if (prepared.status != protocol::Prepared::Status::Ready)
      throw std::logic_error(prepared.message);
    request_.inputs = inputs_of(test_);
    buffers_.assign(test_.graph().outputs.size(), Bytes(output_bytes));
    outputs_.reserve(buffers_.size());
    for (Bytes& buffer : buffers_) outputs_.push_back({buffer});
  }

  void execute() {
    const protocol::Executed executed = driver_.execute(request_, outputs_);
    if (executed.status != protocol::Executed::Status::Done)
      throw std::logic_error(executed.message);
  }

  const Case& test() const { return test_; }
  Bytes& input(size_t index = 0) { return request_.inputs[index].data; }
  Bytes& output() { return buffers_.front(); }

 private:
  Case test_;
  ReferenceDriver driver_;
  protocol::Execute request_;
  std::vector<Bytes> buffers_;
  std::vector<protocol::OutputBuffer> outputs_;
};

inline Job reference_job(Case test, const std::string& precision, size_t output_bytes) {
  return [run = std::make_shared<ReferenceRun>(std::move(test), precision, output_bytes)] {
    run->execute();
  };
}

}  // namespace nnconform::bench
