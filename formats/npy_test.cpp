#include "formats/npy.h"

#include "formats/testing.h"

namespace nnconform::test {
namespace {

using namespace std::string_literals;

Bytes npy_file(const std::string& descr, const std::string& shape, const std::string& data,
               const std::string& fortran = "False", char version = 1) {
  const std::string header =
      "{'descr': " + descr + ", 'fortran_order': " + fortran + ", 'shape': " + shape + ", }\n";
  return to_bytes("\x93NUMPY"s + version + '\0' + static_cast<char>(header.size()) +
                  std::string(version == 1 ? 1 : 3, '\0') + header + data);
}

TEST(Npy, KeepsEveryTypeAndRank) {
  for (size_t code = 0; code < kTypes.size(); ++code) {
    const auto type = static_cast<OperandType>(code);
    if (!is_plain_tensor(type)) continue;
    for (const Extents& shape : {Extents{}, Extents{3}, Extents{2, 0}, Extents{1, 2, 2}}) {
      Numbers values = {-1, 1, 2, 0};
      values.resize(element_count(shape));
      const StoredTensor tensor{type, shape, pack(type, values)};
      const Bytes file = write_npy(type, shape, tensor.data);
      EXPECT_EQ((file.size() - tensor.data.size()) % 64, 0);
      EXPECT_EQ(read_npy(file, type), tensor) << info(type).name;
    }
  }
}

TEST(Npy, ReadsEachVersionByteOrderAndLayout) {
  for (const char version : {1, 2, 3}) {
    const StoredTensor tensor =
        read_npy(npy_file("'>i2'", "(2, 3)", "\0\1\0\4\0\2\0\5\0\3\1\0"s, "True", version));
    EXPECT_EQ(tensor.type, OperandType::TensorInt16);
    EXPECT_EQ(tensor.shape, (Extents{2, 3}));
    EXPECT_EQ(unpack(tensor.type, tensor.data), (Numbers{1, 2, 3, 4, 5, 256}));
  }
}

TEST(Npy, NeedsTheTypeOfOpaqueElements) {
  const Bytes file = npy_file("'<V2'", "()", "\xc0\x3f");
  EXPECT_EQ(unpack(OperandType::TensorBfloat16, read_npy(file, OperandType::TensorBfloat16).data),
            Numbers{1.5});
  EXPECT_THAT([&] { read_npy(file); }, fails_with("must be stated"));
  EXPECT_THAT([&] { read_npy(file, OperandType::TensorFloat32); }, fails_with("must hold float32"));
}

TEST(Npy, SaysWhatIsWrong) {
  const std::pair<Bytes, std::string> files[] = {
      {npy_file("'|O'", "(1,)", "pickle"), "Python objects"},
      {npy_file("[('a', '<f4')]", "(1,)", "1234"), "named fields"},
      {npy_file("'<c8'", "(1,)", "12345678"), "'<c8'"},
      {npy_file("'<f4'", "(2,)", "1234"), "takes 8 bytes, but only 4"},
      {npy_file("'<f4'", "(4611686018427387904, 4)", ""), "truncated"},
      {npy_file("'<f4'", "(-1,)", ""), "an extent"},
      {npy_file("'<f4'", "()", "1234", "False", 4), "version is 4"},
      {to_bytes("PK\3\4"), ".npz"},
      {to_bytes("1,2,3"), "is not a .npy file"},
  };
  for (const auto& file : files)
    EXPECT_THAT([&] { read_npy(file.first); }, fails_with(file.second));
  const Bytes whole = npy_file("'<f4'", "(1,)", "1234");
  for (size_t size = 0; size < whole.size(); ++size) {
    EXPECT_THROW(read_npy(ByteSpan(whole).first(size)), FormatError);
  }
  const ScratchFolder folder;
  EXPECT_THAT([&] { read_npy(folder / "x.npy"); }, fails_with("x.npy: cannot be read"));
}

}  // namespace
}  // namespace nnconform::test
