#include "formats/onnx/wire.h"

#include <gtest/gtest.h>

namespace nnconform::onnx_format {
namespace {

using namespace std::string_literals;

void skip_all_fields(std::string_view message) {
  for (WireReader reader(message); !reader.at_end();) reader.skip(reader.key().wire);
}

TEST(Wire, WritesEachKindOfField) {
  std::string buffer;
  {
    WireWriter message(buffer);
    message.add_integer(1, 150);
    message.add_integer(16, -2);
    message.add_float(2, 1);
    message.add_bytes(3, {});
    WireWriter inner(message, 4);
    const WireWriter empty(inner, 1);
  }
  EXPECT_EQ(buffer, "\x08\x96\x01"s + "\x80\x01\xFE\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\x01" +
                        "\x15\0\0\x80\x3F"s + "\x1A\0"s + "\x22\x02\x0A\0"s);
  EXPECT_NO_THROW(skip_all_fields(buffer));
}

TEST(Wire, ReadsAnInnerMessageOfAnyLength) {
  for (const size_t length : {0, 125, 126, 16380, 16381, 1 << 21}) {
    std::string buffer;
    {
      WireWriter message(buffer);
      WireWriter(message, 7).add_bytes(1, std::string(length, 'x'));
      message.add_integer(2, INT64_MIN);
    }
    WireReader message(buffer);
    EXPECT_EQ(message.key().number, 7U);
    WireReader inner(message.sized());
    EXPECT_EQ(inner.key().wire, Wire::Sized);
    EXPECT_EQ(inner.sized().size(), length);
    EXPECT_EQ(message.key().number, 2U);
    EXPECT_EQ(static_cast<int64_t>(message.varint()), INT64_MIN);
    EXPECT_TRUE(inner.at_end() && message.at_end());
  }
}

TEST(Wire, RefusesDamagedBytes) {
  const std::string nine(9, '\xFF');
  for (const std::string& damaged : {"\x08"s, "\x08\x80"s, "\x08" + nine + "\xFF\x01", "\x0A\x02x"s,
                                     "\x0A" + nine + "\x01", "\x0D\0\0\0"s, "\x09\0\0\0\0"s,
                                     "\0\0"s, "\x0B\x0C"s, "\x0F\0"s, "\x88\x80\x80\x80\x10\0"s}) {
    EXPECT_THROW(skip_all_fields(damaged), DamagedMessage) << testing::PrintToString(damaged);
  }
}

}  // namespace
}  // namespace nnconform::onnx_format
