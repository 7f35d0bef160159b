#include "drivers/seeded/fusing/optimizer.h"

#include <cmath>

#include "drivers/seeded/graphs/chain.h"
#include "drivers/seeded/variants/grid.h"
#include "kernels/activation.h"
#include "suite/common/case_edit.h"
#include "validator/validator.h"

namespace nnconform::variants {
namespace {

using graphs::is;

// Two operations, of which the second is the only reader of the first. A rewrite edits a copy of
// the model so that one of the two does the work of both.
class Pair {
 public:
  Pair(const Site& first, const Site& second)
      : first(first), second(second), edited_{.model = first.frame().scope().model} {}

  int between() const { return first.operation().outputs.front(); }
  Operation& edit(const Site& site) { return edited_.graph().operations[place_of(site)]; }

  int add_constant(OperandType type, const Extents& shape, const Values& values) {
    return add_operand(
        edited_,
        {.type = type, .shape = shape, .lifetime = Lifetime::Constant, .data = pack(type, values)});
  }

  // Another operation may share the old constant, so it stays.
  void replace(const Site& site, std::string_view name, const Values& values) {
    edit(site).inputs[site.frame().signature().positions[site.slot(name)].first] =
        add_constant(site.operand(name).type, site.shape(name), values);
  }

  void set_attribute(const Site& site, const std::string& name, const Values& values) {
    if (site.has(name)) return replace(site, name, values);
    const int index = add_constant(OperandType::ListInt64, {std::ssize(values)}, values);
    edit(site).inputs.push_back(index);
    edit(site).attributes.push_back(name);
  }

  Model without_first() {
    std::ranges::replace(edit(second).inputs, between(), first.operation().inputs.front());
    return without({&first});
  }

  Model without_second() {
    edit(first).outputs = second.operation().outputs;
    return without({&second});
  }

  Model without_both() {
    for (Operation& each : edited_.graph().operations) {
      std::ranges::replace(each.inputs, second.operation().outputs.front(),
                           first.operation().inputs.front());
    }
    return without({&second, &first}, second.operation().outputs.front());
  }

  const Site& first;
  const Site& second;

 private:
  static int64_t place_of(const Site& site) {
    return &site.operation() - site.graph().operations.data();
  }

  Model without(std::initializer_list<const Site*> latest_first, int unused = -1) {
    std::vector<Operation>& operations = edited_.graph().operations;
    for (const Site* site : latest_first) operations.erase(operations.begin() + place_of(*site));
    remove_operand(edited_, std::max(between(), unused));
    if (unused >= 0) remove_operand(edited_, std::min(between(), unused));
    return std::move(edited_.model);
  }

