// Builds small models through the C API, as a program would.
#pragma once

#include <android/NeuralNetworks.h>
#include <sys/mman.h>
#include <unistd.h>

#include <utility>
#include <vector>

#include <gmock/gmock.h>

#define EXPECT_CODE(call, code) EXPECT_EQ(ANeuralNetworks##call, ANEURALNETWORKS_##code)
#define EXPECT_OK(call) EXPECT_CODE(call, NO_ERROR)

namespace nnapi_test {

using Dimensions = std::vector<uint32_t>;
using Floats = std::vector<float>;
using Indices = std::vector<uint32_t>;
using testing::ElementsAre;

// Converts to the pointer that it owns. `out()` is for the call that creates the object.
template <class Object, void (*kFree)(Object*)>
class Owned {
 public:
  Owned() = default;
  Owned(const Owned&) = delete;
  Owned& operator=(const Owned&) = delete;
  ~Owned() { kFree(object_); }

  operator Object*() const { return object_; }
  Object** out() { return &object_; }
  void reset() { kFree(std::exchange(object_, nullptr)); }

 private:
  Object* object_ = nullptr;
};

using Burst = Owned<ANeuralNetworksBurst, ANeuralNetworksBurst_free>;
using Event = Owned<ANeuralNetworksEvent, ANeuralNetworksEvent_free>;
using Memory = Owned<ANeuralNetworksMemory, ANeuralNetworksMemory_free>;

inline const ANeuralNetworksDevice* device() {
  ANeuralNetworksDevice* first = nullptr;
  EXPECT_OK(_getDevice(0, &first));
  return first;
}

// The dimensions must outlive it.
inline ANeuralNetworksOperandType floats(const Dimensions& dimensions) {
  return {ANEURALNETWORKS_TENSOR_FLOAT32, static_cast<uint32_t>(dimensions.size()),
          dimensions.data()};
}

inline size_t size_of(const Floats& values) { return values.size() * sizeof(float); }

class Model : public Owned<ANeuralNetworksModel, ANeuralNetworksModel_free> {
 public:
  Model() { EXPECT_OK(Model_create(out())); }

  uint32_t operand(int32_t type, const Dimensions& dimensions = {}) {
    ANeuralNetworksOperandType declared = floats(dimensions);
    declared.type = type;
    EXPECT_OK(Model_addOperand(*this, &declared));
    return count_++;
  }

  uint32_t tensor(const Dimensions& dimensions) {
    return operand(ANEURALNETWORKS_TENSOR_FLOAT32, dimensions);
  }

  uint32_t integer(int32_t value) {
    const uint32_t index = operand(ANEURALNETWORKS_INT32);
    EXPECT_OK(Model_setOperandValue(*this, index, &value, sizeof value));
    return index;
  }

  uint32_t reference(const Model& other) {
    const uint32_t index = operand(ANEURALNETWORKS_MODEL);
    EXPECT_OK(Model_setOperandValueFromModel(*this, index, other));
    return index;
  }

  int try_operation(int32_t code, const Indices& inputs, const Indices& outputs) {
    return ANeuralNetworksModel_addOperation(*this, code, inputs.size(), inputs.data(),
                                             outputs.size(), outputs.data());
  }

  void operation(int32_t code, const Indices& inputs, const Indices& outputs) {
    EXPECT_EQ(try_operation(code, inputs, outputs), ANEURALNETWORKS_NO_ERROR);
  }

  int identify(const Indices& inputs, const Indices& outputs) {
    return ANeuralNetworksModel_identifyInputsAndOutputs(*this, inputs.size(), inputs.data(),
                                                         outputs.size(), outputs.data());
  }

  int try_finish(const Indices& inputs, const Indices& outputs) {
    EXPECT_EQ(identify(inputs, outputs), ANEURALNETWORKS_NO_ERROR);
    return ANeuralNetworksModel_finish(*this);
  }

  void finish(const Indices& inputs, const Indices& outputs) {
    EXPECT_EQ(try_finish(inputs, outputs), ANEURALNETWORKS_NO_ERROR);
  }

 private:
  uint32_t count_ = 0;
};

struct Negation : Model {
  explicit Negation(const Dimensions& in = {2}, const Dimensions& out = {2}) {
    const uint32_t input = tensor(in);
    const uint32_t output = tensor(out);
    operation(ANEURALNETWORKS_NEG, {input}, {output});
    finish({input}, {output});
  }
};

// Negates its one element for as long as that equals itself.
struct EndlessLoop : Model {
  EndlessLoop() {
    Model condition;
    const uint32_t value = condition.tensor({1});
    const uint32_t same = condition.operand(ANEURALNETWORKS_TENSOR_BOOL8, {1});
    condition.operation(ANEURALNETWORKS_EQUAL, {value, value}, {same});
    condition.finish({value}, {same});
    const Negation body({1}, {1});
    const uint32_t start = tensor({1});
    const uint32_t end = tensor({1});
    operation(ANEURALNETWORKS_WHILE, {reference(condition), reference(body), start}, {end});
    finish({start}, {end});
  }
};

using UnfinishedCompilation = Owned<ANeuralNetworksCompilation, ANeuralNetworksCompilation_free>;

struct Compilation : UnfinishedCompilation {
  explicit Compilation(const Model& model, bool for_device = true) {
    const ANeuralNetworksDevice* one = device();
    if (for_device) {
      EXPECT_OK(Compilation_createForDevices(model, &one, 1, out()));
    } else {
      EXPECT_OK(Compilation_create(model, out()));
    }
    EXPECT_OK(Compilation_finish(*this));
  }
};

struct Execution : Owned<ANeuralNetworksExecution, ANeuralNetworksExecution_free> {
  explicit Execution(const Compilation& compilation) {
    EXPECT_OK(Execution_create(compilation, out()));
  }

  Execution(const Compilation& compilation, const Floats& input, Floats& output)
      : Execution(compilation) {
    EXPECT_OK(Execution_setInput(*this, 0, nullptr, input.data(), size_of(input)));
    EXPECT_OK(Execution_setOutput(*this, 0, nullptr, output.data(), size_of(output)));
  }
};

// Of a model whose one input and one output have the same size.
inline Floats run(const Model& model, const Floats& input) {
  Floats output(input.size());
  EXPECT_OK(Execution_compute(Execution(Compilation(model), input, output)));
  return output;
}

class File {
 public:
  explicit File(const Floats& contents) : fd_(memfd_create("test", 0)) {
    EXPECT_EQ(write(fd_, contents.data(), size_of(contents)),
              static_cast<ssize_t>(size_of(contents)));
  }
  File(const File&) = delete;
  File& operator=(const File&) = delete;
  ~File() { close(fd_); }

  int fd() const { return fd_; }

  Floats read(size_t first, size_t count) const {
    Floats values(count);
    EXPECT_GT(pread(fd_, values.data(), size_of(values), first * sizeof(float)), 0);
    return values;
  }

 private:
  int fd_;
};

struct FileMemory : Memory {
  explicit FileMemory(const Floats& contents, int protection = PROT_READ | PROT_WRITE)
      : file(contents) {
    EXPECT_OK(Memory_createFromFd(size_of(contents), protection, file.fd(), 0, out()));
  }

  File file;
};

}  // namespace nnapi_test
