// A model as a list of calls into an engine that is a library of operators and has no graph.
#pragma once

#include <array>
#include <functional>
#include <map>
#include <string>

#include "drivers/engines/common/plan/tensor.h"

namespace nnconform::engines::plan {

// Aligned zeros, with room behind them for kernels that read whole vectors.
class Storage {
 public:
  explicit Storage(size_t bytes) : lines_(bytes / sizeof(Line) + 2) {}
  std::byte* data() { return lines_[0].bytes.data(); }

 private:
  struct alignas(64) Line {
    std::array<std::byte, 64> bytes;
  };
  std::vector<Line> lines_;
};

class Memory;

struct Step {
  std::function<void(Memory&)> run;
  std::function<std::string()> text;  // One line, in the engine's terms.
};

class Program {
 public:
  Tensor allocate(const Format& format, const Extents& extents);
  // Copies the data.
  Tensor constant(const Format& format, const Extents& extents, const void* data);
  void add(Step step) { steps_.push_back(std::move(step)); }

  void bind_input(size_t position, const Tensor& tensor) { inputs_[position] = tensor; }
  // Call it for each output in order. If `in_place`, the engine writes straight to the caller's
  // buffer, where the harness sees whatever it overruns or leaves out.
  void bind_output(const Tensor& tensor, bool in_place);

  // Changes nothing in the program, so it is as safe for threads as the steps are.
  void execute(const nnc_request& request) const;
  // The inputs, the steps and the outputs, a line each.
  std::string listing() const;

 private:
  friend class Memory;
  struct Output {
    Tensor tensor;
    bool in_place;
  };

  void report_shapes(const nnc_request& request) const;

  std::vector<size_t> sizes_;
  std::map<size_t, std::byte*> constants_;
  std::vector<Storage> constant_storage_;
  std::vector<Step> steps_;
  std::map<size_t, Tensor> inputs_;
  std::vector<Output> outputs_;
};

// The buffers of one execution. Each is made when it is first used.
class Memory {
 public:
  explicit Memory(const Program& program) : program_(program), addresses_(program.constants_) {}

  void* operator[](const Tensor& tensor);
  void place(const Tensor& tensor, void* address);
  // Room that lasts to the end of the execution.
  void* scratch(size_t bytes, size_t alignment);
  bool used_only_constants() const { return storage_.empty(); }

 private:
  const Program& program_;
  std::map<size_t, std::byte*> addresses_;
  std::vector<Storage> storage_;
};

}  // namespace nnconform::engines::plan
