#pragma once

#include <memory>
#include <mutex>
#include <string>
#include <unordered_set>

#include "drivers/protocol/wire.h"

namespace nnconform {

// The valid models that a driver has accepted in a run, in any of its processes. They tell a driver
// that has lost its device from one that declines honestly.
class AcceptedModels {
 public:
  struct Entry {
    std::string case_name;
    protocol::Message request;  // Its `prepare`.
  };

  void add(Entry entry);
  bool contains(const protocol::Message& request) const;
  // The one that should cost least to prepare again, or null if there is none.
  std::shared_ptr<const Entry> smallest() const;

 private:
  mutable std::mutex mutex_;
  std::unordered_set<size_t> hashes_;
  std::shared_ptr<const Entry> smallest_;
};

}  // namespace nnconform
