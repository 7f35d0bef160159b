#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "validator/table.h"

namespace nnconform {

// Tells texts apart that differ by accident. It is the same on every machine, and is no signature.
class Digest {
 public:
  void add(std::string_view text);
  std::string text() const;

 private:
  uint64_t state_ = 0;
};

// Of what these operations' cases are made from.
std::string digest_of_specs(std::span<const OpTable* const> ops);

}  // namespace nnconform
