#pragma once

#include <optional>
#include <string>

#include "drivers/protocol/messages.h"

// Which models a driver may be sent, by what it said in `hello`.
namespace nnconform {

// Nothing if the driver can read all of the model.
std::optional<std::string> why_unreadable(const Model& model, const protocol::DriverInfo& driver);

bool validates(const protocol::DriverInfo& driver, const OpSet& set);

}  // namespace nnconform
