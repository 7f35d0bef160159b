// Turns a graph into a Program. An engine derives from Builder, supplies the few operators that
// every translation needs, and has a table of translations.
#pragma once

#include <set>
#include <string_view>
#include <utility>

#include "drivers/engines/common/plan/program.h"

namespace nnconform::engines::plan {

using Axes = std::vector<uint32_t>;

struct Padding {
  Extents before;
  Extents after;
};

// The outputs of an operation, each in any format that can be converted to the declared one.
// Those that the operation does not list are dropped.
struct Results {
  Results(Tensor only) : tensors{std::move(only)} {}
  Results(std::vector<Tensor> all) : tensors(std::move(all)) {}
  std::vector<Tensor> tensors;
};

template <class Engine>
using Translation = std::function<Results(Engine&, const Operation&)>;
template <class Engine>
using Translations = std::map<std::string_view, Translation<Engine>>;

class Builder {
 public:
  explicit Builder(const nnc_graph& graph);
  Builder(const Builder&) = delete;
  Builder& operator=(const Builder&) = delete;
  virtual ~Builder() = default;

  // Translations infer their shapes, so only the inputs of the graph need to declare theirs.
  Program build() &&;

  Tensor read(const Operand& operand);
  // float16, quantized and boolean tensors become float32. int32 stays, as that would round it.
  Tensor widen(const Tensor& tensor);
  Tensor read_wide(const Operand& operand) { return widen(read(operand)); }
  Tensor convert(const Tensor& tensor, const Format& format);
  Tensor allocate(const Format& format, const Extents& extents);
  Tensor floats(const std::vector<float>& values);
  // A constant whose every element has the low bytes of `bits`.
  Tensor filled(const Format& format, const Extents& extents, uint32_t bits);

  virtual Tensor copy(const Tensor& tensor) = 0;
  // Axis i of the result is axis order[i] of the tensor.
  virtual Tensor permute(const Tensor& tensor, const Axes& order) = 0;
  virtual Tensor slice(const Tensor& tensor, uint32_t axis, uint32_t begin, uint32_t size) = 0;
  // The parts have one format.
  virtual Tensor concatenate(const std::vector<Tensor>& parts, uint32_t axis) = 0;
  // Concatenates constants, unless the engine has something better.
  virtual Tensor pad(const Tensor& tensor, const Padding& padding, uint32_t bits);

 protected:
  virtual Results translate(const Operation& op) = 0;
  // The formats differ, and one of them is float32.
  virtual Tensor convert_float32(const Tensor& tensor, const Format& format) = 0;

  Program& program() { return program_; }

 private:
  void add_operation(const Operation& op);
  void define(const Operand& operand, const Tensor& tensor);

  // A copy of the graph, in which shapes are filled in as they are inferred.
  std::vector<nnc_operand> operands_;
  std::map<int32_t, std::vector<int64_t>> inferred_extents_;
  nnc_graph graph_;

  std::map<int32_t, Tensor> tensors_;
  std::set<size_t> buffers_read_;
  Program program_;
};

}  // namespace nnconform::engines::plan