  Case edited_;
};

using Rewritten = std::optional<Model>;

Rewritten fold_padding(Pair& pair) {
  const Site& conv = pair.second;
  if (!is(pair.first, graphs::kPads) || !is(conv, graphs::kConvolutions)) return std::nullopt;
  const graphs::Padding padding = graphs::padding_of(pair.first);
  if (padding.fill != 0 || !graphs::pads_only_pixels(padding, conv)) return std::nullopt;
  const size_t top = graphs::channel_axis(conv) == 1 ? 2 : 1;
  if (is_onnx(conv)) {
    if (conv.has("auto_pad")) return std::nullopt;
    const size_t axes = padding.before.size() - top;
    Values pads = conv.has("pads") ? conv.reals("pads") : Values(2 * axes);
    for (size_t i = 0; i < axes; ++i) {
      pads[i] += static_cast<double>(padding.before[top + i]);
      pads[axes + i] += static_cast<double>(padding.after[top + i]);
    }
    pair.set_attribute(conv, "pads", pads);
    return pair.without_first();
  }
  constexpr int kValid = 2;
  if (whole(conv, "padding", kValid) != kValid) return std::nullopt;
  const std::pair<const char*, int64_t> sides[] = {{"pad_left", padding.before[top + 1]},
                                                   {"pad_right", padding.after[top + 1]},
                                                   {"pad_top", padding.before[top]},
                                                   {"pad_bottom", padding.after[top]}};
  std::vector<int> amounts;
  for (const auto& [name, added] : sides) {
    amounts.push_back(pair.add_constant(OperandType::Int32, {},
                                        {static_cast<double>(whole(conv, name) + added)}));
  }
  // In both forms the padding follows the input, the filter and the bias.
  std::vector<int>& inputs = pair.edit(conv).inputs;
  inputs.erase(inputs.begin() + 3, inputs.begin() + (conv.has("padding") ? 4 : 7));
  inputs.insert(inputs.begin() + 3, amounts.begin(), amounts.end());
  return pair.without_first();
}

// For each channel, `y * scale + shift`.
struct Affine {
  Values scale;
  Values shift;
};

std::optional<Affine> affine_of(const Site& site, int64_t axis) {
  const Extents shape = site.shape(site.output());
  Affine affine{Values(shape[axis], 1), Values(shape[axis], 0)};
  if (is(site, "BatchNormalization")) {
    if (axis != 1 || whole(site, "training_mode") != 0) return std::nullopt;
    const double epsilon = site.has("epsilon") ? site.scalar("epsilon") : 1e-5;
    affine = {site.reals("scale"), site.reals("bias")};
    const Values mean = site.reals("mean");
    const Values variance = site.reals("variance");
    for (size_t i = 0; i < mean.size(); ++i) {
      affine.scale[i] /= std::sqrt(variance[i] + epsilon);
      affine.shift[i] -= mean[i] * affine.scale[i];
    }
    return affine;
  }
  if (!is(site, "ADD SUB MUL DIV Add Sub Mul Div")) return std::nullopt;
  const bool on_left = graphs::is_constant(site, "a");
  if (on_left && (is(site, graphs::kSubs) || is(site, graphs::kDivs))) return std::nullopt;
  const Values constant = site.reals(on_left ? "a" : "b");
  Extents extents = site.shape(on_left ? "a" : "b");
  extents.insert(extents.begin(), shape.size() - extents.size(), 1);
  if (extents[axis] != std::ssize(constant)) return std::nullopt;
  for (size_t i = 0; i < affine.scale.size(); ++i) {
    const double value = constant[i % constant.size()];
    if (is(site, graphs::kAdds)) affine.shift[i] = value;
    if (is(site, graphs::kSubs)) affine.shift[i] = -value;
    if (is(site, graphs::kMuls)) affine.scale[i] = value;
    if (is(site, graphs::kDivs)) affine.scale[i] = 1 / value;
  }
  return affine;
}

// The axis of the weights that the result's channels run along.
size_t weight_axis(const Site& product) {
  const size_t last = product.shape(product.input(1)).size() - 1;
  if (is(product, "CONV_2D FULLY_CONNECTED Conv")) return 0;
  return whole(product, "transB") + whole(product, "transpose_b") != 0 ? last - 1 : last;
}

Rewritten fold_affine(Pair& pair) {
  const Site& product = pair.first;
  const Site& next = pair.second;
  if (!is(product, graphs::kProducts) || !graphs::gives_floats(product) ||
      whole(product, "activation") != 0 || product.has("beta") ||
      product.shape(product.input(1)).size() < 2 ||
      product.tensor(pair.between()).shape != next.tensor(next.index(next.output())).shape) {
    return std::nullopt;
  }
  const auto affine = affine_of(next, graphs::channel_axis(product));
  if (!affine) return std::nullopt;
  const Extents channels = {std::ssize(affine->scale)};
  const std::string_view bias_name = graphs::bias_name(product);
  if (!bias_name.empty() && product.shape(bias_name) != channels) return std::nullopt;
  Values bias = bias_name.empty() ? Values(channels.front()) : product.reals(bias_name);
  for (size_t i = 0; i < bias.size(); ++i) bias[i] = bias[i] * affine->scale[i] + affine->shift[i];
  if (!bias_name.empty()) {
    pair.replace(product, bias_name, bias);
  } else if (std::ranges::any_of(bias, [](double value) { return value != 0; })) {
    if (!is(product, "Conv Gemm") || product.operation().positional_count() != 2)
      return std::nullopt;
    const int index = pair.add_constant(product.operand(product.output()).type, channels, bias);
    pair.edit(product).inputs.insert(pair.edit(product).inputs.begin() + 2, index);
  }
  Values weights = product.reals(product.input(1));
  auto weight = weights.begin();
  const size_t axis = weight_axis(product);
  for_each_index(product.shape(product.input(1)),
                 [&](const Extents& index) { *weight++ *= affine->scale[index[axis]]; });
  pair.replace(product, product.input(1), weights);
  if (whole(next, "activation") != 0) {
    if (!product.has("activation")) return std::nullopt;
    pair.replace(product, "activation", next.reals("activation"));
  }
  return pair.without_second();
}

Rewritten fuse_clamp(Pair& pair) {
  if (pair.first.frame().table().fused_activation == kNoSlot ||
      !is(pair.second, "RELU RELU1 RELU6") || whole(pair.first, "activation") != 0) {
    return std::nullopt;
  }
  const FusedActivation code = is(pair.second, "RELU")    ? FusedActivation::Relu
                               : is(pair.second, "RELU1") ? FusedActivation::Relu1
                                                          : FusedActivation::Relu6;
  pair.replace(pair.first, "activation", {static_cast<double>(code)});
  return pair.without_second();
}

Rewritten merge_transposes(Pair& pair) {
  const Site& second = pair.second;
  if (!is(pair.first, graphs::kTransposes) || !is(second, graphs::kTransposes)) return std::nullopt;
  const Extents inner = graphs::permutation_of(pair.first);
  Values order;
  for (const int64_t axis : graphs::permutation_of(second))
    order.push_back(static_cast<double>(inner[axis]));
  if (std::ranges::is_sorted(order) &&
      !graphs::is_graph_output(second, second.index(second.output())))
    return pair.without_both();
  if (is_onnx(second)) {
    pair.set_attribute(second, "perm", order);
  } else {
    pair.edit(second).inputs = {
        pair.between(), pair.add_constant(OperandType::TensorInt32, {std::ssize(order)}, order)};
  }
  return pair.without_first();
}

// The graph before it runs: what is known of it is its constants and its shapes.
class StaticGraph {
 public:
  StaticGraph(const Model& model, const std::vector<Shape>& shapes)
      : scope_(model, 0), results_(shapes.size()) {
    for (size_t i = 0; i < shapes.size(); ++i) {
      scope_.facts[i].shape = shapes[i];
      results_[i].shape = shapes[i].value_or(Extents());
    }
  }

