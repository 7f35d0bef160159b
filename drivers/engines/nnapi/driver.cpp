// The plug-in's entry point, and its options.
#include <algorithm>
#include <array>
#include <filesystem>
#include <span>
#include <string_view>

#include "drivers/engines/common/entry.h"
#include "drivers/engines/nnapi/codes/codes.h"
#include "drivers/engines/nnapi/program.h"

namespace nnconform::engines::android {
namespace {

// In the order of their enums.
constexpr std::array<std::string_view, 7> kModes = {"sync",   "async", "burst",  "reusable",
                                                    "memory", "cache", "threads"};
constexpr std::array<std::string_view, 3> kApis = {"any", "ndk", "support"};

template <class Enum>
Enum choose(const nnc_option& option, std::span<const std::string_view> choices) {
  const auto found = std::ranges::find(choices, std::string_view(option.value));
  if (found != choices.end()) return static_cast<Enum>(found - choices.begin());
  std::string list;
  for (const std::string_view choice : choices)
    list.append(list.empty() ? "" : ", ").append(choice);
  throw std::invalid_argument(std::string(option.key) + " is '" + option.value +
                              "', must be one of: " + list);
}

struct Options {
  explicit Options(std::span<const nnc_option> given) {
    for (const nnc_option& option : given) {
      const std::string key = option.key;
      if (key == "library") {
        library = option.value;
      } else if (key == "device") {
        device = option.value;
      } else if (key == "mode") {
        mode = choose<Mode>(option, kModes);
      } else if (key == "api") {
        api = choose<Api>(option, kApis);
      } else {
        throw std::invalid_argument("there is no option '" + key +
                                    "'; the options are library, device, mode and api");
      }
    }
    // dlopen would open the program itself.
    if (library.empty()) throw std::invalid_argument("library is empty, must name a file");
  }

  std::string library = "libneuralnetworks.so";
  std::string device;
  Mode mode = Mode::Sync;
  Api api = Api::Any;
};

struct Session {
  explicit Session(const Options& options)
      : library(options.library, options.api),
        device(library, options.device),
        mode(options.mode),
        version(device.name + " " + device.version) {
    if (mode == Mode::Reusable) {
      present(library.ANeuralNetworksExecution_setReusable, "ANeuralNetworksExecution_setReusable");
    }
    // Without a folder for the cache, every model would seem to be refused.
    if (mode == Mode::Cache) static_cast<void>(std::filesystem::temp_directory_path());
  }

  Library library;
  Device device;
  Mode mode;
  std::string version;
};

const Session* session = nullptr;

nnc_status prepare(const nnc_model* model, void** prepared, nnc_message* message) {
  return status_of<Unsupported, NNC_UNSUPPORTED>(
      message, [&] { *prepared = new Program(session->device, session->mode, *model); });
}

nnc_status execute(void* prepared, const nnc_request* request, nnc_message* message) {
  try {
    static_cast<Program*>(prepared)->execute(*request);
    return NNC_OK;
  } catch (const Insufficient& error) {
    explain(error, message);
    return NNC_INSUFFICIENT;
  } catch (const Unsupported& error) {
    explain(error, message);
    return NNC_UNSUPPORTED;
  } catch (const std::exception& error) {
    explain(error, message);
    return NNC_ERROR;
  }
}

const nnc_driver* open_driver(std::span<const nnc_option> options) {
  load_codes();
  static const Session opened{Options(options)};
  static const nnc_driver driver{
      .abi_version = NNC_ABI_VERSION,
      .name = "nnapi",
      .version = opened.version.c_str(),
      .feature_level = opened.device.feature_level,
      .validates = 1,
      .prepare = prepare,
      .execute = execute,
      .release = [](void* prepared) { delete static_cast<Program*>(prepared); },
      .concurrent = 1,
      .two_models = 1};
  session = &opened;
  return &driver;
}

}  // namespace
}  // namespace nnconform::engines::android

const nnc_driver* nnc_driver_open(const nnc_option* options, size_t option_count,
                                  nnc_message* message) {
  try {
    return nnconform::engines::android::open_driver({options, option_count});
  } catch (const std::exception& error) {
    nnconform::engines::explain(error, message);
    return nullptr;
  }
}
