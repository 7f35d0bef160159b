// Reads the API's descriptions of operands. Whatever is invalid throws BAD_DATA.
#pragma once

#include <string>

#include "model/model.h"
#include "nnconform/nnapi.h"

namespace nnconform::nnapi {

// No dimensions are an unknown rank.
Shape tensor_shape(uint32_t rank, const uint32_t* dimensions);

// A temporary that meets the validator's rules, except that per-channel scales are yet to come.
Operand read_operand(const ANeuralNetworksOperandType& type);

// The validator's rules for an operand on its own.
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
