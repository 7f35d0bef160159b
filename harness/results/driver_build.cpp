#include "harness/results/driver_build.h"

#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>
#include <set>

#include "suite/cases/digest.h"

namespace nnconform {
namespace {

// "libdnnl" for "/usr/lib/libdnnl.so.2.6".
std::string library_name(const std::string& path) {
  const std::string name = std::filesystem::path(path).filename();
  return name.substr(0, name.find(".so"));
}

bool is_language_runtime(const std::string& path) {
  constexpr std::array<std::string_view, 13> kNames = {
      "libc",     "libm",      "libmvec", "libdl", "librt", "libpthread", "libutil",
      "libgcc_s", "libstdc++", "sh",      "dash",  "bash",  "busybox"};
  const std::string name = library_name(path);
  return name.starts_with("ld-") || std::find(kNames.begin(), kNames.end(), name) != kNames.end();
}

bool is_of_the_system(const std::string& path) {
  return path.starts_with("/usr/") || path.starts_with("/lib") || path.starts_with("/bin/");
}

// By their contents, since a build may be moved or copied.
std::optional<std::string> file_of_one_only(const FileDigests& a, const FileDigests& b) {
  for (const auto& [these, others] : {std::pair(&b, &a), std::pair(&a, &b)}) {
    std::set<std::string_view> known;
    for (const auto& file : *others) known.insert(file.second);
    for (const auto& [path, digest] : *these) {
      if (!known.contains(digest)) return path;
    }
  }
  return std::nullopt;
}

// What is loaded later depends on the cases, so only a library that both have can be compared.
std::optional<std::string> library_that_differs(const FileDigests& a, const FileDigests& b) {
  const auto identity = [](const std::string& path) {
    const std::string name = library_name(path);
    return name.starts_with("lib") ? name : path;
  };
  std::map<std::string, std::set<std::string_view>> known;
  for (const auto& [path, digest] : a) known[identity(path)].insert(digest);
  for (const auto& [path, digest] : b) {
    const auto found = known.find(identity(path));
    if (found != known.end() && !found->second.contains(digest)) return path;
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string> digest_of_file(const std::string& path) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(path, ignored)) return std::nullopt;
  std::ifstream file(path, std::ios::binary);
  if (!file) return std::nullopt;
  Digest digest;
  std::string block(size_t{1} << 16, '\0');
  while (file.read(block.data(), std::ssize(block)).gcount() > 0) {
    // An engine may be a gigabyte, for which Digest alone is too slow.
    digest.add(
        std::to_string(std::hash<std::string_view>()({block.data(), size_t(file.gcount())})));
  }
  return digest.text();
}

std::optional<std::string> difference_of_shards(const DriverBuild& a, const DriverBuild& b) {
  if (a.at_start.empty() || b.at_start.empty()) return std::nullopt;
  // Such as ssh, which only leads to the driver.
  const bool may_be_a_relay = !a.is_local || !b.is_local;
  const auto own = [&](FileDigests files) {
    std::erase_if(files, [&](const auto& file) {
      return is_language_runtime(file.first) || (may_be_a_relay && is_of_the_system(file.first));
    });
    return files;
  };
  const auto file = file_of_one_only(own(a.at_start), own(b.at_start));
  return file ? file : library_that_differs(own(a.later), own(b.later));
}

std::optional<std::string> change_since(const DriverBuild& saved, const DriverBuild& running) {
  if (saved.at_start.empty() || running.at_start.empty()) return std::nullopt;
  if (auto file = file_of_one_only(saved.at_start, running.at_start)) return file;
  for (const auto& [path, digest] : saved.later) {
    // One that is gone may have been compiled for that run alone.
    if (digest_of_file(path).value_or(digest) != digest) return path;
  }
  return library_that_differs(saved.later, running.later);
}

std::optional<std::string> doubt_about(const DriverBuild& saved, const DriverBuild& running) {
  if (saved.at_start.empty()) return "its files were not recorded";
  if (!saved.is_local || !running.is_local) return "a part of it may run out of sight";
  if (!saved.later.empty()) return "it loads " + saved.later.begin()->first + " only for a case";
  const auto file = file_of_one_only(saved.data, running.data);
  return file ? std::optional(*file + " has changed") : std::nullopt;
}

}  // namespace nnconform
