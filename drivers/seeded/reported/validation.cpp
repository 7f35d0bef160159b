// Drivers that accepted an invalid model, or refused a valid one.
#include <algorithm>
#include <stdexcept>

#include "drivers/seeded/reported/reported.h"
#include "generated/nnapi/tables/depthwise_conv_2d.h"
#include "suite/common/case_edit.h"
#include "validator/signature.h"

namespace nnconform::reported {
namespace {

using protocol::Executed;
using protocol::OutputBuffer;
using protocol::Prepared;

// Rules that a driver does not check, and what it does with an operation that breaks them.
struct Oversight {
  std::vector<std::string> rules;  // Without the op's name.
  // Makes the operation valid. Without this, the outputs are zeros.
  void (*repair)(Case&, const Operation&) = nullptr;
};

int occurrences(const std::string& text, const std::string& part) {
  int count = 0;
  for (size_t at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++count;
  return count;
}

class LenientDriver : public SeededDriver {
 public:
  LenientDriver(std::string op, Oversight oversight)
      : op_(std::move(op)), oversight_(std::move(oversight)) {}

  Prepared prepare(const Model& model) override {
    model_ = &model;
    const Prepared prepared = SeededDriver::prepare(model);
    return overlooks(prepared.message) ? Prepared{Prepared::Status::Ready} : prepared;
  }

  Executed execute(const protocol::Execute& request, std::span<OutputBuffer> outputs) override {
    Executed executed = SeededDriver::execute(request, outputs);
    if (!overlooks(executed.message)) return executed;
    if (oversight_.repair != nullptr) return execute_repaired(request, outputs);
    for (OutputBuffer& output : outputs) std::ranges::fill(output.bytes, std::byte{});
    return {Executed::Status::Done};
  }

 private:
  // True if the unchecked rules are a refusal's only reasons.
  bool overlooks(const std::string& message) const {
    int unchecked = 0;
    for (const std::string& rule : oversight_.rules) {
      unchecked += occurrences(message, "[" + op_ + "." + rule + "]");
    }
    return unchecked > 0 && unchecked == occurrences(message, "error: ");
  }

  Executed execute_repaired(protocol::Execute request, std::span<OutputBuffer> outputs) const {
    Case test{.model = *model_};
    for (size_t i = 0; i < request.inputs.size(); ++i) {
      test.bindings[test.graph().inputs[i]].tensor = request.inputs[i];
    }
    for (const Operation& operation : test.graph().operations) {
      if (operation.op == op_) oversight_.repair(test, operation);
    }
    request.inputs = inputs_of(test);
    SeededDriver plain;
    const Prepared prepared = plain.prepare(test.model);
    if (prepared.status != Prepared::Status::Ready)
      return {Executed::Status::Error, prepared.message};
    return plain.execute(request, outputs);
  }

  std::string op_;
  Oversight oversight_;
  const Model* model_ = nullptr;
};

// The kernel assumed the prescribed output quantization, and nothing checked the declared one.
void assume_output_quantization(Case& test, const Operation& operation) {
  const Scope scope(test.model, 0);
  const Frame frame(scope, signature_of(test.model, test.graph(), operation));
  const int slot = frame.signature().form->outputs.front();
  Operand& output = test.graph().operands[operation.outputs.front()];
  output.scale = frame.required_scale(slot).value;
  output.zero_point = static_cast<int32_t>(frame.required_zero_point(slot).value);
}

// The kernel went by the channel counts alone, and read only the filter's first slice.
void trust_depthwise_channels(Case& test, const Operation& operation) {
  const Scope scope(test.model, 0);
  const Frame frame(scope, signature_of(test.model, test.graph(), operation));
  namespace depthwise = generated::nnapi_depthwise_conv_2d;
  const auto index = [&](int slot) { return frame.signature().operands(slot).front(); };
  const expr::Int multiplier = expr::floor_div(depthwise::let_O(frame), depthwise::let_C(frame));
  if (Bytes* data = data_of(test, index(depthwise::slot::depth_multiplier));
      data != nullptr && multiplier.known) {
    *data = pack(OperandType::Int32, Values{static_cast<double>(multiplier.value)});
  }
  const int filter_index = index(depthwise::slot::filter);
  Operand& filter = test.graph().operands[filter_index];
  Bytes* weights = data_of(test, filter_index);
  if (weights == nullptr || !fully_known(filter.shape)) return;
  filter.shape->front() = 1;
  weights->resize(byte_size(filter.type, *filter.shape));
  if (filter.lifetime == Lifetime::Input) test.bindings[filter_index].tensor.shape = *filter.shape;
}

// A check meant for inverted boxes also refused those without area.
class ZeroAreaRefuser : public SeededDriver {
 public:
  ZeroAreaRefuser() : SeededDriver(check_boxes) {}

  Executed execute(const protocol::Execute& request, std::span<OutputBuffer> outputs) override {
    try {
      return SeededDriver::execute(request, outputs);
    } catch (const std::domain_error& error) {
      return {Executed::Status::Error, error.what()};
    }
  }

 private:
  static void check_boxes(Site& site) {
    if (site.frame().table().name != "AXIS_ALIGNED_BBOX_TRANSFORM") return;
    const Values boxes = site.reals("boxes");
    for (size_t i = 0; i < boxes.size(); i += 4) {
      if (boxes[i] == boxes[i + 2] || boxes[i + 1] == boxes[i + 3]) {
        throw std::domain_error("a box has no area");
      }
    }
  }
};

void add_lenient(Faults& faults, const char* id, std::initializer_list<const char*> ops,
                 const Oversight& oversight) {
  for (const char* op : ops) {
    faults.push_back({op, id, [=] { return std::make_unique<LenientDriver>(op, oversight); }});
  }
}

}  // namespace

void add_validation_faults(Faults& faults) {
  // Nothing compared the padding with the window's size.
  add_lenient(faults, "VA01", {"AVERAGE_POOL_2D", "MAX_POOL_2D", "CONV_2D"},
              {{"width-padding-below-window", "height-padding-below-window"}});
  add_lenient(faults, "VA02", {"ROI_POOLING", "RELU", "LOGISTIC", "TANH"},
              {{"output.scale", "output.zero_point"}, assume_output_quantization});
  add_lenient(faults, "VA03", {"DEPTHWISE_CONV_2D"},
              {{"channels-multiply", "filter.shape"}, trust_depthwise_channels});
  faults.push_back(
      {"AXIS_ALIGNED_BBOX_TRANSFORM", "VA05", [] { return std::make_unique<ZeroAreaRefuser>(); }});
}

}  // namespace nnconform::reported
