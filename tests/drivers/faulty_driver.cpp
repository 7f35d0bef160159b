// The reference driver with one fault, chosen by `--driver-option fault=NAME`.
#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <thread>

#include "drivers/reference/reference_driver.h"

namespace nnconform {
namespace {

using protocol::Executed;
using protocol::OutputBuffer;
using protocol::Prepared;

// One output, just after the reference has written it.
struct Written {
  OperandType type;
  OutputBuffer& output;
  std::byte poison;
  int earlier_executions;

  void change_last(const std::function<double(double)>& change) const {
    const auto last = output.bytes.last(info(type).bytes);
    const Bytes changed = pack(type, std::vector{change(load(type, last, 0))});
    std::copy(changed.begin(), changed.end(), last.begin());
  }

  void unwrite(std::span<std::byte> bytes) const { std::fill(bytes.begin(), bytes.end(), poison); }
};

const std::map<std::string, std::function<void(const Written&)>>& output_faults() {
  static const std::map<std::string, std::function<void(const Written&)>> faults = {
      {"index_off_by_one",
       [](const Written& w) {
         if (w.type == OperandType::TensorInt32) w.change_last([](double x) { return x + 1; });
       }},
      {"wrong_float16",
       [](const Written& w) {
         if (w.type == OperandType::TensorFloat16) {
           w.change_last([](double x) { return x * 1.01 + std::copysign(0.01, x); });
         }
       }},
      {"nan",
       [](const Written& w) {
         if (is_float(w.type)) w.change_last([](double) { return std::nan(""); });
       }},
      {"unwritten", [](const Written& w) { w.unwrite(w.output.bytes); }},
      {"last_unwritten",
       [](const Written& w) { w.unwrite(w.output.bytes.last(info(w.type).bytes)); }},
      {"keeps_first_buffer",
       [](const Written& w) {
         if (w.earlier_executions > 0) w.unwrite(w.output.bytes);
       }},
      {"overrun", [](const Written& w) { w.output.bytes.data()[w.output.bytes.size()] = {}; }},
      {"underrun", [](const Written& w) { w.output.bytes.data()[-1] = {}; }},
      {"flat_shape", [](const Written& w) { w.output.shape = {{element_count(*w.output.shape)}}; }},
  };
  return faults;
}

class FaultyDriver : public ReferenceDriver {
 public:
  explicit FaultyDriver(std::string fault) : ReferenceDriver({}), fault_(std::move(fault)) {}

  protocol::DriverInfo info() const override {
    return {"faulty", "1", fault_ == "level_1" ? 1 : kHighestFeatureLevel, /*validates=*/true};
  }

  Prepared prepare(const Model& model) override {
    graph_ = &model.graphs.front();
    executions_ = 0;
    const Prepared prepared = ReferenceDriver::prepare(model);
    refused_ = prepared.status == Prepared::Status::Refused;
    if (fault_ == "refuses_everything") return {Prepared::Status::Refused, "no"};
    return fault_ == "accepts_anything" ? Prepared{Prepared::Status::Ready} : prepared;
  }

  Executed execute(const protocol::Execute& request, std::span<OutputBuffer> outputs) override {
    if (refused_) return {Executed::Status::Done};
    if (executions_ == 0 || fault_ != "keeps_first_inputs") request_ = request;
    Executed executed = ReferenceDriver::execute(request_, outputs);
    const auto fault = output_faults().find(fault_);
    for (size_t i = 0; i < outputs.size() && fault != output_faults().end(); ++i) {
      if (executed.status != Executed::Status::Done || outputs[i].bytes.empty()) continue;
      fault->second(
          {graph_->operands[graph_->outputs[i]].type, outputs[i], request.poison, executions_});
    }
    ++executions_;
    const bool hides =
        (fault_ == "ignores_short_buffer" && executed.status == Executed::Status::Insufficient) ||
        (fault_ == "accepts_anything" && executed.status == Executed::Status::Error);
    return hides ? Executed{Executed::Status::Done} : executed;
  }

 private:
  std::string fault_;
  const Graph* graph_ = nullptr;
  protocol::Execute request_;
  int executions_ = 0;
  bool refused_ = false;
};

// It claims to be concurrent, and then goes wrong on any thread but its first.
class OneThreadDriver : public ReferenceDriver {
 public:
  explicit OneThreadDriver(std::string fault) : ReferenceDriver({}), fault_(std::move(fault)) {}

  Executed execute(const protocol::Execute& request, std::span<OutputBuffer> outputs) override {
    Executed executed = ReferenceDriver::execute(request, outputs);
    if (std::this_thread::get_id() == home_) return executed;
    if (fault_ == "other_thread_fails") return {Executed::Status::Error, "wrong thread"};
    if (fault_ == "other_thread_overruns") outputs.front().bytes.data()[-1] = {};
    if (fault_ == "other_thread_wrong") outputs.front().bytes.back() ^= std::byte{1};
    return executed;
  }

 private:
  std::string fault_;
  std::thread::id home_ = std::this_thread::get_id();
};

std::unique_ptr<protocol::Driver> open_faulty(const protocol::Options& options) {
  const std::string& fault = options.at("fault");
  if (fault.starts_with("other_thread_")) return std::make_unique<OneThreadDriver>(fault);
  return std::make_unique<FaultyDriver>(fault);
}

}  // namespace
}  // namespace nnconform

int main() { return nnconform::protocol::serve(nnconform::open_faulty); }
