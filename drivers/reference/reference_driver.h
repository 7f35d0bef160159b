#pragma once

#include "drivers/protocol/server.h"
#include "kernels/executor.h"

namespace nnconform {

// The validator and the kernels, as a driver. Two executions may run at once, so a subclass
// must guard whatever its `execute` or its hooks change.
class ReferenceDriver : public protocol::Driver {
 public:
  // The one option is `precision`: `float` (the default) or `double`. Throws on any other.
  explicit ReferenceDriver(const protocol::Options& options);

  protocol::DriverInfo info() const override;
  protocol::Prepared prepare(const Model& model) override;
  protocol::Executed execute(const protocol::Execute& request,
                             std::span<protocol::OutputBuffer> outputs) override;
  void release() override;

 protected:
  virtual KernelHooks* hooks() { return nullptr; }

 private:
  Precision precision_ = Precision::Fast;
  const Model* model_ = nullptr;
  std::shared_ptr<PackedWeights> packed_;
};

}  // namespace nnconform
