#include <algorithm>

#include "drivers/neuralnetworks/compilation.h"
#include "drivers/neuralnetworks/failure.h"
#include "drivers/neuralnetworks/memory.h"

struct ANeuralNetworksMemoryDesc {
  nnconform::nnapi::Description description;
  bool finished = false;
};

namespace nnconform::nnapi {
namespace {

Description& unfinished_description(ANeuralNetworksMemoryDesc& desc) {
  if (desc.finished) throw bad_state("the descriptor is finished");
  return desc.description;
}

void narrow(Description& description, const Shape& shape) {
  if (!compatible(description.shape, shape)) {
    throw bad_data("the shape {} does not fit the descriptor's {}", shape_text(shape),
                   shape_text(description.shape));
  }
  description.shape = merge(description.shape, shape);
}

void add_role(ANeuralNetworksMemoryDesc* desc, const ANeuralNetworksCompilation* compilation,
              Port port, float frequency) {
  require_pointers(desc, compilation);
  Description& description = unfinished_description(*desc);
  if (!compilation->can_run()) throw bad_data("the compilation has not been finished with success");
  const Role role{compilation->compiled, port};
  const Operand& operand = port.operand(role.compiled->model());
  const bool is_frequency = frequency > 0 && frequency <= 1;
  if (!is_frequency)
    throw bad_data("the frequency is {}, must be above 0 and at most 1", frequency);
  if (std::count(description.roles.begin(), description.roles.end(), role) > 0) {
    throw bad_data("the descriptor already has {} as a role", port.name());
  }
  if (!description.roles.empty() && !same_elements(description.elements, operand)) {
    throw bad_data("{} differs from the other roles in type or quantization", port.name());
  }
  narrow(description, operand.shape);
  description.elements = operand;
  description.roles.push_back(role);
}

}  // namespace

extern "C" {

int ANeuralNetworksMemoryDesc_create(ANeuralNetworksMemoryDesc** desc) {
  return result_of(__func__, [&] {
    clear_handle(desc);
    *desc = new ANeuralNetworksMemoryDesc;
  });
}

int ANeuralNetworksMemoryDesc_addInputRole(ANeuralNetworksMemoryDesc* desc,
                                           const ANeuralNetworksCompilation* compilation,
                                           uint32_t index, float frequency) {
  return result_of(__func__, [&] { add_role(desc, compilation, {Side::Input, index}, frequency); });
}

int ANeuralNetworksMemoryDesc_addOutputRole(ANeuralNetworksMemoryDesc* desc,
                                            const ANeuralNetworksCompilation* compilation,
                                            uint32_t index, float frequency) {
  return result_of(__func__, [&] {
    add_role(desc, compilation, {Side::Output, index}, frequency);
  });
}

int ANeuralNetworksMemoryDesc_setDimensions(ANeuralNetworksMemoryDesc* desc, uint32_t rank,
                                            const uint32_t* dimensions) {
  return result_of(__func__, [&] {
    require_pointers(desc);
    require_array(dimensions, rank);
    narrow(unfinished_description(*desc), tensor_shape(rank, dimensions));
  });
}

int ANeuralNetworksMemoryDesc_finish(ANeuralNetworksMemoryDesc* desc) {
  return result_of(__func__, [&] {
    require_pointers(desc);
    const Description& description = unfinished_description(*desc);
    if (description.roles.empty()) throw bad_data("the descriptor has no role");
    Operand whole = description.elements;
    whole.shape = description.shape;
    check_declaration(whole);
    desc->finished = true;
  });
}

void ANeuralNetworksMemoryDesc_free(ANeuralNetworksMemoryDesc* desc) { delete desc; }

int ANeuralNetworksMemory_createFromDesc(const ANeuralNetworksMemoryDesc* desc,
                                         ANeuralNetworksMemory** memory) {
  return result_of(__func__, [&] {
    clear_handle(memory);
    require_pointers(desc);
    if (!desc->finished) throw bad_state("the descriptor is not finished");
    *memory = new ANeuralNetworksMemory{.slab = std::make_shared<Slab>(desc->description)};
  });
}

}  // extern "C"
}  // namespace nnconform::nnapi
