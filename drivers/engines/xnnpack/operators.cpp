#include "drivers/engines/xnnpack/operators.h"

#include <memory>

#include "drivers/engines/common/plan/movement.h"

namespace nnconform::engines::xnn {
namespace {

using Handle = std::shared_ptr<xnn_operator>;

std::string name_of(xnn_status status) {
  switch (status) {
    case xnn_status_invalid_parameter: return "invalid_parameter";
    case xnn_status_unsupported_parameter: return "unsupported_parameter";
    case xnn_status_unsupported_hardware: return "unsupported_hardware";
    case xnn_status_out_of_memory: return "out_of_memory";
    default: return "status " + std::to_string(status);
  }
}

void check(xnn_status status, const char* action) {
  if (status == xnn_status_success) return;
  throw std::runtime_error(std::string("XNNPACK failed to ") + action + ": " + name_of(status));
}

Handle make_operator(const Create& create, plan::Memory& memory) {
  xnn_operator_t made = nullptr;
  const xnn_status status = create(memory, &made);
  if (status == xnn_status_invalid_parameter || status == xnn_status_unsupported_parameter ||
      status == xnn_status_unsupported_hardware) {
    throw Unsupported("XNNPACK refuses the operator: " + name_of(status));
  }
  check(status, "create an operator");
  return {made, xnn_delete_operator};
}

Translations all_translations() {
  Translations all;
  for (const auto family : {convolution_translations, elementwise_translations, image_translations,
                            reduction_translations}) {
    all.merge(family());
  }
  return all;
}

}  // namespace

void Operators::add(const Call& call) {
  plan::Memory zeros(program());
  Handle kept = make_operator(call.create, zeros);
  // An operator packs its weights when it is created, so other weights need a new one.
  if (!zeros.used_only_constants()) kept = nullptr;
  const auto run = [kept, call, threads = threads_](plan::Memory& memory) {
    const Handle op = kept != nullptr ? kept : make_operator(call.create, memory);
    check(call.setup(memory, op.get(), threads), "set up an operator");
    check(xnn_run_operator(op.get(), threads), "run an operator");
  };
  program().add({run, call.text});
}

Tensor allocate_broadcast(Operators& xnn, const Tensor& a, const Tensor& b, const Format& format) {
  if (std::max(a.rank(), b.rank()) > XNN_MAX_TENSOR_DIMS) {
    throw Unsupported("XNNPACK broadcasts at most " + std::to_string(XNN_MAX_TENSOR_DIMS) +
                      " axes");
  }
  return xnn.allocate(format, plan::broadcast_extents(a, b));
}

plan::Results Operators::translate(const Operation& op) {
  static const Translations translations = all_translations();
  return plan::translate_by(translations, *this, op, "XNNPACK");
}

}  // namespace nnconform::engines::xnn
