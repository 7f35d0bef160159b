#pragma once

#include <cstdint>
#include <string_view>

namespace nnconform {

// SplitMix64. The standard library's distributions differ between platforms, and this does not.
class Random {
 public:
  explicit Random(uint64_t seed) : state_(seed) {}

  // One independent stream for each key, so that a change to one draw leaves the others alone.
  Random(uint64_t seed, std::string_view key) : state_(seed) {
    for (const char c : key) state_ = next() ^ static_cast<unsigned char>(c);
  }

  uint64_t next() {
    uint64_t z = state_ += 0x9e3779b97f4a7c15;
    z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
    z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
    return z ^ (z >> 31);
  }

  // Both ends are included.
  int64_t between(int64_t lowest, int64_t highest) {
    return lowest + static_cast<int64_t>(next() % (static_cast<uint64_t>(highest - lowest) + 1));
  }

  double uniform(double lowest, double highest) {
    return lowest + (highest - lowest) * static_cast<double>(next() >> 11) * 0x1p-53;
  }

 private:
  uint64_t state_;
};

}  // namespace nnconform
