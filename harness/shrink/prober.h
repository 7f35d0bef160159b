#pragma once

#include <algorithm>
#include <chrono>

#include "harness/runner/judge.h"

namespace nnconform {

// Tries cases on a driver within a budget, because any of them may make it hang.
class Prober {
 public:
  Prober(const DriverSettings& settings, double seconds)
      : driver_(settings), end_(after(seconds)), task_end_(end_) {}

  // Gives the next task its share of the budget.
  void begin_task() {
    task_end_ = std::min(end_, after(kSecondsForTask));
    runs_left_ = kRunsForTask;
  }

  bool out_of_time() const { return Clock::now() >= end_; }
  bool task_is_over() const { return runs_left_ <= 0 || Clock::now() >= task_end_; }

  Verdict run(const Case& test, Detail detail = Detail::Plain) {
    --runs_left_;
    return judge(test, driver_, detail);
  }

 private:
  using Clock = std::chrono::steady_clock;

  static constexpr double kSecondsForTask = 30;
  static constexpr int kRunsForTask = 2000;

  static Clock::time_point after(double seconds) {
    return Clock::now() +
           std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(seconds));
  }

  DriverClient driver_;
  Clock::time_point end_;
  Clock::time_point task_end_;
  int runs_left_ = kRunsForTask;
};

}  // namespace nnconform
