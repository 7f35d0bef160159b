#include "suite/cases/digest.h"

#include <fmt/core.h>

#include "suite/common/examples.h"
#include "suite/common/random.h"
#include "suite/common/sampling.h"

namespace nnconform {
namespace {

void add_example(Digest& digest, const Case& test) {
  const auto add_bytes = [&](const Bytes& data) {
    digest.add({reinterpret_cast<const char*>(data.data()), data.size()});
  };
  digest.add(test.name);
  for (const Graph& graph : test.model.graphs) {
    for (const Operand& operand : graph.operands) {
      digest.add(fmt::format("{} {} {} {}", info(operand.type).name,
                             to_string(operand.shape.value_or(Extents())), operand.scale,
                             operand.zero_point));
      add_bytes(operand.data);
    }
    for (const Operation& operation : graph.operations) {
      digest.add(operation.op);
      for (const std::string& attribute : operation.attributes) digest.add(attribute);
    }
  }
  for (const auto& [index, binding] : test.bindings) add_bytes(binding.tensor.data);
}

}  // namespace

void Digest::add(std::string_view text) {
  state_ = Random(state_ ^ text.size()).next();
  for (size_t start = 0; start < text.size(); start += sizeof(uint64_t)) {
    uint64_t word = 0;
    for (const unsigned char byte : text.substr(start, sizeof(uint64_t))) word = word << 8 | byte;
    state_ = Random(state_ ^ word).next();
  }
}

std::string Digest::text() const { return fmt::format("{:016x}", state_); }

std::string digest_of_specs(std::span<const OpTable* const> ops) {
  Digest digest;
  for (const OpTable* table : ops) {
    for (const Example& example : examples_of(*table)) add_example(digest, example.test);
    for (const Check& check : table->checks) digest.add(fmt::format("{}{}", check.id, check.says));
    for (const int version : table->versions) digest.add(std::to_string(version));
    for (const TypeRow& row : table->rows) digest.add(row.label);
    for (const Form& form : table->forms) digest.add(form.label);
    const Sampling& sampling = sampling_of(*table);
    for (const Draw& draw : sampling.draws) digest.add(draw.name);
    for (const CasePin& pin : sampling.case_pins) {
      digest.add(fmt::format("{} {}={}", pin.case_name, pin.key, pin.value));
    }
  }
  return digest.text();
}

}  // namespace nnconform
