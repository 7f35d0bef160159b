#pragma once

#include <chrono>
#include <filesystem>
#include <set>
#include <string>

#include "harness/results/driver_build.h"
#include "harness/runner/driver_client.h"

namespace nnconform {

// Finds in /proc what a driver is made of. Each call is about the processes that the calling thread
// has started, and all that these have started.
class DriverWatch {
 public:
  explicit DriverWatch(DriverBuild& build) : build_(build) {}

  void started(const DriverSettings& settings, const protocol::DriverInfo& driver);
  // Looks again now and then. True if there is something new.
  bool finished(const Result& result);

 private:
  // False if no process is there.
  bool look(FileDigests& files);
  void add_process(const std::filesystem::path& process, FileDigests& files);
  void add_named(const std::filesystem::path& path, FileDigests& files);
  void add(const std::filesystem::path& path, FileDigests& files);

  DriverBuild& build_;
  std::set<std::string> seen_;                             // Paths, as they were met.
  std::set<std::pair<std::string, Status>> looked_after_;  // By operation.
  std::chrono::steady_clock::time_point last_look_;
};

}  // namespace nnconform
