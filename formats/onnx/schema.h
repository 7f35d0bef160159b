#pragma once

#include <cstdint>
#include <limits>

// The numbers of the standard's onnx.proto, as far as they are used here.
namespace nnconform::onnx_format {

inline constexpr int kNewestIrVersion = 14;
inline constexpr int64_t kMaxMessageBytes = std::numeric_limits<int32_t>::max();

// clang-format off
struct ModelField {
  enum : uint32_t { IrVersion = 1, ProducerName = 2, Graph = 7, OpsetImport = 8, TrainingInfo = 20,
                    Functions = 25 };
};
struct OpsetField { enum : uint32_t { Domain = 1, Version = 2 }; };
struct FunctionField {
  enum : uint32_t { Name = 1, Input = 4, Output = 5, Node = 7, OpsetImport = 9, Domain = 10,
                    AttributeProto = 11, ValueInfo = 12, Overload = 13 };
};
struct GraphField {
  enum : uint32_t { Node = 1, Name = 2, Initializer = 5, Input = 11, Output = 12, ValueInfo = 13,
                    SparseInitializer = 15 };
};
struct NodeField {
  enum : uint32_t { Input = 1, Output = 2, Name = 3, OpType = 4, Attribute = 5, Domain = 7,
                    Overload = 8 };
};
struct AttributeField {
  enum : uint32_t { Name = 1, Float = 2, Int = 3, String = 4, Tensor = 5, Graph = 6, Floats = 7,
                    Ints = 8, Strings = 9, Type = 20, RefAttrName = 21, SparseTensor = 22 };
};
struct AttributeType {
  enum : int32_t { Undefined = 0, Float = 1, Int = 2, String = 3, Tensor = 4, Graph = 5, Floats = 6,
                   Ints = 7, Strings = 8, SparseTensor = 11 };
};
struct ValueInfoField { enum : uint32_t { Name = 1, Type = 2 }; };
struct TypeField {
  enum : uint32_t { Tensor = 1, Sequence = 4, Map = 5, Opaque = 7, SparseTensor = 8, Optional = 9 };
};
struct TensorTypeField { enum : uint32_t { ElemType = 1, Shape = 2 }; };
struct ShapeField { enum : uint32_t { Dim = 1 }; };
struct DimensionField { enum : uint32_t { Value = 1, Param = 2 }; };
struct TensorField {
  enum : uint32_t { Dims = 1, DataType = 2, Segment = 3, FloatData = 4, Int32Data = 5,
                    Int64Data = 7, Name = 8, RawData = 9, DoubleData = 10, Uint64Data = 11,
                    ExternalData = 13, DataLocation = 14 };
};
struct DataLocation { enum : int32_t { Default = 0, External = 1 }; };
struct DataType { enum : int32_t { Undefined = 0, String = 8, Complex64 = 14, Complex128 = 15 }; };
struct SparseTensorField { enum : uint32_t { Values = 1, Indices = 2, Dims = 3 }; };
struct EntryField { enum : uint32_t { Key = 1, Value = 2 }; };
// clang-format on

}  // namespace nnconform::onnx_format
