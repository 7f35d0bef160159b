#pragma once

#include <string>

#include "harness/runner/driver_client.h"

namespace nnconform {

inline constexpr const char* kReproducerScript = "reproduce.py";

// Python that runs the ONNX test folder that it stands in on this driver's engine, and needs only
// onnx, NumPy and that engine. It holds none of the driver's secrets.
std::string reproducer_script(const DriverSettings& driver);

}  // namespace nnconform
