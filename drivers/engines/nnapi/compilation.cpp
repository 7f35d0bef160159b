#include "drivers/engines/nnapi/compilation.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <random>
#include <system_error>
#include <valarray>

namespace nnconform::engines::android {
namespace {

class Cache {
 public:
  Cache() : folder_((std::filesystem::temp_directory_path() / "nnconform-cache-XXXXXX").string()) {
    // A device may remember a token beyond the folder, and beyond this process.
    static std::mt19937_64 random(std::random_device{}() * 0x100000000ULL + std::random_device{}());
    std::generate(token_.begin(), token_.end(), [] { return static_cast<uint8_t>(random()); });
    if (mkdtemp(folder_.data()) == nullptr) {
      throw std::system_error(errno, std::generic_category(), "cannot create " + folder_);
    }
  }
  Cache(const Cache&) = delete;
  Cache& operator=(const Cache&) = delete;
  ~Cache() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
  }

  const char* folder() const { return folder_.c_str(); }
  const uint8_t* token() const { return token_.data(); }

 private:
  std::string folder_;
  std::array<uint8_t, ANEURALNETWORKS_BYTE_SIZE_OF_CACHE_TOKEN> token_{};
};

Compilation compile_with(const Device& device, const BuiltModel& model, const Cache* cache) {
  const Library& library = device.library;
  Compilation compilation =
      NNAPI_CREATE(library, Compilation, createForDevices, model.main(), &device.handle, 1);
  if (cache != nullptr) {
    NNAPI_CALL(library, Compilation_setCaching, compilation.get(), cache->folder(), cache->token());
  }
  NNAPI_CALL(library, Compilation_finish, compilation.get());
  return compilation;
}

}  // namespace

void require_support(const Device& device, const BuiltModel& model, const nnc_graph& main) {
  // Unlike a vector, this is an array of bool.
  std::valarray<bool> supported(main.operation_count + 1);
  NNAPI_CALL(device.library, Model_getSupportedOperationsForDevices, model.main(), &device.handle,
             1, &supported[0]);
  for (size_t position = 0; position < main.operation_count; ++position) {
    if (supported[position]) continue;
    throw Unsupported(device.name + " does not support operation " + std::to_string(position) +
                      " (" + main.operations[position].op + ")");
  }
}

Compilation compile(const Device& device, const BuiltModel& model) {
  return compile_with(device, model, nullptr);
}

Compilation compile_from_cache(const Device& device, const BuiltModel& model) {
  const Cache cache;
  compile_with(device, model, &cache);
  return compile_with(device, model, &cache);
}

}  // namespace nnconform::engines::android
