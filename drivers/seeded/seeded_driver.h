#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "drivers/reference/reference_driver.h"
#include "drivers/seeded/site.h"

// Drivers that wrap the reference: wrong ones, which a suite should fail, and right ones that
// compute differently, which it must pass. `--driver seeded` runs any of them.
namespace nnconform {

// The float64 reference, which calls `at_site` after each operation.
class SeededDriver : public ReferenceDriver, private KernelHooks {
 public:
  explicit SeededDriver(std::function<void(Site&)> at_site = nullptr, bool in_float = false)
      : ReferenceDriver(protocol::Options{{"precision", in_float ? "float" : "double"}}),
        at_site_(std::move(at_site)) {}

  protocol::DriverInfo info() const override {
    protocol::DriverInfo info = ReferenceDriver::info();
    info.name = "seeded";
    info.strict = false;
    return info;
  }

  const std::function<void(Site&)>& at_site() const { return at_site_; }

 private:
  KernelHooks* hooks() override { return this; }

  void finished(const Frame& frame, std::vector<Tensor>& results) override {
    Site site(frame, results);
    if (at_site_) at_site_(site);
  }

  std::function<void(Site&)> at_site_;
};

using MakeDriver = std::function<std::unique_ptr<protocol::Driver>()>;

struct Fault {
  std::string op;
  std::string name;  // Its kind, then any details after dots: "swap.pad_left.pad_right".
  MakeDriver make;
  std::string excluded;   // Why no case may fail it, if it is not really a fault.
  bool reported = false;  // A real driver has had it.
  // A graph may show it that the suite files under another of its operations.
  bool spans_ops = false;
  // Saves running the cases that cannot show it. Without this, any case may.
  std::function<bool(const Case&)> may_show;

  std::string id() const { return op + "/" + name; }
  std::string kind() const { return name.substr(0, name.find('.')); }
};

inline bool is_graph(const Case& test) { return test.graph().operations.size() > 1; }

// A driver that calls `change` at each operation of this name.
inline MakeDriver at_each(std::string op, std::function<void(Site&)> change) {
  return [op = std::move(op), change = std::move(change)] {
    return std::make_unique<SeededDriver>([op, change](Site& site) {
      if (site.frame().table().name == op) change(site);
    });
  };
}

// What the ids of an op's faults start with: its name, or "onnx:LSTM" where NNAPI has that name
// too.
std::string name_in_faults(const OpTable& table);

// Those that follow from its spec, then those that real drivers have had in it.
std::vector<Fault> faults_of(const OpTable& table);

std::vector<Fault> derived_faults(const OpTable& table);  // derived_faults.cpp
std::vector<Fault> buffer_faults(const OpTable& table);   // buffer_faults.cpp
std::vector<Fault> operand_faults(const OpTable& table);  // operand_faults.cpp
std::vector<Fault> rerun_faults(const OpTable& table);    // rerun_faults.cpp
std::vector<Fault> memory_faults(const OpTable& table);   // graphs/memory.cpp
std::vector<Fault> graph_faults();                        // graphs/
std::vector<Fault> reported_faults();                     // reported/

struct Variant {
  std::string name;
  MakeDriver make;
};

std::vector<Variant> correct_variants();                 // variants/
std::unique_ptr<protocol::Driver> make_fusing_driver();  // fusing/

}  // namespace nnconform
