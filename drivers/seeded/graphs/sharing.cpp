// Rewrites that remove a value which something else still needs.
#include "drivers/seeded/graphs/chain.h"

namespace nnconform::graphs {
namespace {

struct Fusion {
  const char* name;
  Ops first;
  Ops second;
};

constexpr Fusion kFusions[] = {
    {"pad", kPads, "CONV_2D Conv"},
    {"product", kProducts, "RELU Relu ADD Add MUL Mul BatchNormalization"},
    {"sum", kAdds, "RELU Relu"},
    {"transpose", kTransposes, "TRANSPOSE Transpose BATCH_MATMUL MatMul"},
    {"reshape", kReshapes, kReshapes},
    {"cast", kCasts, kCasts},
    {"dequantize", kDequantizers, kQuantizers},
    {"mean", kMeans, kMeans},
    {"concatenation", kConcatenations, kConcatenations},
};

// Two operations that differ only in their parameters are taken for the same.
void merge_twins(Site& site) {
  for (const Operation* twin : readers_of(site, site.operation().inputs.front())) {
    if (twin >= &site.operation() || twin->op != site.operation().op) continue;
    const int index = twin->outputs.front();
    if (site.graph().operands[index].type == site.operand(site.output()).type)
      site.result() = site.tensor(index);
  }
}

}  // namespace

void add_sharing_faults(Faults& faults) {
  for (const Fusion& fusion : kFusions) {
    const Ops first = fusion.first;
    add(faults, std::string("shared.second_reader.") + fusion.name, fusion.second,
        [first](Site& site) {
          if (made_by(site, first) && readers_of(site, site.index(site.input())).size() > 1)
            throw EngineFailure("an operation reads a value that nothing writes");
        });
    add(faults, std::string("shared.output.") + fusion.name, fusion.second, [first](Site& site) {
      const int index = site.index(site.input());
      if (made_by(site, first) && is_graph_output(site, index))
        site.overwrite(index, site.result().data);
    });
  }
  add(faults, "shared.twins", "SOFTMAX Softmax", merge_twins);
}

}  // namespace nnconform::graphs
