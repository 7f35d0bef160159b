// The table from NNAPI operations to Arm NN layers. Each file in families/ gives a part of it.
#pragma once

#include <functional>
#include <map>
#include <string_view>

#include "drivers/engines/armnn/network.h"

namespace nnconform::engines::arm {

// Adds layers, and defines every output of the operation.
using Translation = std::function<void(Network&, const Operation&)>;
using Translations = std::map<std::string_view, Translation>;

Translations convolution_translations();
Translations detection_translations();
Translations elementwise_translations();
Translations movement_translations();
Translations normalization_translations();
Translations pooling_translations();
Translations recurrent_translations();
Translations reduction_translations();
Translations resize_translations();
Translations shape_translations();

void translate(Network& net, const Operation& op);

}  // namespace nnconform::engines::arm
