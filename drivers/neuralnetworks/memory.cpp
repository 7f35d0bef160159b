#include "drivers/neuralnetworks/memory.h"

#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <limits>

#include "drivers/neuralnetworks/failure.h"

namespace nnconform::nnapi {
namespace {

// mmap would accept a region past the end of a file, and the first access would kill the process.
void check_file(size_t size, int fd, size_t offset) {
  struct stat status {};
  if (fstat(fd, &status) != 0) throw bad_data("descriptor {}: {}", fd, std::strerror(errno));
  const uint64_t limit =
      S_ISREG(status.st_mode) ? status.st_size : std::numeric_limits<off_t>::max();
  if (offset > limit || size > limit - offset) {
    throw bad_data("{} bytes at offset {} lie outside a file of {}", size, offset, limit);
  }
}

Tensor initialized_contents(const Slab& slab) {
  std::optional<Tensor> contents = slab.load();
  if (!contents) throw bad_data("the source is uninitialized");
  return std::move(*contents);
}

void check_copy_size(size_t source, size_t target) {
  if (source != target)
    throw bad_data("the source has {} bytes, and the target {}", source, target);
}

Tensor tensor_for(const Slab& target, const Slab& source) {
  Tensor tensor = initialized_contents(source);
  const Description& wanted = target.description();
  if (!same_elements(source.description().elements, wanted.elements)) {
    throw bad_data("the source and the target differ in type or quantization");
  }
  if (!compatible(tensor.shape, wanted.shape)) {
    throw bad_data("the source is {}, and the target {}", to_string(tensor.shape),
                   shape_text(wanted.shape));
  }
  return tensor;
}

Tensor tensor_for(const Slab& target, const Mapping& source) {
  const std::optional<Tensor> held = target.load();
  const Shape shape = held ? held->shape : target.description().shape;
  if (!shape || !fully_known(shape)) throw bad_data("the size of the target is unknown");
  const ByteSpan bytes = source.whole(Side::Input);
  check_copy_size(bytes.size(), byte_size(target.description().elements.type, *shape));
  return {*shape, Bytes(bytes.begin(), bytes.end())};
}

void copy_to_slab(const ANeuralNetworksMemory& source, Slab& target) {
  try {
    target.store(source.slab ? tensor_for(target, *source.slab)
                             : tensor_for(target, *source.mapping));
  } catch (...) {
    target.store(std::nullopt);
    throw;
  }
}

void copy_to_mapping(ByteSpan source, const Mapping& target) {
  const std::span<std::byte> bytes = target.whole(Side::Output);
  check_copy_size(source.size(), bytes.size());
  std::memmove(bytes.data(), source.data(), source.size());
}

}  // namespace

Mapping::Mapping(size_t size, int protection, int fd, size_t offset)
    : size_(size), protection_(protection), lead_(offset % sysconf(_SC_PAGESIZE)) {
  if (size == 0) throw bad_data("the size is 0");
  if ((protection & ~(PROT_READ | PROT_WRITE)) != 0) {
    throw bad_data("the protection is {:#x}, may only have PROT_READ and PROT_WRITE", protection);
  }
  check_file(size, fd, offset);
  pages_ =
      mmap(nullptr, lead_ + size, protection, MAP_SHARED, fd, static_cast<off_t>(offset - lead_));
  if (pages_ == MAP_FAILED) {
    throw Failure(ANEURALNETWORKS_UNMAPPABLE,
                  fmt::format("descriptor {} cannot be mapped: {}", fd, std::strerror(errno)));
  }
}

Mapping::~Mapping() { munmap(pages_, lead_ + size_); }

std::span<std::byte> Mapping::region(size_t offset, size_t length, Side use) const {
  if (offset > size_ || length > size_ - offset) {
    throw bad_data("{} bytes at offset {} lie outside a memory of {}", length, offset, size_);
  }
  // Pages that can be written can also be read.
  if (protection_ == PROT_NONE) throw bad_data("the memory was created with PROT_NONE");
  if (use == Side::Output && (protection_ & PROT_WRITE) == 0) {
    throw bad_data("the memory was created without PROT_WRITE");
  }
  return {static_cast<std::byte*>(pages_) + lead_ + offset, length};
}

extern "C" {

int ANeuralNetworksMemory_createFromFd(size_t size, int protection, int fd, size_t offset,
                                       ANeuralNetworksMemory** memory) {
  return result_of(__func__, [&] {
    clear_handle(memory);
    *memory = new ANeuralNetworksMemory{std::make_shared<Mapping>(size, protection, fd, offset)};
  });
}

int ANeuralNetworksMemory_copy(const ANeuralNetworksMemory* source,
                               const ANeuralNetworksMemory* target) {
  return result_of(__func__, [&] {
    require_pointers(source, target);
    if (target->slab) {
      copy_to_slab(*source, *target->slab);
    } else if (source->slab) {
      copy_to_mapping(initialized_contents(*source->slab).data, *target->mapping);
    } else if (source != target) {
      copy_to_mapping(source->mapping->whole(Side::Input), *target->mapping);
    }
  });
}

void ANeuralNetworksMemory_free(ANeuralNetworksMemory* memory) { delete memory; }

}  // extern "C"
}  // namespace nnconform::nnapi
