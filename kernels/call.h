#pragma once

#include <list>
#include <optional>
#include <span>
#include <tuple>
#include <vector>

#include "kernels/hooks.h"
#include "kernels/tensor.h"
#include "validator/frame.h"

namespace nnconform {

class PackedWeights;

// One run of a kernel. It does what all kernels would otherwise repeat: it decodes inputs and
// presents them as NHWC, then applies the fused activation to the outputs and encodes them.
class KernelCall {
 public:
  // `results` has a place for each operand of the graph.
  KernelCall(const Frame& frame, std::vector<Tensor>& results, KernelHooks* hooks,
             std::function<kernels::Subgraph(int graph)> open_graph)
      : frame_(frame), results_(results), hooks_(hooks), open_graph_(std::move(open_graph)) {}

  // For a fast kernel. If `destination` is not empty, the first output goes there and its tensor
  // has no data. With no `results`, it is for `pack_weights`: only constants have values.
  KernelCall(const Frame& frame, std::vector<Tensor>& results, std::span<std::byte> destination,
             PackedWeights* packed)
      : frame_(frame), results_(results), destination_(destination), packed_(packed) {}

  const Frame& frame() const { return frame_; }

  // The tensors that it gives from now on lie behind fences.
  void fence_tensors();
  const std::list<kernels::Fence>& fences() const { return fences_; }

  // T is double, float, Wide, int32_t, int64_t or Stored.
  template <class T>
  kernels::Input<T> input(int slot, int member = 0);
  template <class T>
  kernels::Output<T> output(int slot, int member = 0);
  kernels::RawInput raw_input(int slot, int member = 0) const;
  kernels::RawOutput raw_output(int slot, int member = 0);
  kernels::Subgraph subgraph(int slot) { return open_graph_(frame_.operand(slot).operand->graph); }

  // The strings that an expression gives by their places among the slot's choices.
  std::string_view text(int slot, expr::Int place) const;
  std::vector<std::string_view> text(int slot, const expr::List<expr::Int>& places) const;

  template <class T>
  auto inputs(int slot) {
    return each_member(slot, [&](int member) { return input<T>(slot, member); });
  }
  template <class T>
  auto outputs(int slot) {
    return each_member(slot, [&](int member) { return output<T>(slot, member); });
  }
  auto raw_inputs(int slot) {
    return each_member(slot, [&](int member) { return raw_input(slot, member); });
  }
  auto raw_outputs(int slot) {
    return each_member(slot, [&](int member) { return raw_output(slot, member); });
  }

  // What a fast kernel has named in place of writing its first output, or nothing.
  ByteSpan same_as() const { return same_as_; }

  // Stores the outputs in `results`.
  void finish();

 private:
  template <class T>
  struct Held {
    int slot;
    int member;
    kernels::Buffer<T> buffer;
  };

  // A fast kernel's NCHW output, until it is finished.
  struct TransposedOutput {
    int slot;
    Bytes nhwc;
    std::byte* place;
  };

  template <class Get>
  auto each_member(int slot, Get get) -> std::vector<decltype(get(0))> {
    std::vector<decltype(get(0))> members;
    members.reserve(frame_.signature().positions[slot].count);
    for (int member = 0; member < frame_.signature().positions[slot].count; ++member) {
      members.push_back(get(member));
    }
    return members;
  }

  template <class T>
  kernels::Buffer<T>& hold(int slot, int member);
  template <class T>
  void fence_in(int slot, kernels::Buffer<T>& buffer);
  template <class Number>
  std::vector<Number> decoded(int slot, const expr::Ref& ref) const;
  FusedActivation activation() const;
  template <class Number>
  void store(int slot, int member, Extents shape, std::vector<Number> values);

  const Frame& frame_;
  std::vector<Tensor>& results_;
  KernelHooks* hooks_ = nullptr;
  std::function<kernels::Subgraph(int graph)> open_graph_;
  std::tuple<std::list<Held<double>>, std::list<Held<float>>, std::list<Held<Wide>>,
             std::list<Held<int32_t>>, std::list<Held<int64_t>>>
      held_;
  std::optional<kernels::Fence::Side> fenced_side_;
  std::list<kernels::Fence> fences_;

  std::span<std::byte> destination_;
  ByteSpan same_as_;
  PackedWeights* packed_ = nullptr;
  std::list<Bytes> transposed_inputs_;
  std::list<TransposedOutput> transposed_outputs_;
};

template <>
kernels::Input<kernels::Stored> KernelCall::input(int slot, int member);
template <>
kernels::Output<kernels::Stored> KernelCall::output(int slot, int member);

// Every check has passed before a kernel runs, so what is still unknown belongs to an absent
// operand, and reads as 0.
template <class T>
T plain(expr::Maybe<T> value) {
  return value.value;
}
inline Extents plain(const expr::List<expr::Int>& list) {
  return expr::to_shape(list).value_or(Extents{});
}

std::vector<double> plain(const expr::List<expr::Real>& list);

template <class Args>
concept HasFastKernel = requires(const Args& args) {
  run_fast(args);
};

// For a fast kernel's binding. Null unless the op has an overload of `pack_weights`.
template <class Args, Args (*arguments)(KernelCall&)>
constexpr auto weight_packer() -> void (*)(KernelCall&) {
  if constexpr (requires(const Args& args) { pack_weights(args); }) {
    return [](KernelCall& call) { pack_weights(arguments(call)); };
  }
  return nullptr;
}

struct Kernel {
  const OpTable* table;
  void (*in_double)(KernelCall&);
  void (*in_float)(KernelCall&) = nullptr;  // If the spec says `heavy`.
  bool (*try_fast)(KernelCall&) = nullptr;  // False if it leaves the work to the others.
  void (*in_wide)(KernelCall&) = nullptr;   // If a row has 64-bit integers where others have not.
  bool is_checked = false;                  // It is an op pack's, built to check its accesses.
  void (*pack_weights)(KernelCall&) = nullptr;
};

// Defined by the generated bindings.
std::span<const Kernel* const> built_in_kernels();

}  // namespace nnconform
