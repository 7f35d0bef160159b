#pragma once

#include <cstdint>

// What nnconform refuses to go beyond. docs/limits.md has the reasons.
namespace nnconform {

inline constexpr int kMaxRank = 32;
inline constexpr int64_t kMaxOperandsInGraph = 2'000'000;
inline constexpr int kMaxGraphNesting = 64;
// With a graph counted at each reference to it, and a loop once.
inline constexpr int64_t kMaxOperationsRun = int64_t{1} << 24;

// Of a tensor that the reference computes. A model may declare larger ones, up to NNAPI's limit.
inline constexpr int64_t kMaxComputedElements = int64_t{1} << 28;
// All that it holds at one time may be this many times that.
inline constexpr int kMaxLargestResultsHeld = 8;

inline constexpr int kMaxJsonNesting = 64;
inline constexpr int64_t kMaxCaseTextBytes = int64_t{256} << 20;

}  // namespace nnconform
