#include "harness/pack.h"

#include "kernels/executor.h"
#include "validator/registry.h"

namespace nnconform {
namespace {

template <class T, std::span<const T* const> (*BuiltIn)()>
std::vector<const T*>& registered() {
  static std::vector<const T*> entries(BuiltIn().begin(), BuiltIn().end());
  return entries;
}

template <class T>
void append(std::vector<const T*>& entries, std::span<const T* const> more) {
  entries.insert(entries.end(), more.begin(), more.end());
}

}  // namespace

std::span<const OpExamples* const> all_examples() {
  return registered<OpExamples, built_in_examples>();
}

std::span<const Sampling* const> all_samplings() {
  return registered<Sampling, built_in_samplings>();
}

void add_op_pack(const OpPack& pack) {
  add_ops(pack.tables);
  add_kernels(pack.kernels);
  append(registered<OpExamples, built_in_examples>(), pack.examples);
  append(registered<Sampling, built_in_samplings>(), pack.samplings);
}

}  // namespace nnconform
