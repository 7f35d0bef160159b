#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "harness/check/checked_model.h"
#include "model/case.h"

// Some nodes of a model, as a case of their own.
namespace nnconform {

// A driver is sent no more than this at a time, unless it is one node or the whole model.
inline constexpr int64_t kLargestPiece = int64_t{128} << 20;

// The value of an operand of the model, if there is one.
using Lookup = std::function<std::optional<Tensor>(int index)>;

enum class Exposed : uint8_t {
  Edges,  // The model's outputs, and what its other nodes read. So a driver may fuse the rest.
  All,
};

enum class Sizes : uint8_t {
  Fixed,       // Those of the values, and what decides a shape is a constant, as many engines need.
  AsDeclared,  // Open where the file leaves them open.
};

struct Piece {
  Case test;  // Its outputs are bound to the shapes that the oracle saw, and ignored.
  std::vector<int> outputs;  // The model's operands that those are.
};

// Nothing if a value that the nodes read is missing, or if they have no output to show.
std::optional<Piece> cut(const CheckedModel& model, const Nodes& nodes, const Lookup& values,
                         Exposed exposed = Exposed::All, Sizes sizes = Sizes::Fixed);

}  // namespace nnconform
