#include "kernels/nnapi/lookup/fingerprint.h"

#include <map>
#include <string>

#include <gtest/gtest.h>

namespace nnconform::kernels {
namespace {

TEST(Fingerprint, AgreesWithFarmHashOnBothSidesOfEachChangeOfMethod) {
  // From FarmHash 1.1's Fingerprint64.
  const std::map<size_t, uint64_t> by_size = {
      {4, 0xcc1e778137ae6d69},   {7, 0x960838fbc6d9c975},   {8, 0x7d507025ed4eecfd},
      {16, 0xd836480326a974d6},  {17, 0x5cded6cb65c9dac6},  {32, 0xa03300e1b2be6da7},
      {33, 0x839154ca67815696},  {64, 0x000f03eac52d3535},  {65, 0xfb360c5023f60db6},
      {128, 0x33ef435f17af1739}, {129, 0xc30a81b637d2e4dd}, {300, 0x70118fe7a7f708b5},
  };
  for (const auto& [size, wanted] : by_size) {
    std::string bytes(size, 0);
    for (size_t i = 0; i < size; ++i) bytes[i] = static_cast<char>(i * 37 + 11);
    EXPECT_EQ(fingerprint::of(bytes), wanted) << size;
  }
}

}  // namespace
}  // namespace nnconform::kernels
