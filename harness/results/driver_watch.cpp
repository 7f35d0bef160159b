#include "harness/results/driver_watch.h"

#include <fstream>
#include <sstream>
#include <vector>

#include "suite/common/split.h"

namespace nnconform {
namespace {

namespace fs = std::filesystem;

// A look costs as much as several small cases.
constexpr std::chrono::milliseconds kTimeBetweenLooks(100);

// These take a process that has just gone for one that has nothing.
std::string proc_text(const fs::path& path) {
  std::ostringstream text;
  text << std::ifstream(path, std::ios::binary).rdbuf();
  return std::move(text).str();
}

std::string proc_link(const fs::path& path) {
  std::error_code ignored;
  return fs::read_symlink(path, ignored);
}

std::vector<fs::path> items_of(const fs::path& folder) {
  std::vector<fs::path> items;
  std::error_code error;
  for (fs::directory_iterator item(folder, error); !error && item != fs::directory_iterator();
       item.increment(error)) {
    items.push_back(item->path());
  }
  return items;
}

void add_descendants(const fs::path& thread, std::vector<fs::path>& processes) {
  std::istringstream children(proc_text(thread / "children"));
  for (std::string child; children >> child;) {
    processes.push_back("/proc/" + child);
    for (const fs::path& each : items_of(processes.back() / "task"))
      add_descendants(each, processes);
  }
}

std::string first_bytes(const fs::path& path) {
  std::string bytes(4, '\0');
  std::error_code ignored;
  if (fs::is_regular_file(path, ignored)) std::ifstream(path).read(bytes.data(), std::ssize(bytes));
  return bytes;
}

bool is_elf(const fs::path& path) { return first_bytes(path) == "\177ELF"; }

// The sockets, named pipes and serial lines that it holds.
std::set<std::string> connections_of(const fs::path& process) {
  std::set<std::string> found;
  for (const fs::path& descriptor : items_of(process / "fd")) {
    const std::string target = proc_link(descriptor);
    std::error_code ignored;
    if (target.starts_with("socket:") || target.starts_with("/dev/tty") ||
        (target.starts_with('/') && fs::is_fifo(target, ignored))) {
      found.insert(target);
    }
  }
  return found;
}

// What a script can import from beside it.
std::vector<fs::path> python_modules_in(const fs::path& folder) {
  std::vector<fs::path> modules;
  for (const fs::path& item : items_of(folder)) {
    std::error_code ignored;
    if (item.extension() == ".py") modules.push_back(item);
    if (fs::is_symlink(item, ignored) || !fs::exists(item / "__init__.py", ignored)) continue;
    for (fs::path& module : python_modules_in(item)) modules.push_back(std::move(module));
  }
  return modules;
}

}  // namespace

void DriverWatch::started(const DriverSettings& settings, const protocol::DriverInfo& driver) {
  build_.is_local = true;
  if (!look(build_.at_start)) {
    build_.is_local = false;
    return;
  }
  for (const std::string& path : driver.files) add(path, build_.at_start);
  // A script that ends in `exec` is in no process any more.
  std::string words = settings.driver.starts_with("exec:") ? settings.driver.substr(5) : "";
  for (char& c : words) c = std::string_view("'\"=;").find(c) == std::string::npos ? c : ' ';
  for (const std::string_view word : split_at(' ', words)) add_named(word, build_.at_start);
  for (const auto& option : settings.options) add_named(option.second, build_.at_start);
}

bool DriverWatch::finished(const Result& result) {
  const std::pair occasion(result.op, result.verdict.status);
  if (looked_after_.contains(occasion) &&
      std::chrono::steady_clock::now() - last_look_ < kTimeBetweenLooks) {
    return false;
  }
  const std::pair before(build_.later.size(), build_.is_local);
  if (look(build_.later)) looked_after_.insert(occasion);
  return before != std::pair(build_.later.size(), build_.is_local);
}

bool DriverWatch::look(FileDigests& files) {
  last_look_ = std::chrono::steady_clock::now();
  std::vector<fs::path> processes;
  add_descendants("/proc/thread-self", processes);
  if (processes.empty()) return false;
  std::set<std::string> connections;
  for (const fs::path& process : processes) {
    add_process(process, files);
    connections.merge(connections_of(process));
  }
  for (const std::string& inherited : connections_of("/proc/self")) connections.erase(inherited);
  // One is the socket on which it gets its requests.
  if (connections.size() > 1) build_.is_local = false;
  return true;
}

void DriverWatch::add_process(const fs::path& process, FileDigests& files) {
  const std::string maps = proc_text(process / "maps");
  // It runs as another user.
  if (maps.empty() && !proc_text(process / "cmdline").empty()) build_.is_local = false;
  for (const std::string_view line : split_at('\n', maps)) {
    const std::string path(line.substr(std::min(line.find('/'), line.size())));
    if (!path.empty() && seen_.insert(path).second && is_elf(path)) add(path, files);
  }
  const std::string command = proc_text(process / "cmdline");
  const fs::path folder = proc_link(process / "cwd");
  for (const std::string_view word : split_at('\0', command)) add_named(folder / word, files);
}

void DriverWatch::add_named(const fs::path& path, FileDigests& files) {
  std::error_code ignored;
  if (!fs::is_regular_file(path, ignored) || !seen_.insert("named " + path.string()).second) return;
  const bool is_code = is_elf(path) || first_bytes(path).starts_with("#!") ||
                       path.extension() == ".py" || path.extension() == ".sh";
  add(path, is_code ? files : build_.data);
  if (path.extension() != ".py") return;
  for (const fs::path& module : python_modules_in(fs::canonical(path, ignored).parent_path())) {
    add(module, files);
  }
}

void DriverWatch::add(const fs::path& path, FileDigests& files) {
  std::error_code ignored;
  const std::string real = fs::canonical(path, ignored);
  if (build_.at_start.contains(real) || files.contains(real)) return;
  if (auto digest = digest_of_file(real)) files.emplace(real, std::move(*digest));
}

}  // namespace nnconform
