#pragma once

#include <string>
#include <vector>

namespace nnconform {

struct KnownDriver {
  std::string name;
  std::string description;
  std::vector<std::string> command;  // Empty if it has not been built or installed.
  std::string how_to_get;
  std::string python_module;  // The engine that a Python driver imports.
};

std::vector<KnownDriver> known_drivers();

// The command that starts the value of --driver. Throws std::runtime_error if there is none.
std::vector<std::string> driver_command(const std::string& driver);

}  // namespace nnconform
