#include "harness/check/trace.h"

#include <fcntl.h>
#include <unistd.h>

#include <filesystem>
#include <system_error>

namespace nnconform {
namespace {

void require_of_trace(bool succeeded) {
  if (succeeded) return;
  const int cause = errno;
  throw std::system_error(cause, std::generic_category(),
                          "cannot keep the model's tensors in " +
                              std::filesystem::temp_directory_path().string() +
                              " (TMPDIR chooses the folder)");
}

// It has no name, so it goes however the program ends.
FILE* open_nameless_file() {
  std::string path = std::filesystem::temp_directory_path() / "nnconform-XXXXXX";
  const int descriptor = mkostemp(path.data(), O_CLOEXEC);
  require_of_trace(descriptor >= 0);
  unlink(path.c_str());
  return fdopen(descriptor, "w+b");
}

}  // namespace

Trace::Trace() : file_(open_nameless_file(), std::fclose) { require_of_trace(file_ != nullptr); }

void Trace::put(int index, const Extents& shape, ByteSpan data) {
  require_of_trace(data.empty() || (fseeko(file_.get(), end_, SEEK_SET) == 0 &&
                                    std::fwrite(data.data(), data.size(), 1, file_.get()) == 1));
  places_[index] = {shape, end_, data.size()};
  end_ += std::ssize(data);
}

std::optional<Tensor> Trace::get(int index) const {
  if (!has(index)) return std::nullopt;
  const auto& [shape, offset, size] = places_.at(index);
  Tensor tensor{shape, Bytes(size)};
  require_of_trace(size == 0 || (fseeko(file_.get(), offset, SEEK_SET) == 0 &&
                                 std::fread(tensor.data.data(), size, 1, file_.get()) == 1));
  return tensor;
}

}  // namespace nnconform
