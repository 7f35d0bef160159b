#include <algorithm>
#include <stdexcept>

#include "drivers/seeded/reported/reported.h"
#include "validator/registry.h"

namespace nnconform {
namespace reported {
namespace {

class ChangeByName : public KernelHooks {
 public:
  explicit ChangeByName(const std::map<std::string_view, Change>& changes) : changes_(changes) {}

  void input(const Frame& frame, int slot, int /*member*/, Values& values) override {
    const auto found = changes_.find(frame.table().slots[slot].name);
    if (found != changes_.end()) found->second(values);
  }
  void output(const Frame& frame, int slot, int member, Values& values) override {
    input(frame, slot, member, values);
  }

 private:
  const std::map<std::string_view, Change>& changes_;
};

}  // namespace

void add(Faults& faults, const char* id, std::initializer_list<const char*> ops,
         const std::function<void(Site&)>& change) {
  for (const char* op : ops) faults.push_back({op, id, at_each(op, change)});
}

void add_derived(Faults& faults, const char* id, std::initializer_list<const char*> ops,
                 std::string_view derived) {
  for (const char* op : ops) {
    const auto make = [op, derived] {
      for (const Fault& fault : faults_of(*find_op(op))) {
        if (fault.name == derived) return fault.make();
      }
      throw std::logic_error("there is no fault " + std::string(derived));
    };
    faults.push_back({op, id, make});
  }
}

void recompute_with(Site& site, const std::map<std::string_view, Change>& changes) {
  ChangeByName hooks(changes);
  site.recompute(&hooks);
}

void add_difference(Site& site, const Values& wrong, const Values& right) {
  const auto shift = [&](Values& values) {
    for (size_t i = 0; i < values.size(); ++i) {
      if (wrong[i] != right[i]) values[i] += wrong[i] - right[i];
    }
  };
  recompute_with(site, {{"output", shift}});
}

Values tabulate(const Extents& shape, const std::function<double(Cell)>& compute) {
  Values values(element_count(shape));
  for (int64_t i = 0; i < std::ssize(values); ++i) values[i] = compute(Cell::at(i, shape));
  return values;
}

}  // namespace reported

std::vector<Fault> reported_faults() {
  std::vector<Fault> faults;
  reported::add_pooling_faults(faults);
  reported::add_convolution_faults(faults);
  reported::add_tensor_faults(faults);
  reported::add_region_faults(faults);
  reported::add_box_faults(faults);
  reported::add_state_faults(faults);
  reported::add_validation_faults(faults);
  reported::add_shipped_faults(faults);
  for (Fault& fault : faults) fault.reported = true;
  // These measure the suite, which was not built to catch them, so `--at-least` allows a survivor.
  reported::add_blind_graph_faults(faults);
  reported::add_blind_kernel_faults(faults);
  return faults;
}

}  // namespace nnconform
