#include "drivers/engines/onednn/primitives.h"

#include <oneapi/dnnl/dnnl_debug.h>

#include "drivers/engines/common/listing.h"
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

std::string step_text(const dnnl::primitive_desc_base& chosen, const Arguments& arguments) {
  const auto text_of = [](const Argument& argument) {
    return dnnl_dt2str(dnnl::memory::convert_to_c(data_type_of(argument.layout))) +
           (" " + to_string(argument.tensor));
  };
  return std::string(dnnl_prim_kind2str(dnnl::convert_to_c(chosen.get_kind()))) + " (" +
         chosen.impl_info_str() + "): " + joined(arguments, text_of);
}

}  // namespace

plan::Results Primitives::translate(const Operation& op) {
  static const Translations translations = all_translations();
  try {
    return plan::translate_by(translations, *this, op, "oneDNN");
  } catch (const dnnl::error& error) {
    if (error.status != dnnl_unimplemented) throw;
    const std::string_view said = error.what();  // Its second sentence is about logging.
    throw Unsupported(
        std::string("oneDNN has no implementation: it ").append(said.substr(0, said.find(". "))));
  }
}

dnnl::primitive_desc Primitives::choose(dnnl::primitive_desc first) const {
  while (implementation_ == Implementation::Last && first.next_impl()) {
  }
  return first;
}

Argument Primitives::stand_in(int role, const Layout& layout) {
  return {role, allocate({NNC_TENSOR_BOOL8}, {static_cast<uint32_t>(layout.get_size())}), layout};
}

void Primitives::add_reordered(const dnnl::primitive_desc& chosen, const Arguments& inputs,
                               const Arguments& outputs, const Attributes& attributes) {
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
  add_step(chosen, passed, attributes);
  for (size_t i = 0; i < outputs.size(); ++i) {
    const Argument& used = passed[inputs.size() + i];
    if (used.layout == outputs[i].layout) continue;
    reorder(used.tensor, used.layout, outputs[i].tensor, outputs[i].layout);
  }
}

void Primitives::add_step(const dnnl::primitive_desc_base& chosen, Arguments arguments,
                          const Attributes& attributes) {
  arguments.insert(arguments.end(), attributes.arguments.begin(), attributes.arguments.end());
  const auto text = [chosen, arguments] { return step_text(chosen, arguments); };
  arguments.push_back(stand_in(DNNL_ARG_SCRATCHPAD, chosen.scratchpad_desc()));
  const auto run = [primitive = dnnl::primitive(chosen.get()),
                    arguments = std::move(arguments)](plan::Memory& memory) {
    std::unordered_map<int, dnnl::memory> bound;
    for (const auto& [role, tensor, layout] : arguments) {
      bound.emplace(role, dnnl::memory(layout, cpu(), memory[tensor]));
    }
    dnnl::stream stream(cpu());
    primitive.execute(stream, bound);
    stream.wait();
  };
  program().add({run, text});
}

}  // namespace nnconform::engines::dnn
