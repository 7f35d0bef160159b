#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "model/shape.h"

namespace nnconform {

struct ComparedOutput;

// How wrong an element is, from best to worst.
enum class Mark : uint8_t {
  NotCompared,
  Equal,
  Allowed,
  UpTo2,  // Times the allowed error, or steps.
  UpTo10,
  UpTo100,
  Beyond,
  NotFinite,
  Unwritten,
};

struct WrongElement {
  std::string index;
  std::string expected;
  std::string actual;
  std::string allowed;
};

// Where the errors of one output lie.
struct ErrorMap {
  size_t output;
  Extents shape;
  std::vector<Mark> marks;          // One for each element.
  std::vector<WrongElement> first;  // The first few.
  std::optional<size_t> worst;      // The element that the failure's message names.
};

// `poisoned` lists the elements that hold the fill pattern.
ErrorMap map_errors(size_t position, const ComparedOutput& output,
                    std::span<const size_t> poisoned);

// An error map at a bounded size. A character stands for the worst mark among its elements.
struct HeatMap {
  size_t row_axes;  // The rows run over this many leading axes, and the columns over the rest.
  std::vector<std::string> rows;
  std::vector<std::string> axes;  // The same along each axis alone.
};

HeatMap condense(const ErrorMap& map);

}  // namespace nnconform
