#pragma once

#include <sys/types.h>

namespace nnconform {

// A small process that kills a driver's process group when this program ends, however it ends. No
// handler could do that after `kill -9`.
class GroupGuard {
 public:
  GroupGuard();  // Throws std::system_error.
  GroupGuard(const GroupGuard&) = delete;
  GroupGuard& operator=(const GroupGuard&) = delete;
  ~GroupGuard() { dismiss(); }

  // The group's leader calls this between fork and exec, before it can have children.
  void watch(pid_t group) const;
  // Must come before the leader is reaped, after which its id may be another program's.
  void dismiss();

 private:
  pid_t pid_ = -1;
  int lifeline_ = -1;  // The guard acts when this is closed.
};

}  // namespace nnconform
