#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <vector>

#include "drivers/neuralnetworks/operands.h"

namespace nnconform::nnapi {

struct Compiled;

// A part of a file, mapped for as long as anything refers to it.
class Mapping {
 public:
  Mapping(size_t size, int protection, int fd, size_t offset);
  Mapping(const Mapping&) = delete;
  Mapping& operator=(const Mapping&) = delete;
  ~Mapping();

  // Throws unless the region lies inside, and may be read as an input or written as an output.
  std::span<std::byte> region(size_t offset, size_t length, Side use) const;
  std::span<std::byte> whole(Side use) const { return region(0, size_, use); }

 private:
  size_t size_;
  int protection_;
  size_t lead_;  // From the start of the first page.
  void* pages_ = nullptr;
};

struct Role {
  std::shared_ptr<const Compiled> compiled;
  Port port;

  bool operator==(const Role&) const = default;
};

// What a memory descriptor says.
struct Description {
  std::vector<Role> roles;
  Operand elements;  // Its type and quantization count once there is a role.
  Shape shape;
};

// A memory that was made from a descriptor. It holds one tensor, or is uninitialized.
class Slab {
 public:
  explicit Slab(Description description) : description_(std::move(description)) {}

  const Description& description() const { return description_; }

  std::optional<Tensor> load() const {
    const std::scoped_lock lock(mutex_);
    return contents_;
  }

  void store(std::optional<Tensor> contents) {
    const std::scoped_lock lock(mutex_);
    contents_ = std::move(contents);
  }

 private:
  Description description_;
  mutable std::mutex mutex_;
  std::optional<Tensor> contents_;
};

}  // namespace nnconform::nnapi

// One of the two is set.
struct ANeuralNetworksMemory {
  std::shared_ptr<const nnconform::nnapi::Mapping> mapping;
  std::shared_ptr<nnconform::nnapi::Slab> slab;
};
