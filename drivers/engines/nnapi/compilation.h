#pragma once

#include "drivers/engines/nnapi/built_model.h"

namespace nnconform::engines::android {

using Compilation = Handle<ANeuralNetworksCompilation>;

// Throws Unsupported if the device says that it lacks one of the graph's operations.
void require_support(const Device& device, const BuiltModel& model, const nnc_graph& main);

// For that device alone, so that the runtime cannot fall back to the CPU.
Compilation compile(const Device& device, const BuiltModel& model);

// Compiles twice with one token. The first fills an empty cache, and the second is returned.
Compilation compile_from_cache(const Device& device, const BuiltModel& model);

}  // namespace nnconform::engines::android
