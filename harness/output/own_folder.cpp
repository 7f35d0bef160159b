#include "harness/output/own_folder.h"

#include <cstdio>
#include <optional>
#include <random>
#include <set>
#include <system_error>

#include "formats/mapped_file.h"
#include "formats/text.h"
#include "harness/output/signal_pause.h"
#include "model/format_error.h"
#include "suite/cases/digest.h"

namespace nnconform {
namespace {

namespace fs = std::filesystem;

constexpr const char* kDigestFile = ".nnconform-digest";

// Nothing unless the folder holds exactly what `write_own_folder` wrote.
std::optional<std::string> digest_of_own(const fs::path& folder) {
  if (!fs::is_directory(fs::symlink_status(folder))) return std::nullopt;
  try {
    std::set<std::string> names;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
      if (entry.is_symlink()) return std::nullopt;
      if (!entry.is_directory()) names.insert(entry.path().lexically_relative(folder).string());
    }
    if (names.erase(kDigestFile) == 0) return std::nullopt;
    Digest digest;
    for (const std::string& name : names) {
      digest.add(name);
      digest.add(as_text(MappedFile(folder / name).bytes()));
    }
    const bool unchanged = as_text(MappedFile(folder / kDigestFile).bytes()) == digest.text();
    return unchanged ? std::optional(digest.text()) : std::nullopt;
  } catch (const FormatError&) {
    return std::nullopt;
  }
}

void write_new_file(const fs::path& path, ByteSpan bytes) {
  fs::create_directories(path.parent_path());
  std::FILE* file = std::fopen(path.c_str(), "wxe");
  if (file == nullptr) throw std::system_error(errno, std::generic_category());
  const bool written = std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size();
  const int error = errno;
  if (std::fclose(file) != 0 || !written) {
    throw std::system_error(written ? errno : error, std::generic_category());
  }
}

void replace_folder(const fs::path& path, const std::map<std::string, Bytes>& files,
                    const std::string& digest) {
  fs::create_directories(path.parent_path());
  const fs::path staging =
      path.parent_path() / (".nnconform-new" + std::to_string(std::random_device()()));
  const SignalPause pause;
  if (!fs::create_directory(staging)) throw std::system_error(EEXIST, std::generic_category());
  std::error_code ignored;
  try {
    for (const auto& [name, bytes] : files) write_new_file(staging / "new" / name, bytes);
    write_new_file(staging / "new" / kDigestFile, as_byte_span(digest));
    if (fs::exists(path)) fs::rename(path, staging / "old");
    fs::rename(staging / "new", path);
  } catch (const std::system_error&) {
    fs::rename(staging / "old", path, ignored);
    fs::remove_all(staging, ignored);
    throw;
  }
  fs::remove_all(staging, ignored);
}

}  // namespace

bool write_own_folder(const fs::path& path, const std::map<std::string, Bytes>& files,
                      Replace replace) {
  Digest digest;
  for (const auto& [name, bytes] : files) {
    digest.add(name);
    digest.add(as_text(bytes));
  }
  try {
    const std::optional<std::string> earlier = digest_of_own(path);
    if (earlier == digest.text()) return true;
    if (fs::exists(fs::symlink_status(path)) && (!earlier || replace == Replace::Nothing))
      return false;
    replace_folder(path, files, digest.text());
    return true;
  } catch (const std::system_error& error) {
    throw std::system_error(error.code(), "cannot write " + path.string());
  }
}

}  // namespace nnconform
