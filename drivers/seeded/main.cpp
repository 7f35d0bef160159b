// The driver `seeded`. Its one option is fault=ID or variant=NAME.
#include "drivers/seeded/seeded_driver.h"
#include "validator/pack_loader.h"
#include "validator/registry.h"

namespace nnconform {
namespace {

std::unique_ptr<protocol::Driver> open_seeded(const protocol::Options& options) {
  load_op_packs_from_environment();
  if (options.empty()) return std::make_unique<SeededDriver>();
  const auto& [key, value] = *options.begin();
  for (const OpTable* table : all_ops()) {
    if (options.size() > 1 || key != "fault" ||
        name_in_faults(*table) != value.substr(0, value.find('/')))
      continue;
    for (const Fault& fault : faults_of(*table)) {
      if (fault.id() == value) return fault.make();
    }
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
