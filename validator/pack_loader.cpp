#include "validator/pack_loader.h"

#include <dlfcn.h>

#include <cstdlib>
#include <set>
#include <sstream>
#include <stdexcept>

namespace nnconform {

void load_op_pack(const std::string& path) {
  static std::set<void*> loaded;
  const auto refusal = [&](const std::string& cause) {
    return std::runtime_error("cannot load the op pack " + path + ": " + cause);
  };
  // Without a slash, dlopen would search the system's folders instead of this one.
  const std::string file = path.find('/') == std::string::npos ? "./" + path : path;
  void* library = dlopen(file.c_str(), RTLD_NOW);
  if (library == nullptr) throw refusal(dlerror());
  if (loaded.contains(library)) return;
  const auto entry = reinterpret_cast<void (*)()>(dlsym(library, "nnconform_op_pack"));
  if (entry == nullptr) throw refusal("it was not built by nnconform_add_ops");
  try {
    entry();
  } catch (const std::runtime_error& error) {
    throw refusal(error.what());
  }
  loaded.insert(library);
}

void load_op_packs_from_environment() {
  const char* variable = std::getenv(kPacksVariable);
  std::istringstream paths(variable != nullptr ? variable : "");
  for (std::string path; std::getline(paths, path, ':');) {
    if (!path.empty()) load_op_pack(path);
  }
}

}  // namespace nnconform
