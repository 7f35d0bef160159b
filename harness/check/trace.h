#pragma once

#include <cstdio>
#include <map>
#include <memory>
#include <mutex>
#include <optional>

#include "model/model.h"

namespace nnconform {

// The values of a model's operands, in a temporary file so that memory does not grow with them.
// Any thread may call its functions, which throw std::system_error.
class Trace {
 public:
  Trace();

  void put(int index, const Extents& shape, ByteSpan data);
  void forget(int index);
  bool has(int index) const { return place_of(index).has_value(); }
  std::optional<Tensor> get(int index) const;

 private:
  struct Place {
    Extents shape;
    int64_t offset;
    size_t size;
  };

  std::optional<Place> place_of(int index) const;

  std::unique_ptr<FILE, int (*)(FILE*)> file_;
  mutable std::mutex mutex_;
  int64_t end_ = 0;
  std::map<int, Place> places_;
};

}  // namespace nnconform
