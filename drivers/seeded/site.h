#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "kernels/hooks.h"
#include "model/case.h"

namespace nnconform {

// One operation that the reference has just computed, for a fault or a variant to compute
// differently. Operands go by their names in the spec, and images are NHWC.
class Site {
 public:
  using Values = std::vector<double>;

  Site(const Frame& frame, std::vector<Tensor>& results) : frame_(frame), results_(results) {}

  const Frame& frame() const { return frame_; }
  int slot(std::string_view name) const;  // kNoSlot if the op has no such operand.
  // The spec's names for the operation's inputs, by position, and for its first output.
  std::string_view input(int position = 0) const;
  std::string_view output() const;

  const Graph& graph() const { return frame_.scope().graph(); }
  const Operation& operation() const { return *frame_.signature().operation; }
  int index(std::string_view name) const;  // In the graph.

  // These describe the operation as the model has it, and an output as it now stands.
  bool has(std::string_view name) const;
  const Operand& operand(std::string_view name) const;
  Extents shape(std::string_view name) const;
  Values reals(std::string_view name) const;  // An integer bias is not scaled.
  Values codes(std::string_view name) const;
  double scalar(std::string_view name) const { return reals(name).front(); }

  // Replace an output at once. An input changes for `recompute` only. A fused activation is the
  // caller's to apply.
  void set_reals(std::string_view name, Values values, const Extents& new_shape = {});
  void set_codes(std::string_view name, Values values, const Extents& new_shape = {});
  void swap_data(std::string_view a, std::string_view b);
  void omit(std::string_view name);
  Operand& edit(std::string_view name);  // For `recompute`: its quantization, say.

  // Runs the reference on the edited operation. Its results replace the outputs, cut or padded with
  // zero bytes to keep a declared shape. If the validator refuses the edits this returns false and
  // the outputs stay right, so a fault never counts on a crash.
  bool recompute(KernelHooks* hooks = nullptr);

  // These take tensors in the model's own layout.
  Tensor tensor(int index) const;
  Tensor& result() { return results_[index(output())]; }
  void feed(std::string_view name, Tensor tensor);  // For `recompute`.
  void overwrite(int index, ByteSpan data);  // An earlier result, for whatever reads it next.

  // The operation that wrote an operand, if one did. Changing it leaves the graph's values alone.
  // Only a GraphDriver keeps the values that this needs.
  std::optional<Site> maker(int index) const;

 private:
  struct Earlier {
    Frame frame;
    std::vector<Tensor> results;
  };

  explicit Site(std::shared_ptr<Earlier> earlier)
      : frame_(earlier->frame), results_(earlier->results), earlier_(std::move(earlier)) {}

  Case& copy();
  int index_in_copy(std::string_view name) const;
  const Extents& own_shape(std::string_view name) const;
  ByteSpan bytes(std::string_view name) const;
  bool is_nchw_image(std::string_view name) const;
  Values to_nhwc(std::string_view name, Values values) const;
  std::vector<Wide> with_old_digits(std::string_view name, const Values& values) const;
  void store(std::string_view name, Values values, Extents shape, bool real);

  const Frame& frame_;
  std::vector<Tensor>& results_;
  std::shared_ptr<Earlier> earlier_;
  std::optional<Case> copy_;
};

// Hooks that change one operand's real values as the kernel reads or writes them.
class ChangeValues : public KernelHooks {
 public:
  ChangeValues(int slot, std::function<void(Site::Values&)> change)
      : slot_(slot), change_(std::move(change)) {}

  void input(const Frame& /*frame*/, int slot, int member, Site::Values& values) override {
    if (slot == slot_ && member == 0) change_(values);
  }
  void output(const Frame& frame, int slot, int member, Site::Values& values) override {
    input(frame, slot, member, values);
  }

 private:
  int slot_;
  std::function<void(Site::Values&)> change_;
};

}  // namespace nnconform
