#pragma once

#include "generated/nnapi/args/embedding_lookup.h"

namespace nnconform::kernels {

inline void embedding_lookup(const EmbeddingLookupArgs& args) {
  const auto table = args.table.matrix(args.N, args.row_size);
  auto output = args.output.matrix(args.K, args.row_size);
  for (Index i = 0; i < args.K; ++i) output.row(i) = table.row(args.indices[i]);
}

}  // namespace nnconform::kernels
