// A support library for the tests of the nnapi driver: ours, with the quirk that VENDOR_QUIRK
// names. A quirk that is named after a mode is a defect which only that mode reaches.
#include <dlfcn.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdlib>
#include <mutex>
#include <set>
#include <string>

#include "drivers/neuralnetworks/support_library.h"

namespace {

using nnconform::nnapi::Functions;
using nnconform::nnapi::SupportLibrary;

Functions right;

std::mutex mutex;
std::set<ANeuralNetworksExecution*> computed;
std::set<std::string> tokens;

// Claims success without computing anything the second time.
void forget_to_recompute(Functions& table) {
  table.ANeuralNetworksExecution_compute = [](ANeuralNetworksExecution* execution) {
    const std::scoped_lock lock(mutex);
    return computed.insert(execution).second ? right.ANeuralNetworksExecution_compute(execution)
                                             : 0;
  };
  table.ANeuralNetworksExecution_free = [](ANeuralNetworksExecution* execution) {
    const std::scoped_lock lock(mutex);
    computed.erase(execution);
    right.ANeuralNetworksExecution_free(execution);
  };
}

void fail_on_a_cache_hit(Functions& table) {
  table.ANeuralNetworksCompilation_setCaching = [](ANeuralNetworksCompilation*, const char*,
                                                   const uint8_t* token) -> int {
    const bool fresh =
        tokens.emplace(token, token + ANEURALNETWORKS_BYTE_SIZE_OF_CACHE_TOKEN).second;
    return fresh ? ANEURALNETWORKS_NO_ERROR : ANEURALNETWORKS_OP_FAILED;
  };
}

void ignore_offsets(Functions& table) {
  table.ANeuralNetworksExecution_setOutputFromMemory =
      [](ANeuralNetworksExecution* execution, int32_t index, const ANeuralNetworksOperandType* type,
         const ANeuralNetworksMemory* memory, size_t, size_t length) {
        return right.ANeuralNetworksExecution_setOutputFromMemory(execution, index, type, memory, 0,
                                                                  length);
      };
}

// Has room for the outputs of three executions at a time, and loses those of a fourth.
void run_out_of_slots(Functions& table) {
  static std::atomic<int> alive;
  static std::array<float, 1024> elsewhere;
  table.ANeuralNetworksExecution_create = [](ANeuralNetworksCompilation* compilation,
                                             ANeuralNetworksExecution** execution) {
    ++alive;
    return right.ANeuralNetworksExecution_create(compilation, execution);
  };
  table.ANeuralNetworksExecution_setOutput = [](ANeuralNetworksExecution* execution, int32_t index,
                                                const ANeuralNetworksOperandType* type,
                                                void* buffer, size_t length) {
    const bool lost = alive > 3 && length <= sizeof elsewhere;
    return right.ANeuralNetworksExecution_setOutput(execution, index, type,
                                                    lost ? elsewhere.data() : buffer, length);
  };
  table.ANeuralNetworksExecution_free = [](ANeuralNetworksExecution* execution) {
    --alive;
    right.ANeuralNetworksExecution_free(execution);
  };
}

void add_quirk(const std::string& quirk, Functions& table) {
  if (quirk == "async") {
    table.ANeuralNetworksEvent_wait = [](auto...) -> int { return ANEURALNETWORKS_DEAD_OBJECT; };
  }
  if (quirk == "burst") table.ANeuralNetworksExecution_burstCompute = [](auto...) { return 0; };
  if (quirk == "reusable") forget_to_recompute(table);
  if (quirk == "memory") ignore_offsets(table);
  if (quirk == "cache") fail_on_a_cache_hit(table);
  if (quirk == "threads") run_out_of_slots(table);
  if (quirk == "declines") {
    table.ANeuralNetworksModel_getSupportedOperationsForDevices = [](auto, auto, auto,
                                                                     bool* supported) {
      *supported = false;
      return 0;
    };
  }
  if (quirk.starts_with("level=")) {
    static const int64_t level = std::stoll(quirk.substr(quirk.find('=') + 1));
    table.ANeuralNetworksDevice_getFeatureLevel = [](auto, int64_t* reported) {
      *reported = level;
      return 0;
    };
  }
  if (quirk == "lax") {
    // Drops an operation's surplus inputs.
    table.ANeuralNetworksModel_addOperation = [](auto model, auto type, uint32_t count,
                                                 auto... rest) {
      return right.ANeuralNetworksModel_addOperation(model, type, std::min(count, 3U), rest...);
    };
  }
}

}  // namespace

const SupportLibrary* ANeuralNetworks_getSLDriverImpl() {
  void* ours = dlopen(NNCONFORM_NNAPI_LIBRARY, RTLD_NOW | RTLD_LOCAL);
  if (ours == nullptr) return nullptr;
  static SupportLibrary table =
      *reinterpret_cast<decltype(&ANeuralNetworks_getSLDriverImpl)>(dlsym(ours, __func__))();
  right = table.functions;
  const char* quirk = std::getenv("VENDOR_QUIRK");
  add_quirk(quirk != nullptr ? quirk : "", table.functions);
  return &table;
}
