// Faults in what a driver keeps from one execution, or one model, to the next. They follow from
// the spec.

#include "drivers/seeded/rerun_faults.h"

#include "drivers/seeded/graph_driver.h"
#include "drivers/seeded/slots.h"
#include "validator/signature.h"

namespace nnconform {
namespace {

// Packs the weights into one buffer for the whole process, which the next model overwrites.
class SharedWeightsDriver : public GraphDriver {
 public:
  SharedWeightsDriver(const OpTable& table, const Slot& weights)
      : GraphDriver([this](Site& site) { visit(site); }), table_(table), weights_(weights) {}

  protocol::Prepared prepare(const Model& model) override {
    protocol::Prepared prepared = GraphDriver::prepare(model);
    if (prepared.status != protocol::Prepared::Status::Ready) return prepared;
    const Graph& graph = model.graphs.front();
    for (const Operation& each : graph.operations) {
      if (each.op != table_.name) continue;
      const Signature signature = signature_of(model, graph, each);
      for (const int index : signature.operands(static_cast<int>(&weights_ - table_.slots.data())))
        packed() = {this, graph.operands[index].data};
    }
    return prepared;
  }

 private:
  struct Packed {
    const void* owner = nullptr;
    Bytes data;
  };

  static Packed& packed() {
    static Packed shared;
    return shared;
  }

  void visit(Site& site) {
    if (&site.frame().table() != &table_ || site.frame().scope().graph_index != 0 ||
        packed().owner == this || !site.has(weights_.name) ||
        site.operand(weights_.name).lifetime != Lifetime::Constant) {
      return;
    }
    Tensor weights = site.tensor(site.index(weights_.name));
    std::copy_n(packed().data.begin(), std::min(packed().data.size(), weights.data.size()),
                weights.data.begin());
    site.feed(weights_.name, std::move(weights));
    site.recompute();
  }

  const OpTable& table_;
  const Slot& weights_;
};

}  // namespace

void keep_first_value(Site& site, const Past& past, std::string_view name) {
  if (!site.has(name)) return;
  Tensor first = std::move(past(name).front());
  if (first.shape != site.tensor(site.index(name)).shape) return;
  site.feed(name, std::move(first));
  site.recompute();
}

void fail_after_empty_run(Site& site, const Past& past, std::string_view name) {
  if (element_count(past(name).front().shape) == 0 && element_count(site.shape(name)) > 0)
    throw EngineFailure("the kernel was set up for an empty tensor");
}

std::vector<Fault> rerun_faults(const OpTable& table) {
  std::vector<Fault> faults;
  const auto add = [&](const char* name, const Slot* slot,
                       void (*change)(Site&, const Past&, std::string_view)) {
    const auto act = [=](Site& site, const Past& past) { change(site, past, slot->name); };
    faults.push_back(
        {.name = name, .make = in_reruns(std::string(table.name), act), .may_show = runs_again});
  };
  if (const Slot* input = main_input(table); input != nullptr && input->max_rank > 0) {
    add("rerun.larger", input, [](Site& site, const Past& past, std::string_view name) {
      const int64_t first = element_count(past(name).front().shape);
      if (first > 0 && element_count(site.shape(name)) > first)
        throw EngineFailure("a buffer still has the size of the first execution");
    });
    add("rerun.smaller", input, [](Site& site, const Past& past, std::string_view name) {
      if (element_count(site.shape(name)) < element_count(past(name).back().shape)) spoil(site);
    });
    if (input->empty_axes != 0) add("rerun.after_empty", input, fail_after_empty_run);
  }
  if (const Slot* weights = weights_input(table)) {
    add("rerun.weights", weights, keep_first_value);
    faults.push_back(
        {.name = "two_models.weights",
         .make = [&table,
                  weights] { return std::make_unique<SharedWeightsDriver>(table, *weights); },
         .may_show = runs_again});
  }
  return faults;
}

}  // namespace nnconform
