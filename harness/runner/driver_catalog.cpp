#include "harness/runner/driver_catalog.h"

#include <filesystem>
#include <stdexcept>

#include <fmt/core.h>

namespace nnconform {
namespace {

namespace fs = std::filesystem;

fs::path program_folder() { return fs::read_symlink("/proc/self/exe").parent_path(); }

std::vector<std::string> host_command(const fs::path& plugin) {
  return {program_folder() / "nnconform-host", plugin};
}

KnownDriver engine(const std::string& name, const std::string& description) {
  const fs::path plugin = program_folder().parent_path() / "lib/nnconform" / (name + ".so");
  return {name, description, fs::exists(plugin) ? host_command(plugin) : std::vector<std::string>(),
          "ci/conform --driver " + name};
}

}  // namespace

std::vector<KnownDriver> known_drivers() {
  return {
      {"reference",
       "nnconform's own validator and kernels",
       {program_folder() / "nnconform-reference"}},
      {"seeded",
       "The reference with a seeded fault, or a correct variant of it",
       {program_folder() / "nnconform-seeded"}},
      engine("armnn", "Arm NN's CpuRef backend"),
  };
}

std::vector<std::string> driver_command(const std::string& driver) {
  constexpr std::string_view kExec = "exec:";
  if (driver.starts_with(kExec)) return {"/bin/sh", "-c", driver.substr(kExec.size())};
  for (const KnownDriver& known : known_drivers()) {
    if (known.name != driver) continue;
    if (!known.command.empty()) return known.command;
    throw std::runtime_error(
        fmt::format("the driver '{}' is not built; run `{}`", driver, known.how_to_get));
  }
  if (fs::is_regular_file(driver)) return host_command(driver);
  throw std::runtime_error(
      fmt::format("there is no driver '{}'; give a name from `nnconform list --drivers`, the path "
                  "of a plug-in, or 'exec:COMMAND'",
                  driver));
}

}  // namespace nnconform
