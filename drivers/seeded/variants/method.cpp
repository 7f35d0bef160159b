#include "drivers/seeded/variants/method.h"

#include <optional>

#include "drivers/seeded/seeded_driver.h"
#include "drivers/seeded/variants/flush_mode.h"
#include "kernels/activation.h"

namespace nnconform::variants {
namespace {

class MethodHooks : public KernelHooks {
 public:
  explicit MethodHooks(Method method) : method_(std::move(method)) {}

  void input(const Frame& frame, int slot, int member, Values& values) override {
    values = stored(frame, frame.operand(slot, member).operand->type, std::move(values));
  }

  void output(const Frame& frame, int slot, int member, Values& values) override {
    const Operand& operand = *frame.operand(slot, member).operand;
    const bool real = frame.table().slots[slot].view == View::Real;
    if (method_.to_steps == nullptr || !real || !is_scaled(operand.type)) return;
    for (double& value : values) value = method_.to_steps(value / operand.scale) * operand.scale;
  }

  void finished(const Frame& frame, std::vector<Tensor>& results) override {
    Site site(frame, results);
    const Read read = [&](std::string_view name) {
      return stored(frame, site.operand(name).type, site.reals(name));
    };
    if (method_.compute) method_.compute(site, read);
    frame.signature().for_each_operand([&](int slot, int index) {
      const Slot& spec = frame.table().slots[slot];
      // Bytes are copied, and never pass through a float unit.
      if (!spec.output || spec.view == View::Bytes) return;
      const OperandType type = frame.scope().graph().operands[index].type;
      Bytes& data = results[index].data;
      if (changes(type)) data = pack(type, stored(frame, type, unpack(type, data)));
    });
  }

 private:
  bool changes(OperandType type) const { return method_.store != nullptr && is_float(type); }

  Values stored(const Frame& frame, OperandType type, Values values) const {
    if (!changes(type)) return values;
    for (double& value : values) value = method_.store(frame.scope().model, type, value);
    return values;
  }

  Method method_;
};

class MethodDriver : public SeededDriver {
 public:
  explicit MethodDriver(const Method& method)
      : SeededDriver(nullptr, /*in_float=*/true),
        hooks_(method),
        flushes_(method.processor_flushes_denormals) {}

  protocol::Executed execute(const protocol::Execute& request,
                             std::span<protocol::OutputBuffer> outputs) override {
    std::optional<FlushMode> mode;
    if (flushes_) mode.emplace();
    return SeededDriver::execute(request, outputs);
  }

 private:
  nnconform::KernelHooks* hooks() override { return &hooks_; }

  MethodHooks hooks_;
  bool flushes_;
};

}  // namespace

std::unique_ptr<protocol::Driver> make_driver(const Method& method) {
  return std::make_unique<MethodDriver>(method);
}

bool is_onnx(const Site& site) { return site.frame().table().op_set == &kOnnx; }

void set_output(Site& site, Values reals) {
  if (const int fused = site.frame().table().fused_activation; fused != kNoSlot) {
    const auto code = int_value(site.frame().operand(fused)).value;
    for (double& real : reals) real = activate(static_cast<FusedActivation>(code), real);
  }
  site.set_reals(site.output(), std::move(reals));
}

}  // namespace nnconform::variants
