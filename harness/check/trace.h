#pragma once

#include <cstdio>
#include <map>
#include <memory>
#include <optional>

#include "model/model.h"

namespace nnconform {

// The values of a model's operands, in a temporary file so that memory does not grow with them.
// Its functions throw std::system_error.
class Trace {
 public:
  Trace();

  void put(int index, const Extents& shape, ByteSpan data);
  void forget(int index) { places_.erase(index); }
  bool has(int index) const { return places_.contains(index); }
  std::optional<Tensor> get(int index) const;

 private:
  struct Place {
    Extents shape;
    int64_t offset;
    size_t size;
  };

  std::unique_ptr<FILE, int (*)(FILE*)> file_;
  int64_t end_ = 0;
  std::map<int, Place> places_;
};

}  // namespace nnconform
