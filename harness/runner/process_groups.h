#pragma once

#include <sys/types.h>

// Drivers have process groups of their own, so Ctrl-C does not reach them. A signal that ends this
// program kills the watched groups first.
namespace nnconform {

inline constexpr int kMostJobs = 1024;

void watch_process_group(pid_t group);
void forget_process_group(pid_t group);

}  // namespace nnconform
