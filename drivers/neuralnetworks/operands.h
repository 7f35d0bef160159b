// Reads the API's descriptions of operands. Whatever is invalid throws BAD_DATA.
#pragma once

#include <string>

#include "model/model.h"
#include "nnconform/nnapi.h"

namespace nnconform::nnapi {

// No dimensions are an unknown rank.
Shape tensor_shape(uint32_t rank, const uint32_t* dimensions);

bool is_oem(int32_t type);

// A temporary that passes `check_declaration`. No kernel reads an OEM operand, so a standard type
// stands in for its own.
Operand read_operand(const ANeuralNetworksOperandType& type);

// The rules for an operand on its own, but for those that wait until its model is finished.
void check_declaration(const Operand& operand);

bool same_elements(const Operand& a, const Operand& b);

std::string shape_text(const Shape& shape);

enum class Side : uint8_t { Input, Output };

// One of the main graph's inputs or outputs.
struct Port {
  Side side;
  int64_t position;

  const Operand& operand(const Model& model) const;
  std::string name() const;
  bool operator==(const Port&) const = default;
};

}  // namespace nnconform::nnapi
