#include "drivers/engines/armnn/translations.h"

namespace nnconform::engines::arm {
namespace {

Translations all_translations() {
  Translations all;
  for (const auto family :
       {convolution_translations, detection_translations, elementwise_translations,
        movement_translations, normalization_translations, pooling_translations,
        recurrent_translations, reduction_translations, release_translations, resize_translations,
        shape_translations}) {
    all.merge(family());
  }
  return all;
}

}  // namespace

void translate(Network& net, const Operation& op) {
  static const Translations translations = all_translations();
  try {
    const auto found = translations.find(op.name());
    if (found == translations.end()) throw Unsupported("Arm NN has no such layer");
    found->second(net, op);
  } catch (const Unsupported& reason) {
    throw Unsupported(std::string(op.name()) + ": " + reason.what());
  }
}

}  // namespace nnconform::engines::arm
