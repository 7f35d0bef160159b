#include "drivers/reference/reference_driver.h"

int main() {
  return nnconform::protocol::serve([](const nnconform::protocol::Options& options) {
    return std::make_unique<nnconform::ReferenceDriver>(options);
  });
}
