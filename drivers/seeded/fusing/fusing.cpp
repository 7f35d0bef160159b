// A right driver that runs the `optimized` model in float32. It does not round a result that goes
// only into an activation or into arithmetic, and it writes over inputs that nothing needs again.
#include <map>

#include "drivers/seeded/fusing/optimizer.h"
#include "drivers/seeded/graphs/chain.h"
#include "drivers/seeded/variants/method.h"
#include "kernels/activation.h"
#include "suite/common/case_edit.h"

namespace nnconform {
namespace variants {
namespace {

constexpr graphs::Ops kEpilogues =
    "ADD SUB MUL DIV RELU RELU1 RELU6 PRELU LOGISTIC TANH HARD_SWISH ELU SQRT RSQRT Add Sub Mul "
    "Div "
    "Relu Clip LeakyRelu PRelu Sigmoid Tanh HardSigmoid HardSwish Elu Gelu Erf Sqrt "
    "BatchNormalization";

bool is_nchw(const Frame& frame, int slot) { return is_true(frame.operand(slot).nchw); }

// A cast or a quantization is asked for its rounding, so only arithmetic is fused.
bool stays_in_registers(const Frame& frame, int index) {
  const Graph& graph = frame.scope().graph();
  const Operation& maker = *frame.signature().operation;
  const Operand& operand = graph.operands[index];
  const auto is_epilogue = [&](const Operation& each) {
    return graphs::is(each, kEpilogues) && std::ranges::count(each.inputs, index) > 0;
  };
  return frame.scope().graph_index == 0 && operand.lifetime == Lifetime::Temporary &&
         (is_float(operand.type) || is_scaled(operand.type)) &&
         (graphs::is(maker, graphs::kProducts) || graphs::is(maker, kEpilogues)) &&
         count_reads(graph, index) == 1 && std::ranges::any_of(graph.operations, is_epilogue);
}

class FusingHooks : public KernelHooks {
 public:
  void output(const Frame& frame, int slot, int member, Values& values) override {
    const int index = frame.signature().operands(slot)[member];
    if (is_nchw(frame, slot) || !stays_in_registers(frame, index)) return;
    const Operand& operand = frame.scope().graph().operands[index];
    const int fused = frame.table().fused_activation;
    const auto activation =
        static_cast<FusedActivation>(fused == kNoSlot ? 0 : int_value(frame.operand(fused)).value);
    const auto [lowest, highest] = stored_range(operand.type);
    for (double& value : unrounded_[index] = values) {
      value = activate(activation, value);
      if (!is_scaled(operand.type)) continue;
      value = std::clamp(value, (lowest - operand.zero_point) * operand.scale,
                         (highest - operand.zero_point) * operand.scale);
    }
  }

  void input(const Frame& frame, int slot, int member, Values& values) override {
    if (frame.scope().graph_index != 0) return;
    const auto kept = unrounded_.find(frame.signature().operands(slot)[member]);
    if (kept != unrounded_.end()) values = kept->second;
  }

  void finished(const Frame& frame, std::vector<Tensor>& results) override {
    Site site(frame, results);
    if (!graphs::is(site, kEpilogues)) return;
    const int index = site.index(site.input());
    if (!graphs::is_read_later(site, index)) site.overwrite(index, site.result().data);
  }

  void forget() { unrounded_.clear(); }

 private:
  std::map<int, Values> unrounded_;
};

class FusingDriver : public SeededDriver {
 public:
  FusingDriver() : SeededDriver(nullptr, /*in_float=*/true) {}

  protocol::Prepared prepare(const Model& model) override {
    protocol::Prepared prepared = SeededDriver::prepare(model);
    if (prepared.status != protocol::Prepared::Status::Ready) return prepared;
    optimized_ = optimized(model);
    return SeededDriver::prepare(optimized_);
  }

 private:
  // Each execution asks once, on its own thread.
  nnconform::KernelHooks* hooks() override {
    thread_local FusingHooks hooks;
    hooks.forget();
    return &hooks;
  }

  Model optimized_;
};

}  // namespace
}  // namespace variants

std::unique_ptr<protocol::Driver> make_fusing_driver() {
  return std::make_unique<variants::FusingDriver>();
}

}  // namespace nnconform
