#pragma once

#include "model/model.h"
#include "model/typing.h"

namespace nnconform {

// The bytes of a .onnx file. The main graph's inputs and outputs keep their order and the names of
// their open extents, and are called input_0, input_1, ... and output_0, output_1, .... Constants
// become initializers, and every intermediate that has a rank is declared. The ir_version is the
// lowest that the opset and the types allow.
//
// An invalid model is written with its mistake, so that an engine can be asked to refuse it. Where
// ONNX has no way to say the model, or the mistake would be lost, this throws FormatError:
// - another op set, quantized operands, or a scalar or list type where ONNX takes a tensor;
// - an attribute that is not a constant or a graph;
// - two versions of one domain (0 is the newest opset, or version 1 of another domain);
// - indices out of range, input and output lists that disagree with the lifetimes, captures that a
//   subgraph does not take, graphs that contain themselves, and more than 2 GiB.
//
// An unknown rank is written as no shape, which engines take, but which onnx.checker refuses for
// the main graph's inputs and outputs. For a model that was read, pass its `typings`, so that
// placeholders are not declared as types.
Bytes write_onnx(const Model& model, const Typings& typings = {});

}  // namespace nnconform
