#pragma once

#include <cstring>
#include <string>
#include <vector>

#include "model/elements.h"

namespace nnconform::protocol {

// Copies of what a driver may only read, which show whether it wrote there.
class ReadOnlyData {
 public:
  // `data` must stay where it is until `clear`.
  void watch(std::string name, const Bytes& data) {
    watched_.push_back({std::move(name), &data, data});
  }

  void clear() { watched_.clear(); }

  // Its name, or nothing if all are as they were.
  std::string first_modified() const {
    for (const Watched& each : watched_) {
      // Comparing vectors of std::byte is many times slower.
      if (!each.copy.empty() &&
          std::memcmp(each.data->data(), each.copy.data(), each.copy.size()) != 0) {
        return each.name;
      }
    }
    return "";
  }

 private:
  struct Watched {
    std::string name;
    const Bytes* data;
    Bytes copy;
  };

  std::vector<Watched> watched_;
};

}  // namespace nnconform::protocol
