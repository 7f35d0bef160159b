#include "suite/common/spec_lines.h"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "suite/common/sampling.h"

namespace nnconform {
namespace {

// Copies, since a pack that is refused may be unloaded. The first of an op stays.
using PlacesByOp = std::map<std::pair<std::string, std::string>, std::string>;

void add_places(PlacesByOp& known, std::span<const SpecLines> lines) {
  for (const auto& [op_set, op, places] : lines) known.try_emplace({op_set, op}, places);
}

PlacesByOp& known_places() {
  static PlacesByOp known = [] {
    PlacesByOp built_in;
    add_places(built_in, built_in_spec_lines());
    return built_in;
  }();
  return known;
}

}  // namespace

bool add_spec_lines(std::span<const SpecLines> lines) {
  add_places(known_places(), lines);
  return true;
}

std::string spec_line(const OpTable& table, std::string_view subject) {
  const auto found =
      known_places().find({std::string(table.op_set->name), std::string(table.name)});
  const std::string_view places =
      found == known_places().end() ? std::string_view() : found->second;
  const std::string key = fmt::format("\n{} ", subject);
  if (const size_t start = places.find(key); start != std::string_view::npos) {
    const std::string_view rest = places.substr(start + key.size());
    return std::string(rest.substr(0, rest.find('\n')));
  }
  const auto check = std::ranges::find(table.checks, subject, &Check::id);
  return std::string(check != table.checks.end() ? check->origin : sampling_of(table).origin);
}

}  // namespace nnconform
