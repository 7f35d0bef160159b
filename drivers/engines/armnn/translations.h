// The table from NNAPI operations to Arm NN layers. Each file in families/ gives a part of it.
#pragma once

#include <functional>
#include <map>
#include <string_view>

#include "drivers/engines/armnn/layers.h"

namespace nnconform::engines::arm {

// Adds layers, and defines every output of the operation.
using Translation = std::function<void(Network&, const Operation&)>;
using Translations = std::map<std::string_view, Translation>;

template <class Query, class Add, class... Descriptor>
Translation mapping(Query query, Add add, Descriptor... descriptor) {
  return [=](Network& net, const Operation& op) { one_layer(net, op, query, add, descriptor...); };
}

inline Translation unary_function(armnn::UnaryOperation operation) {
  return mapping(&Support::IsElementwiseUnarySupported, &Layers::AddElementwiseUnaryLayer,
                 armnn::ElementwiseUnaryDescriptor(operation));
}

// For an operation on its first two inputs.
template <class Query, class Add, class... Descriptor>
Translation broadcasting(Query query, Add add, Descriptor... descriptor) {
  return [=](Network& net, const Operation& op) {
    Value first = read_at_output_rank(net, op, 0);
    Value second = read_at_output_rank(net, op, 1);
    Value result = net.binary(query, add, first, second, info_of(op.output()), descriptor...);
    if (op.takes("activation")) {
      result = activated(net, result, op.input("activation").as_activation());
    }
    net.define(op.output(), result);
  };
}

// Those whose layers depend on the release. It is in releases/.
Translations release_translations();

Translations convolution_translations();
Translations detection_translations();
Translations elementwise_translations();
Translations movement_translations();
Translations normalization_translations();
Translations pooling_translations();
Translations recurrent_translations();
Translations reduction_translations();
Translations resize_translations();
Translations shape_translations();

void translate(Network& net, const Operation& op);

}  // namespace nnconform::engines::arm
