#pragma once

#include <filesystem>

#include "model/elements.h"

namespace nnconform {

// A regular file's bytes, without a copy of them.
class MappedFile {
 public:
  // Throws FormatError with the cause. The caller names the file.
  explicit MappedFile(const std::filesystem::path& path);
  MappedFile(const MappedFile&) = delete;
  MappedFile& operator=(const MappedFile&) = delete;
  ~MappedFile();

  ByteSpan bytes() const { return {static_cast<const std::byte*>(start_), size_}; }

 private:
  void* start_ = nullptr;
  size_t size_ = 0;
};

}  // namespace nnconform
