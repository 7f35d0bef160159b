// The driver `seeded`. Its one option is fault=ID[,ID] or variant=NAME.
#include <typeinfo>

#include "drivers/seeded/seeded_driver.h"
#include "suite/common/split.h"
#include "validator/pack_loader.h"
#include "validator/registry.h"

namespace nnconform {
namespace {

// Null if there is no such fault.
std::unique_ptr<protocol::Driver> with_fault(std::string_view id) {
  for (const OpTable* table : all_ops()) {
    if (name_in_faults(*table) != id.substr(0, id.find('/'))) continue;
    for (const Fault& fault : faults_of(*table)) {
      if (fault.id() == id) return fault.make();
    }
  }
  return nullptr;
}

std::unique_ptr<protocol::Driver> with_faults(const std::vector<std::string_view>& ids) {
  if (ids.size() == 1) return with_fault(ids.front());
  std::vector<std::function<void(Site&)>> changes;
  for (const std::string_view id : ids) {
    const auto alone = with_fault(id);
    if (!alone) return nullptr;
    const protocol::Driver& driver = *alone;
    if (typeid(driver) != typeid(SeededDriver)) {
      throw std::invalid_argument(std::string(id) +
                                  " changes more than an operation's values, so give it alone");
    }
    changes.push_back(static_cast<const SeededDriver&>(driver).at_site());
  }
  return std::make_unique<SeededDriver>([changes](Site& site) {
    for (const auto& change : changes) change(site);
  });
}

std::unique_ptr<protocol::Driver> open_seeded(const protocol::Options& options) {
  load_op_packs_from_environment();
  if (options.empty()) return std::make_unique<SeededDriver>();
  const auto& [key, value] = *options.begin();
  if (options.size() == 1 && key == "fault") {
    if (auto driver = with_faults(split_at(',', value))) return driver;
  }
  std::string names;
  for (const auto& [name, make] : correct_variants()) {
    if (options.size() == 1 && key == "variant" && name == value) return make();
    names += " " + name;
  }
  throw std::invalid_argument(
      "give fault=ID, with an id from `nnconform list --faults`, or variant=NAME, with one of" +
      names);
}

}  // namespace
}  // namespace nnconform

int main() { return nnconform::protocol::serve(nnconform::open_seeded); }
