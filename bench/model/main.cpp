// nnconform-bench-model MODEL INPUTS.npz REPETITIONS OUTPUT
// Prints the least CPU seconds of the reference driver's `execute`, and writes the bytes of the
// model's first output to the file OUTPUT.
#include <algorithm>
#include <ctime>
#include <fstream>
#include <iostream>
#include <stdexcept>

#include "drivers/protocol/freed_memory.h"
#include "drivers/reference/reference_driver.h"
#include "harness/check/given_inputs.h"

namespace nnconform::bench {
namespace {

using protocol::Executed;

void time_model(const std::vector<std::string>& words) {
  const CheckedModel model = load_checked_model(words.at(0), {}, Element::Float32);
  std::map<int, Tensor> given = read_given_inputs(model, {words.at(1)});
  protocol::Execute request;
  for (const int index : model.graph().inputs) request.inputs.push_back(std::move(given.at(index)));
  ReferenceDriver driver({});
  if (const auto prepared = driver.prepare(model.model());
      prepared.status != protocol::Prepared::Status::Ready) {
    throw std::runtime_error(prepared.message);
  }

  // The first execution tells the outputs' sizes.
  std::vector<protocol::OutputBuffer> outputs(model.graph().outputs.size());
  std::vector<Bytes> buffers(outputs.size());
  driver.execute(request, outputs);
  for (size_t i = 0; i < outputs.size(); ++i) {
    const OperandType type = model.graph().operands[model.graph().outputs[i]].type;
    buffers[i].resize(byte_size(type, outputs[i].shape.value_or(Extents())));
    outputs[i].bytes = buffers[i];
  }

  std::vector<std::clock_t> times(std::max(std::stoi(words.at(2)), 1));
  for (std::clock_t& time : times) {
    const std::clock_t start = std::clock();
    const Executed executed = driver.execute(request, outputs);
    time = std::clock() - start;
    if (executed.status != Executed::Status::Done) throw std::runtime_error(executed.message);
  }
  std::cout << static_cast<double>(std::ranges::min(times)) / CLOCKS_PER_SEC << '\n';
  std::ofstream(words.at(3), std::ios::binary)
      .write(reinterpret_cast<const char*>(buffers.front().data()), std::ssize(buffers.front()));
}

}  // namespace
}  // namespace nnconform::bench

int main(int count, char** words) {
  nnconform::reuse_freed_memory();  // As the driver's own program does.
  try {
    nnconform::bench::time_model({words + 1, words + count});
    return 0;
  } catch (const std::exception& error) {
    std::cerr << "nnconform-bench-model: " << error.what() << '\n';
    return 1;
  }
}
