#include "suite/common/pack.h"

#include <stdexcept>

#include <fmt/core.h>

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

void check_prefixes(const OpTable& table, std::string_view vendor) {
  // As in NNAPI's extensions, the high 16 bits of a code are the vendor's.
  constexpr int kFirstVendorCode = 1 << 16;
  if (vendor.empty() || !table.name.starts_with(fmt::format("{}_", vendor))) {
    throw std::runtime_error(fmt::format("{} lacks the vendor prefix '{}_'", table.name, vendor));
  }
  if (table.code != kNoCode && table.code < kFirstVendorCode) {
    throw std::runtime_error(
        fmt::format("{} has the code {}, which lacks a vendor prefix", table.name, table.code));
  }
}

}  // namespace

std::span<const OpTests* const> all_tests() { return registered<OpTests, built_in_tests>(); }

std::span<const Sampling* const> all_samplings() {
  return registered<Sampling, built_in_samplings>();
}

void add_op_pack(const OpPack& pack) {
  if (pack.version != generator_version()) {
    throw std::runtime_error(
        fmt::format("it was built for nnconform {}, and this is {}; rebuild it", pack.version,
                    generator_version()));
  }
  for (const OpTable* table : pack.tables) check_prefixes(*table, pack.vendor);
  add_ops(pack.tables);
  add_kernels(pack.kernels);
  append(registered<OpTests, built_in_tests>(), pack.tests);
  append(registered<Sampling, built_in_samplings>(), pack.samplings);
}

}  // namespace nnconform
