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

// `transfer` is pread or pwrite, either of which may stop early.
template <class Transfer, class Byte>
void transfer_all(Transfer transfer, FILE* file, std::span<Byte> bytes, int64_t offset) {
  while (!bytes.empty()) {
    const ssize_t count = transfer(fileno(file), bytes.data(), bytes.size(), offset);
    if (count < 0 && errno == EINTR) continue;
    require_of_trace(count > 0);
    bytes = bytes.subspan(count);
    offset += count;
  }
}

}  // namespace

Trace::Trace() : file_(open_nameless_file(), std::fclose) { require_of_trace(file_ != nullptr); }

void Trace::put(int index, const Extents& shape, ByteSpan data) {
  const std::scoped_lock lock(mutex_);
  transfer_all(pwrite, file_.get(), data, end_);
  places_[index] = {shape, end_, data.size()};
  end_ += std::ssize(data);
}

void Trace::forget(int index) {
  const std::scoped_lock lock(mutex_);
  places_.erase(index);
}

std::optional<Trace::Place> Trace::place_of(int index) const {
  const std::scoped_lock lock(mutex_);
  const auto found = places_.find(index);
  return found == places_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<Tensor> Trace::get(int index) const {
  std::optional<Place> place = place_of(index);
  if (!place) return std::nullopt;
  Tensor tensor{std::move(place->shape), Bytes(place->size)};
  transfer_all(pread, file_.get(), std::span(tensor.data), place->offset);
  return tensor;
}

}  // namespace nnconform
