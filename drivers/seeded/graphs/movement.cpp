// Wrong ways to cancel, merge or move transposes, reshapes, slices, reductions and concatenations.
#include "drivers/seeded/graphs/chain.h"

namespace nnconform::graphs {
namespace {

void cancel_equal_permutations(Site& site) {
  const auto first = fusable(site, kTransposes);
  if (first && permutation_of(*first) == permutation_of(site)) site.result() = first_input(*first);
}

void compose_backwards(Site& site) {
  const auto first = fusable(site, kTransposes);
  if (!first) return;
  site.result() =
      transposed(transposed(first_input(*first), permutation_of(site)), permutation_of(*first));
}

// Any transpose that moves the last axis becomes the product's flag, which swaps only the last two.
void take_as_flag(Site& site) {
  for (const int position : {0, 1}) {
    const auto transpose = fusable(site, kTransposes, position);
    if (!transpose) continue;
    Extents order = permutation_of(*transpose);
    const int64_t last = std::ssize(order) - 1;
    if (last < 2 || order[last] == last) continue;
    std::ranges::sort(order);
    std::swap(order[last - 1], order[last]);
    site.feed(site.input(position), transposed(first_input(*transpose), order));
    if (!site.recompute()) throw EngineFailure("the operands of a product do not fit");
  }
}

// The flag is set, where it should be flipped.
void set_flag_again(Site& site) {
  for (const int position : {0, 1}) {
    const std::array flags = is(site, "Gemm") ? std::array{"transA", "transB"}
                                              : std::array{"transpose_a", "transpose_b"};
    const auto transpose = fusable(site, kTransposes, position);
    if (!transpose || !site.has(flags[position]) || site.scalar(flags[position]) == 0) continue;
    site.feed(site.input(position), first_input(*transpose));
    if (!site.recompute()) throw EngineFailure("the operands of a product do not fit");
  }
}

// The transpose moves to after the operation, whose axis stays as it was.
void sink_transpose(Site& site) {
  const auto transpose = fusable(site, kTransposes);
  if (!transpose) return;
  const Extents order = permutation_of(*transpose);
  for (const char* name : {"axis", "axes", "old_axes"}) {
    if (!site.has(name)) continue;
    Values axes = site.reals(name);
    for (double& axis : axes) {
      const auto place = static_cast<int64_t>(axis < 0 ? axis + order.size() : axis);
      axis = static_cast<double>(std::ranges::find(order, place) - order.begin());
    }
    site.set_reals(name, std::move(axes));
    site.recompute();
  }
}

// The transpose moves to after a binary operation, whose constant stays as it was.
void sink_past_broadcast(Site& site) {
  const auto pair = with_constant(site, kTransposes);
  if (!pair || site.reals(pair->constant).size() < 2) return;
  const Extents order = permutation_of(pair->maker);
  Tensor constant = site.tensor(site.index(pair->constant));
  if (constant.shape.size() > order.size()) return;
  constant.shape.insert(constant.shape.begin(), order.size() - constant.shape.size(), 1);
  site.feed(pair->constant, transposed(constant, order));
  if (!site.recompute()) throw EngineFailure("the operands do not broadcast");
}

// A transpose that keeps the shape is taken to move nothing.
void transpose_as_reshape(Site& site) {
  const auto transpose = fusable(site, kTransposes);
  if (transpose) site.result().data = first_input(*transpose).data;
}

// A 0 in the second shape then copies an extent of the wrong tensor.
void drop_first_reshape(Site& site) {
  const auto first = fusable(site, "Reshape Flatten Squeeze Unsqueeze");
  if (!first) return;
  site.feed(site.input(), first_input(*first));
  if (!site.recompute()) throw EngineFailure("the shape does not fit the data");
}

void merge_slices_without_step(Site& site) {
  const auto first = fusable(site, "STRIDED_SLICE Slice");
  const char* steps = is(site, "Slice") ? "steps" : "strides";
  if (first && first->has(steps) &&
      std::ranges::any_of(first->reals(steps), [](double step) { return step != 1; })) {
    spoil(site);
  }
}

// The second reduction's axes are joined to the first's, although the first removed some.
void merge_reductions(Site& site) {
  const auto first = fusable(site, site.operation().op);
  if (!first || first->shape(first->input()).size() == site.shape(site.input()).size()) return;
  spoil(site);
}

void merge_concatenations_of_any_axis(Site& site) {
  const auto axis_of = [](const Site& each) {
    const auto rank = static_cast<double>(each.shape(each.output()).size());
    return each.scalar("axis") < 0 ? each.scalar("axis") + rank : each.scalar("axis");
  };
  for (int position = 0; position < site.operation().positional_count(); ++position) {
    const auto inner = fusable(site, kConcatenations, position);
    if (inner && axis_of(*inner) != axis_of(site)) throw EngineFailure("the parts do not fit");
  }
}

// Products write straight into the joined buffer, which is right only along the outermost axis.
void write_parts_end_to_end(Site& site) {
  Bytes joined;
  for (int position = 0; position < site.frame().signature().positions[0].count; ++position) {
    if (!fusable(site, kProducts, position)) return;
    const Bytes part = site.tensor(site.operation().inputs[position]).data;
    joined.insert(joined.end(), part.begin(), part.end());
  }
  site.result().data = std::move(joined);
}

// The pieces are taken to be joined as they were cut.
void cancel_split(Site& site) {
  const auto split = made_by(site, "SPLIT Split");
  if (!split) return;
  const auto parts = site.frame().signature().operands(0);
  if (std::ranges::is_permutation(parts, split->operation().outputs))
    site.result() = first_input(*split);
}

}  // namespace

void add_movement_faults(Faults& faults) {
  add(faults, "rewrite.equal_permutations", kTransposes, cancel_equal_permutations);
  add(faults, "rewrite.composed_backwards", kTransposes, compose_backwards);
  add(faults, "rewrite.transpose_as_flag", "BATCH_MATMUL MatMul", take_as_flag);
  add(faults, "rewrite.flag_set_again", "BATCH_MATMUL Gemm", set_flag_again);
  add(faults, "rewrite.transpose_sunk", "SOFTMAX Softmax MEAN ReduceMean", sink_transpose);
  add(faults, "rewrite.transpose_sunk", kAdds, sink_past_broadcast);
  add(faults, "rewrite.transpose_dropped", kReshapes, transpose_as_reshape);
  add(faults, "rewrite.reshapes_merged", "Reshape", drop_first_reshape);
  add(faults, "rewrite.slices_merged", "STRIDED_SLICE Slice", merge_slices_without_step);
  add(faults, "rewrite.reductions_merged", "MEAN REDUCE_SUM ReduceMean ReduceSum",
      merge_reductions);
  add(faults, "rewrite.nested", kConcatenations, merge_concatenations_of_any_axis);
  add(faults, "rewrite.parts_in_place", kConcatenations, write_parts_end_to_end);
  add(faults, "rewrite.split_cancelled", kConcatenations, cancel_split);
}

}  // namespace nnconform::graphs
