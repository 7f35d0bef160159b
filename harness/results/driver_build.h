#pragma once

#include <map>
#include <optional>
#include <string>

// Tells whether two runs were of one build of a driver.
namespace nnconform {

// By path.
using FileDigests = std::map<std::string, std::string>;

struct DriverBuild {
  FileDigests at_start;   // Its programs, libraries and scripts, once it had answered `hello`.
  FileDigests later;      // Those that it was seen to load during the cases.
  FileDigests data;       // The other files that its command or its options name.
  bool is_local = false;  // It was seen, and never with a connection to a program that was not.
};

// Nothing if it cannot be read.
std::optional<std::string> digest_of_file(const std::string& path);

// A file that shows two shards to be of different builds. Their machines' C libraries may differ.
std::optional<std::string> difference_of_shards(const DriverBuild& a, const DriverBuild& b);
// A file that shows the driver that is running to be another build than that of saved results.
std::optional<std::string> change_since(const DriverBuild& saved, const DriverBuild& running);
// Why a driver in which `change_since` finds nothing may still have changed.
std::optional<std::string> doubt_about(const DriverBuild& saved, const DriverBuild& running);

}  // namespace nnconform
