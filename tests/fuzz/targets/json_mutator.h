#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "suite/common/random.h"

// Provided by libFuzzer.
extern "C" size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t max_size);

namespace nnconform::contract {

// Replaces, removes or repeats one value of a document. Throws FormatError if it is not JSON.
std::string mutate_json(std::string_view text, Random& random);

// Hands a mutant to libFuzzer, or has it mutate the input itself if the mutant is empty or too
// long.
size_t offer_mutant(std::string_view mutant, uint8_t* data, size_t size, size_t max_size);

}  // namespace nnconform::contract
