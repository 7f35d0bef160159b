#include "drivers/seeded/graph_driver.h"

#include <atomic>
#include <map>
#include <utility>

namespace nnconform {
namespace {

class RerunDriver : public GraphDriver {
 public:
  RerunDriver(std::string op, std::function<void(Site&, const Past&)> change)
      : GraphDriver([this](Site& site) { visit(site); }),
        op_(std::move(op)),
        change_(std::move(change)) {}

  protocol::Prepared prepare(const Model& model) override {
    earlier_.clear();
    return GraphDriver::prepare(model);
  }

  protocol::Executed execute(const protocol::Execute& request,
                             std::span<protocol::OutputBuffer> outputs) override {
    // Of two executions at once, neither is the earlier.
    concurrent_ = request.concurrent_inputs.has_value();
    protocol::Executed executed = GraphDriver::execute(request, outputs);
    if (!concurrent_) earlier_.push_back(std::exchange(current_, {}));
    return executed;
  }

 private:
  using Held = std::map<int, Tensor>;

  void visit(Site& site) {
    if (concurrent_ || site.operation().op != op_ || site.frame().scope().graph_index != 0) return;
    for (const int index : site.operation().inputs) current_[index] = site.tensor(index);
    if (earlier_.empty()) return;
    change_(site, [&](std::string_view name) {
      std::vector<Tensor> tensors;
      for (const Held& held : earlier_) {
        // No kernel runs where the results are empty.
        const auto found = held.find(site.index(name));
        tensors.push_back(found == held.end() ? Tensor{{0}} : found->second);
      }
      return tensors;
    });
  }

  std::string op_;
  std::function<void(Site&, const Past&)> change_;
  std::atomic<bool> concurrent_ = false;
  Held current_;
  std::vector<Held> earlier_;
};

}  // namespace

protocol::Prepared GraphDriver::prepare(const Model& model) {
  keeping_ = model;
  protocol::Prepared prepared = SeededDriver::prepare(keeping_);
  // The executor frees only temporaries.
  for (Graph& graph : keeping_.graphs) {
    for (Operand& operand : graph.operands) {
      if (operand.lifetime == Lifetime::Temporary) operand.lifetime = Lifetime::Output;
    }
  }
  return prepared;
}

protocol::Executed GraphDriver::execute(const protocol::Execute& request,
                                        std::span<protocol::OutputBuffer> outputs) {
  try {
    return SeededDriver::execute(request, outputs);
  } catch (const EngineFailure& failure) {
    return {protocol::Executed::Status::Error, failure.what()};
  }
}

MakeDriver in_graphs(std::string op, std::function<void(Site&)> change) {
  return [op = std::move(op), change = std::move(change)] {
    return std::make_unique<GraphDriver>([op, change](Site& site) {
      if (site.operation().op == op) change(site);
    });
  };
}

MakeDriver in_reruns(std::string op, std::function<void(Site&, const Past&)> change) {
  return [op = std::move(op), change = std::move(change)] {
    return std::make_unique<RerunDriver>(op, change);
  };
}

}  // namespace nnconform
