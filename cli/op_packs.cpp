#include "cli/op_packs.h"

#include <cstdlib>
#include <filesystem>

#include "harness/report/escape.h"
#include "suite/common/split.h"
#include "validator/pack_loader.h"

namespace nnconform::cli {
namespace {

std::string packs_in_environment() {
  const char* packs = std::getenv(kPacksVariable);
  return packs == nullptr ? "" : packs;
}

}  // namespace

void use_op_packs(const std::vector<std::string>& paths) {
  for (const std::string& path : paths) {
    load_op_pack(path);
    const std::string whole = std::filesystem::absolute(path).string();
    if (whole.find(':') != std::string::npos) {
      throw std::runtime_error("the path of the op pack " + whole + " has a colon, which " +
                               kPacksVariable + " cannot pass to a driver");
    }
    const std::string before = packs_in_environment();
    const std::vector<std::string_view> known = split_at(':', before);
    if (std::find(known.begin(), known.end(), whole) != known.end()) continue;
    setenv(kPacksVariable,
           std::string(before).append(before.empty() ? "" : ":").append(whole).c_str(), 1);
  }
}

std::string op_pack_arguments() {
  const std::string packs = packs_in_environment();
  std::string words;
  for (const std::string_view path : split_at(':', packs)) {
    if (!path.empty()) words += " --ops " + quote_for_shell(path);
  }
  return words;
}

}  // namespace nnconform::cli
