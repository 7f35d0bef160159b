#include "cli/import.h"

#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "harness/runner/driver_catalog.h"

namespace nnconform::cli {

void import_specs(const std::vector<std::string>& paths) {
  std::vector<std::string> words = {own_python(), "-m", "nnconform.importer"};
  words.insert(words.end(), paths.begin(), paths.end());
  std::vector<char*> argv;
  argv.reserve(words.size() + 1);
  for (std::string& word : words) argv.push_back(word.data());
  argv.push_back(nullptr);
  execv(argv.front(), argv.data());
  const int cause = errno;
  throw std::system_error(cause, std::generic_category(), "cannot run " + words.front());
}

}  // namespace nnconform::cli
