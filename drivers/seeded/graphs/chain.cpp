#include "drivers/seeded/graphs/chain.h"

#include <iterator>
#include <sstream>

#include "drivers/seeded/variants/grid.h"
#include "generated/nnapi/tables/transpose.h"
#include "generated/onnx/tables/pad.h"
#include "generated/onnx/tables/transpose.h"
#include "model/quantization.h"

namespace nnconform {
namespace graphs {

std::vector<std::string> names_in(Ops ops) {
  std::istringstream words{std::string(ops)};
  return {std::istream_iterator<std::string>(words), {}};
}

bool is(const Operation& operation, Ops ops) {
  return (" " + std::string(ops) + " ").find(" " + operation.op + " ") != std::string::npos;
}

void add(Faults& faults, const std::string& name, Ops ops,
         const std::function<void(Site&)>& change) {
  for (const std::string& op : names_in(ops))
    faults.push_back({.op = op,
                      .name = name,
                      .make = in_graphs(op, change),
                      .spans_ops = true,
                      .may_show = is_graph});
}

bool is_constant(const Site& site, std::string_view name) {
  return site.has(name) && site.operand(name).lifetime == Lifetime::Constant;
}

bool is_graph_output(const Site& site, int index) {
  return std::ranges::count(site.graph().outputs, index) > 0;
}

std::vector<const Operation*> readers_of(const Site& site, int index) {
  std::vector<const Operation*> readers;
  for (const Operation& each : site.graph().operations) {
    if (std::ranges::count(each.inputs, index) > 0) readers.push_back(&each);
  }
  return readers;
}

bool is_read_later(const Site& site, int index) {
  const std::vector<const Operation*> readers = readers_of(site, index);
  return is_graph_output(site, index) || (!readers.empty() && readers.back() > &site.operation());
}

bool gives_floats(const Site& site) { return is_float(site.operand(site.output()).type); }

std::optional<Site> made_by(const Site& site, Ops ops, int position) {
  if (position >= site.operation().positional_count()) return std::nullopt;
  std::optional<Site> maker = site.maker(site.operation().inputs[position]);
  return maker && is(*maker, ops) ? std::move(maker) : std::nullopt;
}

std::optional<Site> fusable(const Site& site, Ops ops, int position) {
  std::optional<Site> maker = made_by(site, ops, position);
  if (!maker) return std::nullopt;
  const int index = site.operation().inputs[position];
  const bool alone = readers_of(site, index).size() == 1 && !is_graph_output(site, index) &&
                     std::ranges::count(site.operation().inputs, index) == 1;
  return alone ? std::move(maker) : std::nullopt;
}

std::optional<WithConstant> with_constant(const Site& site, Ops ops) {
  for (const int position : {0, 1}) {
    std::optional<Site> maker = fusable(site, ops, position);
    if (maker && is_constant(site, site.input(1 - position)))
      return WithConstant{std::move(*maker), position, site.input(position),
                          site.input(1 - position)};
  }
  return std::nullopt;
}

Values reals_of(const Site& site, int index) {
  const Tensor tensor = site.tensor(index);
  return decode(site.graph().operands[index], tensor.shape, tensor.data);
}

void set_result(Site& site, Values reals) {
  site.result().data = encode(site.operand(site.output()), site.result().shape, std::move(reals));
}

void recompute_on(Site& site, Tensor input) {
  site.feed(site.input(), std::move(input));
  site.recompute();
}

void bypass(Site& site, const Site& removed) {
  const Operand& source = removed.operand(removed.input());
  Operand& input = site.edit(site.input());
  input.type = source.type;
  input.scale = source.scale;
  input.zero_point = source.zero_point;
  recompute_on(site, first_input(removed));
}

int64_t channel_axis(const Site& product) {
  const bool first = is(product, "Conv ConvTranspose AveragePool MaxPool") ||
                     (product.has("nchw") && product.scalar("nchw") != 0);
  return first ? 1 : std::ssize(product.shape(product.output())) - 1;
}

std::string_view bias_name(const Site& product) {
  for (const std::string_view name : {"bias", "c"}) {
    if (product.has(name)) return name;
  }
  return {};
}

Extents permutation_of(const Site& transpose) {
  return variants::listed(variants::is_onnx(transpose)
                              ? generated::onnx_transpose::let_perm(transpose.frame())
                              : generated::nnapi_transpose::let_order(transpose.frame()));
}

Tensor transposed(const Tensor& tensor, const Extents& permutation) {
  Tensor result;
  for (const int64_t axis : permutation) result.shape.push_back(tensor.shape[axis]);
  Extents source(permutation.size());
  variants::for_each_index(result.shape, [&](const Extents& index) {
    const int64_t width = std::ssize(tensor.data) / element_count(tensor.shape);
    for (size_t i = 0; i < index.size(); ++i) source[permutation[i]] = index[i];
    const auto element =
        tensor.data.begin() + variants::broadcast_position(tensor.shape, source) * width;
    result.data.insert(result.data.end(), element, element + width);
  });
  return result;
}

Padding padding_of(const Site& pad) {
  if (variants::is_onnx(pad)) {
    namespace spec = generated::onnx_pad;
    Padding padding{variants::listed(spec::let_before(pad.frame())),
                    variants::listed(spec::let_after(pad.frame()))};
    if (spec::let_mode(pad.frame()).value != 0) return padding;
    padding.fill = pad.has("constant_value") ? pad.scalar("constant_value")
                                             : spec::let_value(pad.frame()).value;
    return padding;
  }
  Padding padding;
  const Values amounts = pad.reals("paddings");
  for (size_t i = 0; i < amounts.size(); ++i)
    (i % 2 == 0 ? padding.before : padding.after).push_back(static_cast<int64_t>(amounts[i]));
  if (is(pad, "PAD")) padding.fill = 0;
  if (is(pad, "PAD_V2")) {
    const Operand& input = pad.operand("input");
    const double value = pad.scalar("pad_value");
    padding.fill = is_scaled(input.type) ? (value - input.zero_point) * input.scale : value;
  }
  return padding;
}

bool pads_only_pixels(const Padding& padding, const Site& window) {
  bool pads = false;
  for (int64_t axis = 0; axis < std::ssize(padding.before); ++axis) {
    if (padding.before[axis] == 0 && padding.after[axis] == 0) continue;
    if (axis == 0 || axis == channel_axis(window) || padding.before[axis] < 0 ||
        padding.after[axis] < 0) {
      return false;
    }
    pads = true;
  }
  return pads;
}

Tensor padded(const Site& pad, const Extents& before, double fill) {
  const Extents inner = pad.shape(pad.input());
  const Extents outer = pad.shape(pad.output());
  const Values values = pad.reals(pad.input());
  Values result;
  variants::for_each_index(outer, [&](Extents index) {
    bool inside = true;
    for (size_t axis = 0; axis < index.size(); ++axis) {
      index[axis] -= before[axis];
      inside = inside && index[axis] >= 0 && index[axis] < inner[axis];
    }
    result.push_back(inside ? values[variants::broadcast_position(inner, index)] : fill);
  });
  return {outer, encode(pad.operand(pad.output()), outer, std::move(result))};
}

}  // namespace graphs

std::vector<Fault> graph_faults() {
  std::vector<Fault> faults;
  graphs::add_padding_faults(faults);
  graphs::add_product_faults(faults);
  graphs::add_movement_faults(faults);
  graphs::add_conversion_faults(faults);
  graphs::add_formula_faults(faults);
  graphs::add_sharing_faults(faults);
  return faults;
}

}  // namespace nnconform
