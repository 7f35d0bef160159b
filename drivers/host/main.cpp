// Runs a C plug-in as a driver process.
#include <dlfcn.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstring>
#include <iostream>
#include <optional>

#include "drivers/host/c_model.h"
#include "drivers/protocol/server.h"

namespace nnconform {
namespace {

using protocol::Executed;
using protocol::Prepared;

std::string text_of(const nnc_message& message) {
  return {message.text, strnlen(message.text, sizeof message.text)};
}

struct Plugin : nnc_driver {
  decltype(&nnc_driver_lower) lower;  // Null unless it exports one.
};

Plugin open_plugin(const std::string& path, const protocol::Options& options) {
  // Without a slash, dlopen would search the library path instead.
  const std::string file = path.find('/') == std::string::npos ? "./" + path : path;
  void* library = dlopen(file.c_str(), RTLD_NOW | RTLD_LOCAL);
  void* entry = library != nullptr ? dlsym(library, "nnc_driver_open") : nullptr;
  if (entry == nullptr) throw std::runtime_error(dlerror());

  std::vector<nnc_option> c_options;
  for (const auto& [key, value] : options) c_options.push_back({key.c_str(), value.c_str()});
  nnc_message message{};
  const nnc_driver* driver = reinterpret_cast<decltype(&nnc_driver_open)>(entry)(
      c_options.data(), c_options.size(), &message);
  if (driver == nullptr) throw std::runtime_error(path + " did not open: " + text_of(message));
  if (driver->abi_version < 1 || driver->abi_version > NNC_ABI_VERSION) {
    throw std::runtime_error(path + " has ABI version " + std::to_string(driver->abi_version) +
                             ", must be from 1 to " + std::to_string(NNC_ABI_VERSION));
  }
  if (driver->name == nullptr || driver->version == nullptr || driver->prepare == nullptr ||
      driver->execute == nullptr || driver->release == nullptr) {
    throw std::runtime_error(path + " leaves a name, version or function of nnc_driver null");
  }
  // Each version of the struct ends where the members of the next begin.
  constexpr std::array kSizes = {offsetof(nnc_driver, op_sets), offsetof(nnc_driver, two_models),
                                 sizeof(nnc_driver)};
  nnc_driver whole{};
  std::memcpy(&whole, driver, kSizes.at(driver->abi_version - 1));
  return {whole, reinterpret_cast<decltype(&nnc_driver_lower)>(dlsym(library, "nnc_driver_lower"))};
}

std::vector<std::string> op_sets_of(const nnc_driver& plugin) {
  std::vector<std::string> names;
  for (const auto* name = plugin.op_sets; name != nullptr && *name != nullptr; ++name) {
    names.emplace_back(*name);
  }
  return names;
}

std::vector<std::string> lowered_op_sets_of(const Plugin& plugin) {
  if (plugin.lower == nullptr) return {};
  const std::vector<std::string> names = op_sets_of(plugin);
  return names.empty() ? std::vector<std::string>{"nnapi"} : names;
}

nnc_output output_to_c(const protocol::OutputBuffer& output) {
  nnc_output c_output{output.bytes.data(), output.bytes.size(), NNC_UNKNOWN};
  if (output.shape && output.shape->size() <= NNC_MAX_OUTPUT_RANK) {
    c_output.rank = static_cast<int32_t>(output.shape->size());
    std::copy(output.shape->begin(), output.shape->end(), c_output.extents);
  }
  return c_output;
}

Shape shape_of(const nnc_output& output) {
  if (output.rank < 0 || output.rank > NNC_MAX_OUTPUT_RANK) return std::nullopt;
  return Extents(output.extents, output.extents + output.rank);
}

class PluginDriver : public protocol::Driver {
 public:
  explicit PluginDriver(const Plugin& plugin) : plugin_(plugin) {}

  protocol::DriverInfo info() const override {
    return {.name = plugin_.name,
            .version = plugin_.version,
            .feature_level = plugin_.feature_level,
            .validates = plugin_.validates != 0,
            .concurrent = plugin_.concurrent != 0,
            .op_sets = op_sets_of(plugin_),
            .onnx_file = plugin_.onnx_file != 0,
            .declines_late = plugin_.declines_late != 0,
            .two_models = plugin_.two_models != 0,
            .lowered_op_sets = lowered_op_sets_of(plugin_)};
  }

  void receive_onnx_file(ByteSpan file) override { onnx_file_ = file; }

  Prepared prepare(const Model& model) override {
    nnc_message message{};
    switch (plugin_.prepare(model_.emplace(model, onnx_file_).get(), &prepared_, &message)) {
      case NNC_OK: return {Prepared::Status::Ready};
      case NNC_UNSUPPORTED: return {Prepared::Status::Unsupported, text_of(message)};
      default: return {Prepared::Status::Refused, text_of(message)};
    }
  }

  Executed execute(const protocol::Execute& request,
                   std::span<protocol::OutputBuffer> outputs) override {
    std::vector<nnc_input> c_inputs;
    c_inputs.reserve(request.inputs.size());
    for (const auto& [shape, data, absent] : request.inputs) {
      c_inputs.push_back({absent ? 1 : 0, static_cast<int32_t>(shape.size()), shape.data(),
                          data.data(), data.size()});
    }
    std::vector<nnc_output> c_outputs(outputs.size());
    std::transform(outputs.begin(), outputs.end(), c_outputs.begin(), output_to_c);
    const nnc_request c_request{c_inputs.size(), c_inputs.data(), c_outputs.size(),
                                c_outputs.data(),
                                static_cast<uint64_t>(request.loop_timeout.count())};
    nnc_message message{};
    const nnc_status status = plugin_.execute(prepared_, &c_request, &message);
    for (size_t i = 0; i < outputs.size(); ++i) outputs[i].shape = shape_of(c_outputs[i]);
    switch (status) {
      case NNC_OK: return {Executed::Status::Done};
      case NNC_INSUFFICIENT: return {Executed::Status::Insufficient, text_of(message)};
      case NNC_UNSUPPORTED: return {Executed::Status::Unsupported, text_of(message)};
      default: return {Executed::Status::Error, text_of(message)};
    }
  }

  void release() override { plugin_.release(prepared_); }

  std::string lower(const Model& model) override {
    std::array<char, 16 << 10> text{};
    if (plugin_.lower != nullptr) plugin_.lower(CModel(model, {}).get(), text.data(), text.size());
    return {text.data(), strnlen(text.data(), text.size())};
  }

 private:
  Plugin plugin_;
  ByteSpan onnx_file_;
  std::optional<CModel> model_;
  void* prepared_ = nullptr;
};

}  // namespace
}  // namespace nnconform

int main(int argc, char** argv) {
  if (argc != 2) {
    std::cerr << "usage: nnconform-host PLUGIN.so\n"
                 "Speaks the driver protocol on standard input and output, for `nnconform run`.\n";
    return 2;
  }
  std::optional<nnconform::Plugin> plugin;
  return nnconform::protocol::serve([&](const nnconform::protocol::Options& options) {
    if (!plugin) plugin = nnconform::open_plugin(argv[1], options);
    return std::make_unique<nnconform::PluginDriver>(*plugin);
  });
}
