#include "formats/onnx/tensor_decoder.h"

#include <algorithm>
#include <cstring>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "formats/onnx/errors.h"
#include "formats/onnx/packing.h"
#include "formats/onnx/schema.h"
#include "formats/text.h"
#include "model/limits.h"

namespace nnconform::onnx_format {
namespace {

struct TensorMessage {
  std::string_view name;
  int64_t data_type = DataType::Undefined;
  Extents dims;
  std::string_view raw;
  int64_t location = DataLocation::Default;
  Views external_entries;
  bool is_segment = false;
};

TensorMessage parse_tensor(std::string_view bytes, Budget& budget) {
  TensorMessage tensor;
  for (Fields field(bytes, budget); field.next();) {
    field.read(TensorField::Name, tensor.name);
    field.read(TensorField::DataType, tensor.data_type);
    field.read(TensorField::Dims, tensor.dims);
    field.read(TensorField::DataLocation, tensor.location);
    field.read_views(TensorField::ExternalData, tensor.external_entries);
    if (const auto raw = field.view(TensorField::RawData)) tensor.raw = *raw;
    if (field.view(TensorField::Segment)) tensor.is_segment = true;
  }
  return tensor;
}

int64_t checked_count(OperandType type, const Extents& dims) {
  if (std::ssize(dims) > kMaxRank) {
    throw FormatError(fmt::format("rank is {}, and the limit is {}", dims.size(), kMaxRank));
  }
  if (std::ranges::any_of(dims, [](int64_t extent) { return extent < 0; })) {
    throw InvalidOnnx(
        fmt::format("shape is [{}], must have no negative extent", fmt::join(dims, ", ")));
  }
  if (byte_size(type, dims) > kOnnx.max_operand_bytes) {
    throw FormatError(
        fmt::format("shape {} takes more than {} bytes", to_string(dims), kOnnx.max_operand_bytes));
  }
  return element_count(dims);
}

uint32_t integer_field(OperandType type) {
  if (type == OperandType::TensorInt64) return TensorField::Int64Data;
  const bool wide = type == OperandType::TensorUint32 || type == OperandType::TensorUint64;
  return wide ? TensorField::Uint64Data : TensorField::Int32Data;
}

// Where each value of a sparse tensor goes among the dense elements.
std::vector<int64_t> sparse_positions(const StoredTensor& indices, const Extents& dims,
                                      int64_t values) {
  const bool flat = indices.shape == Extents{values};
  if (indices.type != OperandType::TensorInt64 ||
      (!flat && indices.shape != Extents{values, std::ssize(dims)})) {
    throw InvalidOnnx(fmt::format("its indices must be int64, with shape [{0}] or [{0}, {1}]",
                                  values, dims.size()));
  }
  const Extents extents = flat ? Extents{element_count(dims)} : dims;
  std::vector<int64_t> positions(values);
  size_t next = 0;
  for (int64_t i = 0; i < values; ++i) {
    for (const int64_t extent : extents) {
      const auto index = static_cast<int64_t>(load(indices.type, indices.data, next++));
      if (index < 0 || index >= extent || element_count(dims) == 0) {
        throw InvalidOnnx(
            fmt::format("the index of value {} is outside the shape {}", i, to_string(dims)));
      }
      positions[i] = positions[i] * extent + index;
    }
    if (i > 0 && positions[i] <= positions[i - 1]) {
      throw InvalidOnnx(fmt::format("the index of value {} must be above the one before it", i));
    }
  }
  return positions;
}

}  // namespace

std::optional<OperandType> tensor_type(int64_t data_type) {
  return find_plain_tensor([&](OperandType type) { return kOnnx.type_code(type) == data_type; });
}

std::string tensor_kind(int64_t data_type) {
  switch (data_type) {
    case DataType::String: return "a tensor of strings";
    case DataType::Complex64:
    case DataType::Complex128: return "a tensor of complex numbers";
    default: return fmt::format("a tensor of the unknown type {}", data_type);
  }
}

Bytes TensorDecoder::typed_values(std::string_view bytes, OperandType type, int64_t count) {
  const size_t width = info(type).bytes;
  // Elements of 2 and 4 bits share an entry. Those of 6 bits have one each.
  const bool packed = element_of(type).bits <= 4;
  const int64_t wanted = packed ? packed_size(type, count) : count;
  Bytes data;
  data.reserve(std::min(wanted, std::ssize(bytes)) * width);
  const auto append = [&](auto value) {
    const ByteSpan lowest = std::as_bytes(std::span(&value, 1)).first(width);
    data.insert(data.end(), lowest.begin(), lowest.end());
  };
  for (Fields field(bytes, budget_); field.next();) {
    if (type == OperandType::TensorFloat32) {
      field.each<float>(TensorField::FloatData, append);
    } else if (type == OperandType::TensorFloat64) {
      field.each<double>(TensorField::DoubleData, append);
    } else {
      field.each<int64_t>(integer_field(type), append);
    }
  }
  if (const auto found = static_cast<int64_t>(data.size() / width); found != wanted) {
    throw InvalidOnnx(fmt::format("holds {} values of its type, must hold {}", found, wanted));
  }
  if (packed) return unpack_bits(type, data, count);
  return data;
}

DecodedTensor TensorDecoder::dense(std::string_view bytes) {
  const TensorMessage tensor = parse_tensor(bytes, budget_);
  const auto place = [&] {
    return tensor.name.empty() ? "tensor" : "tensor " + in_quotes(tensor.name);
  };
  return at_place(place, [&]() -> DecodedTensor {
    if (tensor.data_type <= DataType::Undefined) throw InvalidOnnx("has no element type");
    const std::optional<OperandType> type = tensor_type(tensor.data_type);
    if (!type) return {tensor.name, tensor.data_type, std::nullopt};
    if (tensor.is_segment) throw FormatError("is stored in segments, which cannot be read");
    const int64_t count = checked_count(*type, tensor.dims);
    Bytes data;
    if (tensor.location == DataLocation::External) {
      data = external_.read(tensor.external_entries, *type, count);
    } else if (tensor.raw.empty()) {
      data = typed_values(bytes, *type, count);
    } else if (std::ssize(tensor.raw) == packed_size(*type, count)) {
      budget_.spend(byte_size(*type, tensor.dims));
      data = unpack_bits(*type, as_byte_span(tensor.raw), count);
    } else {
      throw InvalidOnnx(fmt::format("holds {} bytes, must hold {} for shape {}", tensor.raw.size(),
                                    packed_size(*type, count), to_string(tensor.dims)));
    }
    return {tensor.name, tensor.data_type, StoredTensor{*type, tensor.dims, std::move(data)}};
  });
}

DecodedTensor TensorDecoder::sparse(std::string_view bytes) {
  std::string_view values;
  std::optional<std::string_view> indices;
  Extents dims;
  for (Fields field(bytes, budget_); field.next();) {
    if (const auto found = field.view(SparseTensorField::Values)) values = *found;
    if (const auto found = field.view(SparseTensorField::Indices)) indices = found;
    field.read(SparseTensorField::Dims, dims);
  }
  DecodedTensor tensor = dense(values);
  if (!tensor.value) return tensor;
  at_place([&] { return "sparse tensor " + in_quotes(tensor.name); },
           [&] {
             const auto& [type, shape, data] = *tensor.value;
             if (shape.size() != 1) throw InvalidOnnx("its values must have rank 1");
             const size_t width = info(type).bytes;
             const auto size = static_cast<int64_t>(checked_count(type, dims) * width);
             budget_.spend(size);
             Bytes whole(size);
             if (shape[0] > 0) {
               if (!indices) throw InvalidOnnx("has values, but no indices");
               const auto positions =
                   sparse_positions(dense(*indices).value.value_or(StoredTensor()), dims, shape[0]);
               for (size_t i = 0; i < positions.size(); ++i) {
                 std::memcpy(&whole[positions[i] * width], &data[i * width], width);
               }
             }
             tensor.value = StoredTensor{type, dims, std::move(whole)};
           });
  return tensor;
}

}  // namespace nnconform::onnx_format
