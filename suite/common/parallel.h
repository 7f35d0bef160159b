#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace nnconform {

inline int core_count() {
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

// Calls work(0) to work(count - 1) on up to `jobs` threads, this one among them. The calls begin in
// that order. An exception is passed on once all the threads have ended.
template <class Work>
void in_parallel(size_t count, int jobs, Work work) {
  std::atomic<size_t> next = 0;
  const auto take_turns = [&] {
    for (size_t i = next++; i < count; i = next++) work(i);
  };
  std::vector<std::future<void>> others;
  for (size_t job = 1; job < std::min<size_t>(jobs, count); ++job) {
    others.push_back(std::async(std::launch::async, take_turns));
  }
  take_turns();
  for (std::future<void>& other : others) other.get();
}

}  // namespace nnconform
