#include "drivers/seeded/site.h"

#include <algorithm>

#include "kernels/executor.h"
#include "model/layout.h"
#include "model/quantization.h"
#include "suite/common/case_edit.h"
#include "validator/validator.h"

namespace nnconform {

int Site::slot(std::string_view name) const {
  const auto slots = frame_.table().slots;
  const auto found =
      std::find_if(slots.begin(), slots.end(), [&](const Slot& s) { return s.name == name; });
  return found == slots.end() ? kNoSlot : static_cast<int>(found - slots.begin());
}

std::string_view Site::input(int position) const {
  return frame_.table().slots[frame_.signature().form->inputs[position]].name;
}

std::string_view Site::output() const {
  return frame_.table().slots[frame_.signature().form->outputs.front()].name;
}

bool Site::has(std::string_view name) const {
  return slot(name) != kNoSlot && is_true(frame_.operand(slot(name)).present);
}

int Site::index(std::string_view name) const {
  if (!has(name)) throw std::logic_error("the operation has no operand " + std::string(name));
  return frame_.signature().operands(slot(name)).front();
}

const Operand& Site::operand(std::string_view name) const {
  return frame_.scope().graph().operands[index(name)];
}

const Extents& Site::own_shape(std::string_view name) const {
  const bool output = frame_.table().slots[slot(name)].output;
  return output ? results_[index(name)].shape : *frame_.scope().facts[index(name)].shape;
}

ByteSpan Site::bytes(std::string_view name) const {
  const bool output = frame_.table().slots[slot(name)].output;
  return output ? results_[index(name)].data : *frame_.scope().facts[index(name)].data;
}

bool Site::is_nchw_image(std::string_view name) const {
  return is_true(frame_.operand(slot(name)).nchw) && own_shape(name).size() == 4;
}

Extents Site::shape(std::string_view name) const {
  return is_nchw_image(name) ? axes_to_nhwc(own_shape(name)) : own_shape(name);
}

Site::Values Site::to_nhwc(std::string_view name, Values values) const {
  return is_nchw_image(name) ? image_to_nhwc(values, own_shape(name)) : std::move(values);
}

Site::Values Site::reals(std::string_view name) const {
  if (is_text(operand(name).type)) {
    const expr::Numbers places = expr::numbers(frame_.choices(slot(name)));
    return {places->begin(), places->end()};
  }
  return to_nhwc(name, decode(operand(name), own_shape(name), bytes(name)));
}

Site::Values Site::codes(std::string_view name) const {
  return to_nhwc(name, unpack(operand(name).type, bytes(name)));
}

// The operation alone, with each input fed and each output's shape left open.
Case& Site::copy() {
  if (!copy_) copy_ = case_of_operation(frame_);
  return *copy_;
}

int Site::index_in_copy(std::string_view name) const {
  const Signature& signature = frame_.signature();
  const int first = signature.positions[slot(name)].first;
  const bool output = frame_.table().slots[slot(name)].output;
  return first + (output ? static_cast<int>(signature.operation->inputs.size()) : 0);
}

Operand& Site::edit(std::string_view name) { return copy().graph().operands[index_in_copy(name)]; }

void Site::omit(std::string_view name) { take_away(copy(), index_in_copy(name)); }

void Site::store(std::string_view name, Values values, Extents new_shape, bool real) {
  const bool output = frame_.table().slots[slot(name)].output;
  const Operand& target = output ? operand(name) : edit(name);
  if (new_shape.empty()) new_shape = shape(name);
  values.resize(element_count(new_shape));
  if (is_nchw_image(name) && new_shape.size() == 4) {
    values = image_to_nchw(values, new_shape);
    new_shape = axes_to_nchw(new_shape);
  }
  Tensor tensor{new_shape};
  if (is_text(target.type) || needs_wide(target.type)) {
    tensor.data = encode_for(frame_.table().slots[slot(name)], target, new_shape,
                             with_old_digits(name, values));
  } else {
    tensor.data = real ? encode(target, new_shape, std::move(values)) : pack(target.type, values);
  }
  if (output) {
    results_[index(name)] = std::move(tensor);
    return;
  }
  feed(name, std::move(tensor));
}

void Site::feed(std::string_view name, Tensor tensor) {
  Operand& fed = edit(name);
  fed.shape = declared_shape(*copy().model.op_set, fed.type, tensor.shape);
  if (fed.lifetime == Lifetime::Input)
    copy().bindings.at(index_in_copy(name)).tensor.shape = tensor.shape;
  *data_of(copy(), index_in_copy(name)) = std::move(tensor.data);
}

Tensor Site::tensor(int index) const {
  if (std::ranges::count(operation().outputs, index) > 0) return results_[index];
  const expr::Facts& facts = frame_.scope().facts[index];
  if (!facts.data) return {.absent = true};
  return {*facts.shape, Bytes(facts.data->begin(), facts.data->end())};
}

// The bytes stay where they are, because the scope points at them.
void Site::overwrite(int index, ByteSpan data) {
  Bytes& held = results_[index].data;
  std::copy_n(data.begin(), std::min(data.size(), held.size()), held.begin());
}

std::optional<Site> Site::maker(int index) const {
  for (const Operation& each : graph().operations) {
    if (std::ranges::count(each.outputs, index) == 0) continue;
    const Scope& scope = frame_.scope();
    auto earlier =
        std::make_shared<Earlier>(Earlier{Frame(scope, signature_of(scope.model, graph(), each)),
                                          std::vector<Tensor>(results_.size())});
    for (const int written : each.outputs) earlier->results[written] = tensor(written);
    return Site(std::move(earlier));
  }
  return std::nullopt;
}

// A fault that leaves a 64-bit integer alone must not round it.
std::vector<Wide> Site::with_old_digits(std::string_view name, const Values& values) const {
  std::vector<Wide> exact(values.begin(), values.end());
  const std::vector<Wide> old = unpack<Wide>(operand(name).type, bytes(name));
  for (size_t i = 0; needs_wide(operand(name).type) && i < std::min(old.size(), values.size());
       ++i) {
    if (values[i] == static_cast<double>(old[i])) exact[i] = old[i];
  }
  return exact;
}

void Site::swap_data(std::string_view a, std::string_view b) {
  std::swap(*data_of(copy(), index_in_copy(a)), *data_of(copy(), index_in_copy(b)));
}

void Site::set_reals(std::string_view name, Values values, const Extents& new_shape) {
  store(name, std::move(values), new_shape, true);
}

void Site::set_codes(std::string_view name, Values values, const Extents& new_shape) {
  store(name, std::move(values), new_shape, false);
}

bool Site::recompute(KernelHooks* hooks) {
  const Case& edited = copy();
  if (!validate(edited.model).valid()) return false;
  Execution execution = execute(edited.model, inputs_of(edited), {.hooks = hooks});
  if (!execution.succeeded()) return false;
  auto next = execution.outputs.begin();
  frame_.signature().for_each_operand([&](int slot, int original) {
    const Slot& spec = frame_.table().slots[slot];
    if (!spec.output) return;
    Tensor& result = results_[original];
    if (!spec.sized_by_kernel && fully_known(frame_.scope().graph().operands[original].shape)) {
      next->shape = result.shape;
      next->data.resize(result.data.size());
    }
    result = std::move(*next++);
  });
  return true;
}

}  // namespace nnconform
