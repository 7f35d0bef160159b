#pragma once

#include <algorithm>
#include <stdexcept>

#include "drivers/seeded/seeded_driver.h"

namespace nnconform {

// A fault throws this where the engine crashed or gave up. The execution then fails.
class EngineFailure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// A seeded driver that keeps every value until the execution ends, so that `Site::maker` works.
class GraphDriver : public SeededDriver {
 public:
  using SeededDriver::SeededDriver;

  protocol::Prepared prepare(const Model& model) override;
  protocol::Executed execute(const protocol::Execute& request,
                             std::span<protocol::OutputBuffer> outputs) override;

 private:
  Model keeping_;
};

// Like `at_each`, with a GraphDriver.
MakeDriver in_graphs(std::string op, std::function<void(Site&)> change);

// What an operand of the operation held in each earlier execution of the prepared model.
using Past = std::function<std::vector<Tensor>(std::string_view name)>;

// Calls `change` at each operation of this name, from a model's second execution on.
MakeDriver in_reruns(std::string op, std::function<void(Site&, const Past&)> change);

inline bool runs_again(const Case& test) { return test.procedure != Procedure::Once; }

// For a fault whose wrong values are arbitrary, such as those of a buffer that nothing wrote.
inline void spoil(Site& site) { std::ranges::fill(site.result().data, std::byte{}); }

}  // namespace nnconform
