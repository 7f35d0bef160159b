// Faults in how a driver treats its buffers, which any operation can have.
#include <algorithm>
#include <mutex>

#include "drivers/seeded/seeded_driver.h"
#include "suite/common/case_edit.h"

namespace nnconform {
namespace {

using protocol::Executed;
using protocol::OutputBuffer;

enum class Lapse : uint8_t { LastUnwritten, KeepsFirstBuffers, KeepsFirstInputs };

class CarelessDriver : public SeededDriver {
 public:
  CarelessDriver(std::string_view op, Lapse lapse) : op_(op), lapse_(lapse) {}

  protocol::Prepared prepare(const Model& model) override {
    graph_ = &model.graphs.front();
    first_request_.reset();
    return SeededDriver::prepare(model);
  }

  Executed execute(const protocol::Execute& request, std::span<OutputBuffer> outputs) override {
    const bool again = !keep_if_first(request);
    const bool stale_inputs = lapse_ == Lapse::KeepsFirstInputs && uses_op(*graph_, op_);
    Executed executed = SeededDriver::execute(stale_inputs ? *first_request_ : request, outputs);
    if (executed.status != Executed::Status::Done) return executed;
    for (size_t i = 0; i < outputs.size(); ++i) {
      if (outputs[i].bytes.empty() || !op_writes(graph_->outputs[i])) continue;
      const size_t element = nnconform::info(graph_->operands[graph_->outputs[i]].type).bytes;
      const size_t unwritten = lapse_ == Lapse::LastUnwritten ? element
                               : lapse_ == Lapse::KeepsFirstBuffers && again
                                   ? outputs[i].bytes.size()
                                   : 0;
      std::fill_n(outputs[i].bytes.rbegin(), unwritten, request.poison);
    }
    return executed;
  }

 private:
  bool keep_if_first(const protocol::Execute& request) {
    const std::lock_guard lock(mutex_);
    if (first_request_) return false;
    first_request_ = request;
    return true;
  }

  bool op_writes(int index) const {
    return std::any_of(
        graph_->operations.begin(), graph_->operations.end(), [&](const Operation& each) {
          return each.op == op_ && std::count(each.outputs.begin(), each.outputs.end(), index) > 0;
        });
  }

  std::string_view op_;
  Lapse lapse_;
  const Graph* graph_ = nullptr;
  std::mutex mutex_;
  std::optional<protocol::Execute> first_request_;
};

}  // namespace

std::vector<Fault> buffer_faults(const OpTable& table) {
  const auto fault = [&](const char* name, Lapse lapse) {
    return Fault{std::string(table.name), name,
                 [&table, lapse] { return std::make_unique<CarelessDriver>(table.name, lapse); }};
  };
  return {fault("unwritten", Lapse::LastUnwritten),
          fault("stale.outputs", Lapse::KeepsFirstBuffers),
          fault("stale.inputs", Lapse::KeepsFirstInputs)};
}

}  // namespace nnconform
