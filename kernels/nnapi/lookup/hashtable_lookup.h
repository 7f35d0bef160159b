#pragma once

#include <algorithm>

#include "generated/nnapi/args/hashtable_lookup.h"

namespace nnconform::kernels {

// A miss leaves its row and its hit at zero.
inline void hashtable_lookup(const HashtableLookupArgs& args) {
  const auto values = args.values.matrix(args.N, args.row_size);
  auto output = args.output.matrix(args.K, args.row_size);
  for (Index i = 0; i < args.K; ++i) {
    const int32_t* key = std::lower_bound(args.keys.begin(), args.keys.end(), args.queries[i]);
    if (key == args.keys.end() || *key != args.queries[i]) continue;
    output.row(i) = values.row(key - args.keys.begin());
    args.hits[i] = 1;
  }
}

}  // namespace nnconform::kernels
