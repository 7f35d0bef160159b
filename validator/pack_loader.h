#pragma once

#include <string>

// Op packs are shared libraries that add operations. They stay loaded until the program ends.
namespace nnconform {

// Names packs, with colons between them. Driver processes inherit it.
inline constexpr const char* kPacksVariable = "NNCONFORM_OPS";

// Loading a pack again does nothing. Throws std::runtime_error, which names the path.
void load_op_pack(const std::string& path);

void load_op_packs_from_environment();

}  // namespace nnconform
