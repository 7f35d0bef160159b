// Writes seeds for both fuzz targets, from the cases on standard input:
//
//   nnconform export --quick | fuzz-seeds FOLDER

#include <filesystem>
#include <fstream>
#include <iostream>

#include "drivers/protocol/messages.h"
#include "formats/case_json.h"

namespace nnconform::protocol {
namespace {

namespace fs = std::filesystem;

constexpr size_t kLongestSeed = 8 << 10;

std::ofstream create(const fs::path& path) {
  fs::create_directories(path.parent_path());
  std::ofstream file;
  file.exceptions(std::ios::badbit | std::ios::failbit);
  file.open(path, std::ios::binary);
  return file;
}

void write_messages(const fs::path& path, const std::vector<Message>& messages) {
  std::ofstream file = create(path);
  for (const Message& message : messages) {
    const Bytes bytes = frame(message);
    file.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
  }
  file.close();
}

std::vector<Message> conversation_about(const Case& test) {
  Execute execute{.inputs = inputs_of(test)};
  Executed executed{Executed::Status::Done};
  for (const int index : test.graph().outputs) {
    const Tensor& expected = test.bindings.at(index).tensor;
    execute.capacities.push_back(expected.data.size());
    executed.outputs.push_back({expected.shape, expected.data});
  }
  if (test.procedure == Procedure::Concurrent) execute.concurrent_inputs = execute.inputs;
  return {encode_prepare(test.model), encode(execute), encode(executed)};
}

void write_seeds(const fs::path& folder) {
  write_messages(folder / "protocol/hello", {encode(Hello{{{"key", "value"}}}),
                                             encode(DriverInfo{.name = "name", .version = "1"}),
                                             encode(DriverInfo{.error = "cause"})});
  write_messages(
      folder / "protocol/refusals",
      {encode(Prepared{Prepared::Status::Refused, "cause"}),
       encode(Executed{Executed::Status::Insufficient, "", {{Extents{2, -1}, {}, true}}}),
       encode(Release{}), encode(Released{})});
  int count = 0;
  for (std::string line; std::getline(std::cin, line);) {
    if (line.size() > kLongestSeed) continue;
    const std::string name = std::to_string(++count);
    std::ofstream file = create(folder / "cases" / name);
    file << line;
    file.close();
    if (const Case test = parse_case(line); test.expect == Expectation::Pass) {
      write_messages(folder / "protocol" / name, conversation_about(test));
    }
  }
  if (count == 0) throw std::runtime_error("standard input has no short case");
}

}  // namespace
}  // namespace nnconform::protocol

int main(int argc, char** argv) {
  try {
    if (argc != 2) throw std::runtime_error("usage: fuzz-seeds FOLDER < CASES");
    std::ios::sync_with_stdio(false);
    nnconform::protocol::write_seeds(argv[1]);
    return 0;
  } catch (const std::exception& error) {
    std::cerr << "fuzz-seeds: " << error.what() << '\n';
    return 2;
  }
}
