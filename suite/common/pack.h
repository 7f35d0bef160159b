#pragma once

#include <span>
#include <string_view>

#include "suite/common/examples.h"
#include "suite/common/sampling.h"

namespace nnconform {

struct Kernel;

// All that is generated from a folder of specs, with one entry for each op in each list.
struct OpPack {
  std::string_view version;  // Of its generator. It stays first, as the rest may change with it.
  std::string_view vendor;
  std::span<const OpTable* const> tables;
  std::span<const Kernel* const> kernels;
  std::span<const OpTests* const> tests;
  std::span<const Sampling* const> samplings;
};

// That of the built-in operations. Defined by the generated tests.
std::string_view generator_version();

// Throws std::runtime_error, and adds nothing, if a name or a code is taken or lacks its vendor
// prefix, or if the pack was built for another version.
void add_op_pack(const OpPack& pack);

}  // namespace nnconform

// What a pack's library defines, and `load_op_pack` calls. It calls `add_op_pack`.
extern "C" __attribute__((visibility("default"))) void nnconform_op_pack();
