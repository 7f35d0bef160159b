#include "drivers/engines/common/plan/movement.h"

#include <algorithm>
#include <cstring>

#include "drivers/engines/common/plan/shapes.h"

namespace nnconform::engines::plan {
namespace {

Extents as_extents(const Operand& operand) {
  const std::vector<int32_t> values = operand.as_ints();
  return {values.begin(), values.end()};
}

Tensor reshape(Builder& builder, const Operation& op) {
  const Tensor input = builder.read(op.input("input"));
  Extents extents = as_extents(op.input("shape"));
  if (const auto rest = std::ranges::find(extents, static_cast<uint32_t>(-1));
      rest != extents.end()) {
    *rest = 1;
    *rest = input.count() / element_count(extents);
  }
  return builder.copy(input).reshaped(extents);
}

Tensor squeeze(Builder& builder, const Operation& op) {
  const Tensor input = builder.read(op.input("input"));
  std::set<uint32_t> listed;
  if (op.has("axes")) {
    for (const int32_t axis : op.input("axes").as_ints())
      listed.insert(op.input("input").wrap(axis));
  }
  Extents extents;
  for (uint32_t axis = 0; axis < input.rank(); ++axis) {
    const bool goes = listed.empty() ? input.extents[axis] == 1 : listed.contains(axis);
    if (!goes) extents.push_back(input.extents[axis]);
  }
  return builder.copy(input).reshaped(extents.empty() ? Extents{1} : extents);
}

Tensor with_new_axis(const Tensor& tensor, int32_t axis) {
  Extents extents = tensor.extents;
  extents.insert(axis < 0 ? extents.end() + 1 + axis : extents.begin() + axis, 1);
  return tensor.reshaped(extents);
}

Tensor expand_dims(Builder& builder, const Operation& op) {
  return with_new_axis(builder.copy(builder.read(op.input("input"))), op.integer("axis"));
}

Tensor transpose(Builder& builder, const Operation& op) {
  const Tensor input = builder.read(op.input("input"));
  if (op.has("permutation")) return builder.permute(input, as_extents(op.input("permutation")));
  Axes reversed(input.rank());
  for (uint32_t axis = 0; axis < input.rank(); ++axis) reversed[axis] = input.rank() - 1 - axis;
  return builder.permute(input, reversed);
}

Tensor channel_shuffle(Builder& builder, const Operation& op) {
  const Tensor input = builder.read(op.input("input"));
  const uint32_t groups = op.integer("groups");
  const uint32_t axis = op.input("input").wrap(op.integer("axis"));
  const Tensor grouped = input.reshaped({input.count(0, axis), groups, input.extents[axis] / groups,
                                         input.count(axis + 1, input.rank())});
  return builder.permute(grouped, {0, 2, 1, 3}).reshaped(input.extents);
}

Tensor concatenation(Builder& builder, const Operation& op) {
  std::vector<Tensor> parts;
  for (const Operand& part : op.inputs("tensors")) {
    parts.push_back(builder.convert(builder.read(part), format_of(op.output())));
  }
  return builder.concatenate(parts, op.integer("axis"));
}

Tensor pack(Builder& builder, const Operation& op) {
  const int32_t axis = op.integer("axis");
  std::vector<Tensor> parts;
  for (const Operand& part : op.inputs("tensors")) {
    parts.push_back(with_new_axis(builder.read(part), axis));
  }
  return builder.concatenate(parts, axis);
}

Tensor tile(Builder& builder, const Operation& op) {
  Tensor result = builder.read(op.input("input"));
  const Extents multiples = as_extents(op.input("multiples"));
  for (uint32_t axis = 0; axis < multiples.size(); ++axis) {
    result = builder.concatenate(std::vector(multiples[axis], result), axis);
  }
  return result;
}

std::vector<Tensor> split(Builder& builder, const Operation& op) {
  const Tensor input = builder.read(op.input("input"));
  const uint32_t axis = op.input("input").wrap(op.integer("axis"));
  std::vector<Tensor> pieces(op.outputs("pieces").size());
  const uint32_t size = input.extents[axis] / pieces.size();
  for (uint32_t i = 0; i < pieces.size(); ++i) {
    pieces[i] = builder.slice(input, axis, i * size, size);
  }
  return pieces;
}

Tensor slice(Builder& builder, const Operation& op) {
  Tensor result = builder.read(op.input("input"));
  const Extents begins = as_extents(op.input("begin"));
  const std::vector<int32_t> sizes = op.input("sizes").as_ints();
  for (uint32_t axis = 0; axis < begins.size(); ++axis) {
    const uint32_t size = sizes[axis] < 0 ? result.extents[axis] - begins[axis] : sizes[axis];
    result = builder.slice(result, axis, begins[axis], size);
  }
  return result;
}

// PAD, and PAD_V2 with its value.
Tensor pad(Builder& builder, const Operation& op) {
  const Tensor input = builder.read(op.input("input"));
  const Extents pairs = as_extents(op.input("paddings"));
  Padding padding{Extents(input.rank()), Extents(input.rank())};
  for (uint32_t axis = 0; axis < input.rank(); ++axis) {
    padding.before[axis] = pairs[2 * axis];
    padding.after[axis] = pairs[2 * axis + 1];
  }
  uint32_t bits = input.format.zero_point;
  if (op.takes("pad_value")) {
    std::memcpy(&bits, op.input("pad_value").data(), input.format.element_size());
  }
  return builder.pad(input, padding, bits);
}

// The extents of an NHWC image, by name.
struct Image {
  explicit Image(const Tensor& tensor)
      : n(tensor.extents[0]), h(tensor.extents[1]), w(tensor.extents[2]), c(tensor.extents[3]) {}
  uint32_t n, h, w, c;
};

Tensor depth_to_space(Builder& builder, const Operation& op, const Tensor& input) {
  const auto [n, h, w, c] = Image(input);
  const uint32_t block = op.integer("block");
  return builder.permute(input.reshaped({n * h, w, block, c / block}), {0, 2, 1, 3})
      .reshaped({n, h * block, w * block, c / block / block});
}

Tensor space_to_depth(Builder& builder, const Operation& op, const Tensor& input) {
  const auto [n, h, w, c] = Image(input);
  const uint32_t block = op.integer("block");
  return builder.permute(input.reshaped({n * h / block, block, w / block, block * c}), {0, 2, 1, 3})
      .reshaped({n, h / block, w / block, c * block * block});
}

Tensor batch_to_space(Builder& builder, const Operation& op, const Tensor& input) {
  const auto [n, h, w, c] = Image(input);
  const Extents block = as_extents(op.input("block"));
  const uint32_t batches = n / block[0] / block[1];
  return builder.permute(input.reshaped({block[0], block[1], batches, h, w, c}), {2, 3, 0, 4, 1, 5})
      .reshaped({batches, h * block[0], w * block[1], c});
}

Tensor space_to_batch(Builder& builder, const Operation& op, const Tensor& input) {
  const Extents block = as_extents(op.input("block"));
  const Extents pairs = as_extents(op.input("paddings"));
  const Tensor padded = builder.pad(input, {{0, pairs[0], pairs[2], 0}, {0, pairs[1], pairs[3], 0}},
                                    input.format.zero_point);
  const auto [n, h, w, c] = Image(padded);
  const Tensor blocks = padded.reshaped({n, h / block[0], block[0], w / block[1], block[1], c});
  return builder.permute(blocks, {2, 4, 0, 1, 3, 5})
      .reshaped({n * block[0] * block[1], h / block[0], w / block[1], c});
}

Translation<Builder> in_nhwc(Tensor (*rearrange)(Builder&, const Operation&, const Tensor&)) {
  return [=](Builder& builder, const Operation& op) {
    const bool nchw = op.flag("nchw");
    const Tensor input = to_nhwc(builder, builder.read(op.input("input")), nchw);
    return from_nhwc(builder, rearrange(builder, op, input), nchw);
  };
}

// Every result is converted to its declared format anyway.
Tensor change_format(Builder& builder, const Operation& op) {
  return builder.read(op.input("input"));
}

}  // namespace

const Translations<Builder>& movement_translations() {
  static const Translations<Builder> translations = {
      {"BATCH_TO_SPACE_ND", in_nhwc(batch_to_space)},
      {"CHANNEL_SHUFFLE", channel_shuffle},
      {"CONCATENATION", concatenation},
      {"DEPTH_TO_SPACE", in_nhwc(depth_to_space)},
      {"DEQUANTIZE", change_format},
      {"EXPAND_DIMS", expand_dims},
      {"PACK", pack},
      {"PAD", pad},
      {"PAD_V2", pad},
      {"QUANTIZE", change_format},
      {"RESHAPE", reshape},
      {"SLICE", slice},
      {"SPACE_TO_BATCH_ND", in_nhwc(space_to_batch)},
      {"SPACE_TO_DEPTH", in_nhwc(space_to_depth)},
      {"SPLIT", split},
      {"SQUEEZE", squeeze},
      {"TILE", tile},
      {"TRANSPOSE", transpose},
  };
  return translations;
}

}  // namespace nnconform::engines::plan
