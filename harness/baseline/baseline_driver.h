#pragma once

#include <string>

#include "harness/baseline/gate.h"

// Keeps a baseline from being held against, or updated from, another driver than its own. The
// checks throw std::runtime_error.
namespace nnconform {

// For the `driver:` line.
std::string driver_glob(const protocol::DriverInfo& driver);

void check_named_driver(const Baseline& baseline, const std::string& path,
                        const protocol::DriverInfo& driver);

struct BaselineUse {
  bool updates = false;
  bool driver_by_default = false;  // Nobody asked for the reference.
};

// For a baseline that names no driver: the run must not contradict most of what it says.
void check_unnamed_driver(const Gate& gate, const std::string& path, const RunRecord& record,
                          BaselineUse use);

}  // namespace nnconform
