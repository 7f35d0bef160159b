#pragma once

#include <cstdint>

// What nnconform refuses to go beyond. docs/reference/limits.md is generated from the comments.
namespace nnconform {

inline constexpr int kMaxRank = 32;                        // Axes of a tensor.
inline constexpr int64_t kMaxOperandsInGraph = 2'000'000;  // Operands in one graph.
inline constexpr int kMaxGraphNesting = 64;                // Levels of graphs within graphs.
// Operations in a model. A graph counts at each reference to it, and a loop's body once.
inline constexpr int64_t kMaxOperationsRun = int64_t{1} << 24;

// Elements in a tensor that is fed, expected or computed. A model may declare larger tensors.
inline constexpr int64_t kMaxComputedElements = int64_t{1} << 28;
// Tensors of that largest size which the reference holds at one time.
inline constexpr int kMaxLargestResultsHeld = 8;

inline constexpr int kMaxJsonNesting = 64;  // Levels of JSON nesting in a case or a reply.
inline constexpr int64_t kMaxCaseTextBytes = int64_t{256} << 20;  // Bytes of a case or a baseline.

}  // namespace nnconform
