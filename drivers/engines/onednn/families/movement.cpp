// The reorders and concatenations from which the shared translations are made.
#include "drivers/engines/onednn/primitives.h"

namespace nnconform::engines::dnn {

void Primitives::reorder(const Tensor& from, const Layout& from_layout, const Tensor& to,
                         const Layout& to_layout, const Attributes& attributes) {
  if (from.count() == 0 || to.count() == 0) return;
  add_step(dnnl::reorder::primitive_desc(cpu(), from_layout, cpu(), to_layout, attributes.attr),
           {{DNNL_ARG_FROM, from, from_layout}, {DNNL_ARG_TO, to, to_layout}}, attributes);
}

// As bytes, which serves every type and rank.
Tensor Primitives::copy(const Tensor& tensor) {
  Tensor output = allocate(tensor.format, tensor.extents);
  const Layout bytes({static_cast<int64_t>(tensor.bytes())}, dnnl::memory::data_type::u8, Dims{1});
  reorder(tensor, bytes, output, bytes);
  return output;
}

Tensor Primitives::permute(const Tensor& tensor, const Axes& order) {
  Tensor output = allocate(tensor.format, plan::permuted_extents(tensor.extents, order));
  reorder(tensor, layout_of(tensor, order), output, layout_of(output));
  return output;
}

Tensor Primitives::slice(const Tensor& tensor, uint32_t axis, uint32_t begin, uint32_t size) {
  Extents extents = tensor.extents;
  extents[axis] = size;
  Tensor output = allocate(tensor.format, extents);
  if (output.count() == 0) return output;
  Dims offsets(tensor.rank());
  offsets[axis] = begin;
  const Layout part = layout_of(output);
  reorder(tensor, layout_of(tensor).submemory_desc(dims_of(part), offsets), output, part);
  return output;
}

Tensor Primitives::concatenate(const std::vector<Tensor>& parts, uint32_t axis) {
  Tensor output = allocate(parts[0].format, plan::concatenated_extents(parts, axis));
  if (output.count() == 0) return output;
  Arguments arguments;
  std::vector<Layout> layouts;
  for (const Tensor& part : parts) {
    if (part.count() == 0) continue;
    const int role = DNNL_ARG_MULTIPLE_SRC + static_cast<int>(layouts.size());
    layouts.push_back(arguments.emplace_back(role, part).layout);
  }
  arguments.emplace_back(DNNL_ARG_DST, output);
  const Attributes attributes;
  add_step(describe_concat(layout_of(output), static_cast<int>(axis), layouts, attributes),
           arguments, attributes);
  return output;
}

Tensor Primitives::convert_float32(const Tensor& tensor, const Format& format) {
  Tensor output = allocate(format, tensor.extents);
  reorder(tensor, layout_of(tensor), output, layout_of(output),
          converting(*this, tensor.format, format));
  return output;
}

}  // namespace nnconform::engines::dnn
