#pragma once

#include <cstdlib>

#include <CLI/CLI.hpp>

#include "harness/runner/driver_client.h"

namespace nnconform::cli {

// Null if there is none.
inline const char* driver_in_environment() {
  const char* driver = std::getenv("NNCONFORM_DRIVER");
  return driver != nullptr && *driver != '\0' ? driver : nullptr;
}

// The options that `nnconform run` and the GoogleTest program share.
inline void add_driver_options(CLI::App& app, DriverSettings& settings) {
  app.add_option(
         "--driver", settings.driver,
         "A name, the path of a plug-in, 'backend:MODULE', 'oracle:SPECS' or 'exec:COMMAND'")
      ->default_str(DriverSettings().driver);
  // Not CLI11's envname, by which `fuzz` would overwrite the --driver of `run`.
  if (const char* named = driver_in_environment()) settings.driver = named;
  const auto add_options = [&settings](const std::vector<std::string>& options) {
    for (const std::string& option : options) {
      const size_t equals = option.find('=');
      if (equals == std::string::npos) {
        throw CLI::ValidationError("--driver-option", "'" + option + "' is not KEY=VALUE");
      }
      settings.options[option.substr(0, equals)] = option.substr(equals + 1);
    }
  };
  app.add_option_function<std::vector<std::string>>("--driver-option", add_options,
                                                    "Passed to the driver; may be repeated")
      ->type_name("KEY=VALUE")
      ->allow_extra_args(false);
  app.add_option("--timeout", settings.timeout_seconds, "Seconds allowed for each case")
      ->check(CLI::Range(0.001, 1e6).description(""))
      ->type_name("SECONDS")
      ->capture_default_str();
  app.add_flag("--all-rules", settings.all_rules,
               "Also test the rules and the answers that the standard leaves to the driver");
}

}  // namespace nnconform::cli
