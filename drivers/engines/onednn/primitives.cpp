#include "drivers/engines/onednn/primitives.h"

#include "drivers/engines/common/plan/movement.h"

namespace nnconform::engines::dnn {
namespace {

Translations all_translations() {
  Translations all;
  for (const auto family :
       {convolution_translations, elementwise_translations, image_translations,
        normalization_translations, recurrent_translations, reduction_translations}) {
    all.merge(family());
  }
  return all;
}

}  // namespace

// It is never destroyed, as the primitives in oneDNN's cache outlive this library.
const dnnl::engine& cpu() {
  static const auto* const engine = new dnnl::engine(dnnl::engine::kind::cpu, 0);
  return *engine;
}

dnnl::primitive_attr attributes() {
  dnnl::primitive_attr attr;
  attr.set_scratchpad_mode(dnnl::scratchpad_mode::user);
  return attr;
}

plan::Results Primitives::translate(const Operation& op) {
  static const Translations translations = all_translations();
  try {
    return plan::translate_by(translations, *this, op, "oneDNN");
  } catch (const dnnl::error& error) {
    if (error.status != dnnl_unimplemented) throw;
    throw Unsupported(std::string("oneDNN has no implementation: it ") + error.what());
  }
}

dnnl::primitive_desc Primitives::choose(const_dnnl_op_desc_t descriptor,
                                        const dnnl::primitive_attr& attr) const {
  dnnl::primitive_desc chosen(descriptor, &attr, cpu(), nullptr);
  while (implementation_ == Implementation::Last && chosen.next_impl()) {
  }
  return chosen;
}

Argument Primitives::stand_in(int role, const Layout& layout) {
  return {role, allocate({NNC_TENSOR_BOOL8}, {static_cast<uint32_t>(layout.get_size())}), layout};
}

void Primitives::add_reordered(const dnnl::primitive_desc& chosen, const Arguments& inputs,
                               const Arguments& outputs) {
  const auto as_wanted = [&](const Argument& given) {
    const Layout wanted = chosen.query_md(dnnl::query::exec_arg_md, given.role);
    return wanted == given.layout ? given : stand_in(given.role, wanted);
  };
  Arguments passed;
  passed.reserve(inputs.size() + outputs.size());
  for (const Argument& input : inputs) {
    const Argument& used = passed.emplace_back(as_wanted(input));
    if (used.layout != input.layout) reorder(input.tensor, input.layout, used.tensor, used.layout);
  }
  for (const Argument& output : outputs) passed.push_back(as_wanted(output));
  add_step(chosen, passed);
  for (size_t i = 0; i < outputs.size(); ++i) {
    const Argument& used = passed[inputs.size() + i];
    if (used.layout == outputs[i].layout) continue;
    reorder(used.tensor, used.layout, outputs[i].tensor, outputs[i].layout);
  }
}

void Primitives::add_step(const dnnl::primitive_desc_base& chosen, Arguments arguments) {
  arguments.push_back(stand_in(DNNL_ARG_SCRATCHPAD, chosen.scratchpad_desc()));
  program().add([primitive = dnnl::primitive(chosen.get()),
                 arguments = std::move(arguments)](plan::Memory& memory) {
    std::unordered_map<int, dnnl::memory> bound;
    for (const auto& [role, tensor, layout] : arguments) {
      bound.emplace(role, dnnl::memory(layout, cpu(), memory[tensor]));
    }
    dnnl::stream stream(cpu());
    primitive.execute(stream, bound);
    stream.wait();
  });
}

}  // namespace nnconform::engines::dnn
