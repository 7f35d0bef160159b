#include "formats/onnx/tensor_file.h"

#include "formats/onnx/testing.h"

namespace nnconform::test::proto {
namespace {

using namespace std::string_literals;

Numbers numbers_in(const std::string& message) {
  const StoredTensor tensor = read_onnx_tensor(as_byte_span(message)).value;
  return unpack(tensor.type, tensor.data);
}

TEST(OnnxTensor, KeepsEveryType) {
  for (size_t code = 0; code < kTypes.size(); ++code) {
    const auto type = static_cast<OperandType>(code);
    if (!is_plain_tensor(type)) continue;
    for (const Extents& shape : {Extents{}, Extents{5}, Extents{0, 2}}) {
      Numbers values = {1, -1, 0, 1, -2};
      values.resize(element_count(shape));
      const StoredTensor written{type, shape, pack(type, values)};
      const OnnxTensor found = read_onnx_tensor(write_onnx_tensor("x", type, shape, written.data));
      EXPECT_EQ(found.name, "x");
      EXPECT_EQ(found.value, written) << info(type).name;
    }
  }
}

TEST(OnnxTensor, PacksFromTheLowestBit) {
  const auto written = [](OperandType type, const std::string& elements) {
    return std::string(
        as_text(write_onnx_tensor("", type, {std::ssize(elements)}, as_byte_span(elements))));
  };
  EXPECT_THAT(written(OperandType::TensorInt4, "\x01\xfe\x03"),
              testing::EndsWith(field(9, "\xe1\x03")));
  EXPECT_THAT(written(OperandType::TensorUint2, "\1\2\3\0\1"s),
              testing::EndsWith(field(9, "\x39\x01")));
  EXPECT_THAT(written(OperandType::TensorFloat6e2m3, "\x01\x3f\x21"),
              testing::EndsWith(field(9, "\xc1\x1f\x02")));
  EXPECT_THAT(written(OperandType::TensorBool, "\0\xff"s), testing::EndsWith(field(9, "\0\1"s)));
}

TEST(OnnxTensor, ReadsTypedFieldsPackedOrNot) {
  EXPECT_EQ(numbers_in(tensor("", 1, {1}, field(4, "\0\0\xc0\x3f"s))), Numbers{1.5});
  EXPECT_EQ(numbers_in(tensor("", 7, {3}, field(7, -5) + field(7, "\1\2"))), (Numbers{-5, 1, 2}));
  EXPECT_EQ(numbers_in(tensor("", 12, {}, field(11, 4000000000))), Numbers{4e9});
  EXPECT_EQ(numbers_in(tensor("", 10, {}, field(5, 0x3e00))), Numbers{1.5});
  EXPECT_EQ(numbers_in(tensor("", 22, {3}, field(5, 0xe1) + field(5, 3))), (Numbers{1, -2, 3}));
  EXPECT_EQ(numbers_in(tensor("", 27, {2}, field(5, 0x08) + field(5, 0x28))), (Numbers{1, -1}));
}

TEST(OnnxTensor, SaysWhatIsWrong) {
  const std::pair<std::string, std::string> files[] = {
      {tensor("w", 1, {2}, field(9, "1234")), "tensor 'w': holds 4 bytes, must hold 8"},
      {tensor("w", 7, {1LL << 40}, field(7, 1)), "holds 1 values"},
      {tensor("w", 1, {1LL << 62, 4}, ""), "takes more than"},
      {tensor("w", 1, {-1}, ""), "negative"},
      {tensor("w", 8, {}, field(6, "text")), "strings"},
      {"", "no element type"},
      {"\x4a\x7f", "truncated"},
  };
  for (const auto& file : files)
    EXPECT_THAT([&] { numbers_in(file.first); }, fails_with(file.second));
}

TEST(OnnxTensor, ReadsExternalDataOnlyInsideItsFolder) {
  const ScratchFolder folder;
  const std::string outside = folder.write("model-other/data", "\7\7");
  folder.write("model/weights/data", "\1\2\3\4");
  std::filesystem::create_symlink("weights/data", folder / "model/near");
  std::filesystem::create_symlink(outside, folder / "model/far");
  std::filesystem::create_directory_symlink("../model-other", folder / "model/other");
  const auto values_at = [&](const std::string& location, const std::string& offset = "0",
                             const std::string& length = "2") {
    const auto entry = [](const std::string& key, const std::string& text) {
      return field(13, field(1, key) + field(2, text));
    };
    const std::string where = field(14, 1) + entry("location", location) + entry("offset", offset) +
                              entry("length", length);
    const Bytes data =
        read_onnx_tensor(folder.write("model/w.pb", tensor("w", 2, {2}, where))).value.data;
    return unpack(OperandType::TensorUint8, data);
  };
  EXPECT_EQ(values_at("weights/data", "2"), (Numbers{3, 4}));
  EXPECT_EQ(values_at("near"), (Numbers{1, 2}));
  EXPECT_THAT([&] { values_at(outside); }, fails_with("relative path"));
  EXPECT_THAT([&] { values_at("../model-other/data"); }, fails_with("relative path"));
  EXPECT_THAT([&] { values_at("far"); }, fails_with("leaves"));
  EXPECT_THAT([&] { values_at("other/data"); }, fails_with("leaves"));
  EXPECT_THAT([&] { values_at("weights"); }, fails_with("not a regular file"));
  EXPECT_THAT([&] { values_at("absent"); }, fails_with("'absent' cannot be read"));
  EXPECT_THAT([&] { values_at("near", "3"); }, fails_with("has 4 bytes"));
  EXPECT_THAT([&] { values_at("near", "-1"); }, fails_with("whole number"));
  EXPECT_THAT([&] { values_at("near", "0", "3"); }, fails_with("is 3, must be 2"));
}

}  // namespace
}  // namespace nnconform::test::proto
