#include "drivers/engines/nnapi/pool.h"

#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace nnconform::engines::android {
namespace {

constexpr int kReadWrite = PROT_READ | PROT_WRITE;

void check_system(bool succeeded, const char* call) {
  if (!succeeded) throw std::system_error(errno, std::generic_category(), call);
}

// Older versions of Android's C library have the system call, but no function for it.
class MemoryFile {
 public:
  MemoryFile() : fd_(static_cast<int>(syscall(SYS_memfd_create, "nnconform", 0))) {
    check_system(fd_ >= 0, "memfd_create");
  }
  MemoryFile(const MemoryFile&) = delete;
  MemoryFile& operator=(const MemoryFile&) = delete;
  ~MemoryFile() { close(fd_); }

  int fd() const { return fd_; }

 private:
  int fd_;
};

std::byte* map_pages(size_t size, int flags, int fd) {
  void* pages = mmap(nullptr, size, kReadWrite, flags, fd, 0);
  check_system(pages != MAP_FAILED, "mmap");
  return static_cast<std::byte*>(pages);
}

}  // namespace

void Pool::Unmap::operator()(std::byte* pages) const { munmap(pages, size); }

Pool::Pool(const Library& library, size_t size, bool shared) : pages_(nullptr, Unmap{size}) {
  if (!shared) {
    pages_.reset(map_pages(size, MAP_PRIVATE | MAP_ANONYMOUS, -1));
    return;
  }
  const MemoryFile file;
  check_system(ftruncate(file.fd(), static_cast<off_t>(size)) == 0, "ftruncate");
  pages_.reset(map_pages(size, MAP_SHARED, file.fd()));
  memory_ = NNAPI_CREATE(library, Memory, createFromFd, size, kReadWrite, file.fd(), 0);
}

}  // namespace nnconform::engines::android
