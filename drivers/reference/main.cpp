#include "drivers/protocol/freed_memory.h"
#include "drivers/reference/reference_driver.h"
#include "validator/pack_loader.h"

int main() {
  nnconform::reuse_freed_memory();
  return nnconform::protocol::serve([](const nnconform::protocol::Options& options) {
    nnconform::load_op_packs_from_environment();
    return std::make_unique<nnconform::ReferenceDriver>(options);
  });
}
