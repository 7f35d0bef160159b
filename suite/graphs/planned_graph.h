#pragma once

#include <optional>
#include <string>
#include <vector>

#include "suite/graphs/blueprint.h"
#include "suite/graphs/pattern.h"

namespace nnconform {

// A way to vary any pattern, mostly into a graph in which its rewrite is not legal.
enum class Twist : uint8_t {
  None,
  Drawn,       // What the pattern leaves open is drawn by the spec, and not kept plain.
  Exposed,     // A step's result is an output too.
  ReadAfter,   // It has a second reader, which comes last.
  ReadBefore,  // Or comes first.
  Fed,         // The weights are inputs.
};

// A graph case of the built-in suite, named but not yet drawn.
struct PlannedGraph {
  std::string name;
  const Pattern* pattern = nullptr;
  std::vector<const OpTable*> ops;  // By step.
  const PatternType* type = nullptr;
  int version = 0;
  Element float32_as = Element::Float32;
  uint64_t seed = 0;
  Twist twist = Twist::None;
  int twisted_step = 0;
  std::string_view variation;
  bool essential = false;  // No other case has its shape of graph.
};

// Nothing if the ops have no such types, or no draw fits. Throws FormatError if the pattern names
// an operand or a choice that its op never has.
std::optional<Built> realize(const PlannedGraph& plan);

}  // namespace nnconform