  Rewritten rewrite_one_pair() {
    const Graph& graph = scope_.graph();
    for (const Operation& first : graph.operations) {
      const int between = first.outputs.front();
      if (graph.operands[between].lifetime != Lifetime::Temporary ||
          count_reads(graph, between) != 1) {
        continue;
      }
      const Operation& second = *std::ranges::find_if(graph.operations, [&](const Operation& each) {
        return std::ranges::count(each.inputs, between) > 0;
      });
      if (Rewritten model = rewrite(first, second)) return model;
    }
    return std::nullopt;
  }

 private:
  // It has one result, and known shapes, and all that it reads is constant but `data`.
  bool is_fixed(const Operation& operation, int data) const {
    const auto is_known = [&](int index) {
      const Lifetime lifetime = scope_.graph().operands[index].lifetime;
      return index == data ? fully_known(scope_.facts[index].shape)
                           : lifetime == Lifetime::Constant || lifetime == Lifetime::Omitted;
    };
    return operation.outputs.size() == 1 && std::ranges::count(operation.inputs, data) == 1 &&
           fully_known(scope_.facts[operation.outputs.front()].shape) &&
           std::ranges::all_of(operation.inputs, is_known);
  }

  Rewritten rewrite(const Operation& first, const Operation& second) {
    if (first.inputs.empty() || !is_fixed(first, first.inputs.front()) ||
        !is_fixed(second, first.outputs.front())) {
      return std::nullopt;
    }
    const Frame first_frame(scope_, signature_of(scope_.model, scope_.graph(), first));
    const Frame second_frame(scope_, signature_of(scope_.model, scope_.graph(), second));
    const Site first_site(first_frame, results_);
    const Site second_site(second_frame, results_);
    const bool feeds_data = second.inputs.front() == first.outputs.front();
    for (const auto rule : {fold_padding, fold_affine, fuse_clamp, merge_transposes}) {
      if (!feeds_data && (rule != fold_affine || is(second, "BatchNormalization"))) continue;
      Pair pair(first_site, second_site);
      // NNAPI refuses some results, such as padding as large as the window.
      if (Rewritten model = rule(pair); model && validate(*model).valid()) return model;
    }
    return std::nullopt;
  }

  Scope scope_;
  std::vector<Tensor> results_;
};

}  // namespace

Model optimized(const Model& model) {
  Model current = model;
  while (current.graphs.front().operations.size() > 1) {
    Rewritten next = StaticGraph(current, validate(current).shapes).rewrite_one_pair();
    if (!next) break;
    current = std::move(*next);
  }
  return current;
}

}  // namespace nnconform::variants
