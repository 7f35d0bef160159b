#pragma once

#include <vector>

#include "drivers/engines/nnapi/pool.h"
#include "nnconform/plugin.h"

namespace nnconform::engines::android {

// A copy of a request with buffers of its own, all in one pool.
class StagedRequest {
 public:
  StagedRequest(const Library& library, const nnc_request& original, bool shared);
  StagedRequest(const StagedRequest&) = delete;
  StagedRequest& operator=(const StagedRequest&) = delete;

  const nnc_request& request() const { return request_; }
  const Pool& pool() const { return pool_; }

  // Whether the other differs from the original only in its data.
  bool suits(const nnc_request& other) const;
  // Takes the inputs, and what the output buffers hold beforehand.
  void load(const nnc_request& source);
  // Gives the outputs and their shapes. Throws if anything else in the pool has changed since
  // `target` was loaded.
  void store(const nnc_request& target) const;
  bool has_same_outputs(const StagedRequest& other) const;

 private:
  Pool pool_;
  std::vector<std::vector<int64_t>> input_extents_;
  std::vector<nnc_input> inputs_;
  std::vector<nnc_output> outputs_;
  std::vector<std::span<std::byte>> buffers_;  // Of the inputs, then of the outputs.
  nnc_request request_;
};

}  // namespace nnconform::engines::android
