#pragma once

#include <functional>

#include "formats/json/json_view.h"
#include "model/model.h"

// The JSON form of a model, shared by case files and the driver protocol. They differ in where an
// operand's data lives, so each passes a function that handles it.
namespace nnconform {

struct OperandPlace {
  int graph;
  int index;
};

using ReadOperandData = std::function<void(const JsonView&, OperandPlace, Operand&)>;
using WriteOperandData = std::function<void(const Operand&, OperandPlace, Json&)>;

// Reads the keys `opset`, `graphs` and `relaxed` of an object.
Model read_model(const JsonView& json, const ReadOperandData& read_data);
Json write_model(const Model& model, const WriteOperandData& write_data);

// Extents as written, where 0 is empty.
Extents read_extents(const JsonView& json);

// The op set that an object's key `opset` names, or NNAPI.
const OpSet& read_op_set(const JsonView& json);

// A declared shape with 0 for what is unknown.
Extents written_extents(const Shape& declared);

Json write_element(OperandType type, Wide value);

}  // namespace nnconform
