#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "drivers/protocol/messages.h"
#include "harness/compare/error_map.h"
#include "harness/compare/failure.h"
#include "model/case.h"

namespace nnconform {

struct ElementPlace {
  size_t output;
  size_t element;

  auto operator<=>(const ElementPlace&) const = default;  // NOLINT(modernize-use-nullptr): spurious
};

struct Comparison {
  std::vector<std::string> problems;  // At most one for each output.
  // Elements that count and still hold the poison, in order. They may be unwritten, or just right.
  std::vector<ElementPlace> poisoned;
  std::vector<ErrorMap> maps;  // For each output that is wrong element by element.
  Failure failure;
  std::string remark;  // Of outputs that pass only by the derived bound.
};

// Compares what a driver answered with what the case expects. `poison` is what its buffers held.
// Past NNAPI's tolerance, a case of one operation that states no other gets the derived bound.
Comparison compare_outputs(const Case& test, std::span<const protocol::OutputReply> replies,
                           std::optional<std::byte> poison = std::nullopt);

// For outputs that passed, but in which these elements, given in order, were never written.
std::vector<ErrorMap> map_unwritten(const Case& test, std::span<const ElementPlace> unwritten);

// "output 0 (TENSOR_FLOAT32 [2, 3])"
std::string output_place(const Case& test, size_t position);

}  // namespace nnconform
