#include "suite/common/pack.h"

#include <array>
#include <stdexcept>

#include <gmock/gmock.h>

#include "validator/registry.h"

namespace nnconform {
namespace {

// Why a pack of a sound op and of one with this name and code is refused.
std::string pack_refusal(std::string_view name, int code,
                         std::string_view version = generator_version()) {
  const OpTable sound = {.name = "ACME_SOUND", .code = 0x10000};
  const OpTable other = {.name = name, .code = code};
  const std::array tables = {&sound, &other};
  try {
    add_op_pack({.version = version, .vendor = "ACME", .tables = tables});
  } catch (const std::runtime_error& error) {
    EXPECT_EQ(find_op(sound.name), nullptr);
    return error.what();
  }
  return "";
}

TEST(OpPack, NamesAndCodesNeedTheVendorPrefix) {
  EXPECT_EQ(pack_refusal("ACMEGELU", 0x10001), "ACMEGELU lacks the vendor prefix 'ACME_'");
  EXPECT_EQ(pack_refusal("ACME_GELU", 0xffff),
            "ACME_GELU has the code 65535, which lacks a vendor prefix");
}

TEST(OpPack, AClashAddsNothing) {
  EXPECT_THAT(pack_refusal("ACME_SOUND", 0x10001), testing::HasSubstr("named ACME_SOUND"));
  EXPECT_THAT(pack_refusal("ACME_GELU", 0x10000), testing::HasSubstr("already that of ACME_SOUND"));
}

TEST(OpPack, AnotherVersionIsRefused) {
  EXPECT_THAT(pack_refusal("ACME_GELU", 0x10001, "0.0.0"),
              testing::HasSubstr("built for nnconform 0.0.0"));
}

}  // namespace
}  // namespace nnconform
