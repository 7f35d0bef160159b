#pragma once

#include <atomic>
#include <memory>

#include "drivers/neuralnetworks/model_builder.h"

namespace nnconform::nnapi {

// Its address tells one compilation from another, even after the handle is freed.
struct Compiled {
  std::shared_ptr<const FinishedModel> source;
  bool for_one_device;

  const Model& model() const { return source->model; }

  // Timing and timeouts need a compilation for one named device. Throws BAD_DATA.
  void require_one_device() const;
};

}  // namespace nnconform::nnapi

struct ANeuralNetworksCompilation {
  std::shared_ptr<const nnconform::nnapi::Compiled> compiled;
  bool finished = false;

  bool can_run() const { return finished && compiled->source->is_supported(); }
};

struct ANeuralNetworksBurst {
  std::shared_ptr<const nnconform::nnapi::Compiled> compiled;
  std::atomic<bool> busy = false;
};

namespace nnconform::nnapi {

// These throw BAD_STATE.
const Compiled& unfinished_compilation(const ANeuralNetworksCompilation& compilation);
const std::shared_ptr<const Compiled>& finished_compilation(
    const ANeuralNetworksCompilation& compilation);

}  // namespace nnconform::nnapi
