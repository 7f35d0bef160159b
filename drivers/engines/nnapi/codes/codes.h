// The build links one of this folder's two definitions: registered.cpp where it has the validator,
// and otherwise built_in.cpp, which cannot load an op pack.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace nnconform::engines::android {

// To be called once, before `code_of`.
void load_codes();

// The ANeuralNetworksOperationType of the operation that has this name.
std::optional<int32_t> code_of(std::string_view op);

}  // namespace nnconform::engines::android
