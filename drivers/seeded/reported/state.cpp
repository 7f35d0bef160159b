// Faults that depend on what a buffer held before, or on another execution.
#include <algorithm>
#include <atomic>
#include <barrier>
#include <thread>

#include "drivers/seeded/reported/reported.h"
#include "generated/nnapi/tables/depthwise_conv_2d.h"

namespace nnconform::reported {
namespace {

using protocol::Executed;
using protocol::OutputBuffer;

// Tells a fault which code each element of its op's `output` held before the execution.
class DirtyBufferDriver : public SeededDriver {
 public:
  using Lapse = void (*)(Site&, double previous);

  DirtyBufferDriver(std::string_view op, Lapse lapse)
      : SeededDriver([this, op, lapse](Site& site) {
          if (site.frame().table().name != op) return;
          const OperandType type = site.operand("output").type;
          lapse(site, load(type, Bytes(nnconform::info(type).bytes, poison_.load()), 0));
        }) {}

  Executed execute(const protocol::Execute& request, std::span<OutputBuffer> outputs) override {
    poison_ = request.poison;
    return SeededDriver::execute(request, outputs);
  }

 private:
  std::atomic<std::byte> poison_;
};

// The path for 3x3 filters had no branch for a dilation of 2, and returned without writing.
void dilated_3x3_unwritten(Site& site, double previous) {
  namespace depthwise = generated::nnapi_depthwise_conv_2d;
  const Extents filter = site.shape("filter");
  const bool dilated = depthwise::let_dilation_height(site.frame()).value == 2 ||
                       depthwise::let_dilation_width(site.frame()).value == 2;
  if (filter[1] != 3 || filter[2] != 3 || !dilated) return;
  site.set_codes("output", Values(element_count(site.shape("output")), previous));
}

// The result was accumulated into an output that nothing had cleared.
void accumulates_into_output(Site& site, double previous) {
  Values codes = site.codes("output");
  for (double& code : codes) code += previous;
  site.set_codes("output", std::move(codes));
}

// Quantized transposed convolutions that ran at once all used one scratch buffer.
class SharedScratchDriver : public SeededDriver {
 public:
  protocol::Prepared prepare(const Model& model) override {
    graph_ = &model.graphs.front();
    return SeededDriver::prepare(model);
  }

  Executed execute(const protocol::Execute& request, std::span<OutputBuffer> outputs) override {
    Executed executed = SeededDriver::execute(request, outputs);
    // Only an execution that is sure of a partner may wait for one.
    for (size_t i = 0; request.concurrent_inputs && i < outputs.size(); ++i) {
      if (uses_scratch(graph_->outputs[i])) stage(outputs[i].bytes);
    }
    return executed;
  }

 private:
  bool uses_scratch(int index) const {
    return is_scaled(graph_->operands[index].type) &&
           std::ranges::any_of(graph_->operations, [&](const Operation& each) {
             return each.op == "TRANSPOSE_CONV_2D" && each.outputs.front() == index;
           });
  }

  // The barrier fixes the race: the other thread always writes between this one's write and read.
  void stage(std::span<std::byte> result) {
    for (const bool home_turn : {true, false}) {
      if (home_turn == (std::this_thread::get_id() == home_)) {
        scratch_.assign(result.begin(), result.end());
      }
      barrier_.arrive_and_wait();
    }
    std::ranges::copy(scratch_, result.begin());
    barrier_.arrive_and_wait();
  }

  const Graph* graph_ = nullptr;
  std::thread::id home_ = std::this_thread::get_id();
  std::barrier<> barrier_{2};
  Bytes scratch_;
};

Fault with_dirty_buffer(const char* id, const char* op, DirtyBufferDriver::Lapse lapse) {
  return {op, id, [=] { return std::make_unique<DirtyBufferDriver>(op, lapse); }};
}

}  // namespace

void add_state_faults(Faults& faults) {
  faults.push_back(with_dirty_buffer("IG06", "DEPTHWISE_CONV_2D", dilated_3x3_unwritten));
  // Later executions still wrote to the first one's output address.
  add_derived(faults, "ST01", {"AVERAGE_POOL_2D", "DEPTHWISE_CONV_2D"}, "stale.outputs");
  faults.push_back(with_dirty_buffer("ST02", "QUANTIZED_LSTM", accumulates_into_output));
  faults.push_back(
      {"TRANSPOSE_CONV_2D", "ST03", [] { return std::make_unique<SharedScratchDriver>(); }});
}

}  // namespace nnconform::reported
