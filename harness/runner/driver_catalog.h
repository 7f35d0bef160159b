#pragma once

#include <string>
#include <vector>

#include "drivers/protocol/messages.h"
#include "model/op_set.h"

namespace nnconform {

struct KnownDriver {
  std::string name;
  std::string description;
  std::vector<std::string> command;  // Empty if it has not been built or installed.
  std::string how_to_get;
  std::string python_module;      // The engine that a Python driver imports.
  const OpSet* op_set = &kNnapi;  // The default of --opset.
};

std::vector<KnownDriver> known_drivers();

// The path of the Python in which the package `nnconform` can be imported.
std::string own_python();

// The command that starts the value of --driver. Throws std::runtime_error if there is none.
std::vector<std::string> driver_command(const std::string& driver,
                                        const protocol::Options& options = {});

// The op set that runs on the value of --driver, unless --opset names another.
const OpSet& default_op_set(const std::string& driver);

}  // namespace nnconform
