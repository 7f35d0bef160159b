// The operations that need only what every Builder has.
#pragma once

#include "drivers/engines/common/plan/builder.h"

namespace nnconform::engines::plan {

const Translations<Builder>& movement_translations();

// Translates by the engine's own table, or else by the one above.
template <class Engine>
Results translate_by(const Translations<Engine>& own, Engine& engine, const Operation& op,
                     const char* engine_name) {
  if (own.contains(op.name())) return own.at(op.name())(engine, op);
  const Translations<Builder>& shared = movement_translations();
  if (shared.contains(op.name())) return shared.at(op.name())(engine, op);
  throw Unsupported(std::string(engine_name) + " has no such operator");
}

}  // namespace nnconform::engines::plan
