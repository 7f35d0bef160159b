#include <charconv>
#include <memory>

#include "cli/driver_options.h"
#include "cli/options/declarations.h"

namespace nnconform::cli {

Command declare_check(CLI::App& app, Options& options) {
  CLI::App& command = add_command(
      app, options, "check", "Tell a driver's bugs on a model from its rounding, and find the node",
      {"model.onnx --driver onnxruntime",
       "model.onnx --driver openvino --input x=x.npy --out failures",
       "models/ --driver onnxruntime --baseline models.txt --junit models.xml"});
  const auto given = std::make_shared<CheckOptions>();
  command
      .add_option("MODEL", options.selection.paths, "A .onnx or .tflite file, or a folder of them")
      ->required();
  command
      .add_option("--input", given->inputs,
                  "An input's value, a .npz file or a test folder; may be repeated")
      ->type_name("NAME=FILE.npy")
      ->allow_extra_args(false);
  const auto set_extents = [given](const std::vector<std::string>& settings) {
    for (const std::string& setting : settings) {
      const size_t equals = setting.rfind('=');
      const char* const end = setting.data() + setting.size();
      int64_t extent = -1;
      if (equals == std::string::npos ||
          std::from_chars(&setting[equals + 1], end, extent).ptr != end || extent < 0) {
        throw CLI::ValidationError("--dim", "'" + setting + "' is not NAME=N");
      }
      given->extents[setting.substr(0, equals)] = extent;
    }
  };
  command
      .add_option_function<std::vector<std::string>>(
          "--dim", set_extents, "An open extent, by its name or as INPUT.AXIS; may be repeated")
      ->type_name("NAME=N")
      ->allow_extra_args(false);
  command
      .add_option("--seed", options.selection.suite.seed, "Draw the other inputs from another seed")
      ->type_name("N");
  add_driver_options(command, options.driver);
  command.remove_option(command.get_option("--all-rules"));
  command.get_option("--timeout")
      ->description("Seconds allowed for each run of the model, or of a part")
      ->default_str(std::to_string(static_cast<int>(kSecondsForModel)));
  add_jobs(command, options);
  command.get_option("--jobs")->description(
      "Threads that judge the driver's answers; one a core by default");
  add_precision(command, options.selection);
  add_shrinking(command, options);
  command.get_option("--out")->default_str("");
  add_gate(command, options);
  add_results(command, options);
  add_reports(command, options);
  return {&command, [&options, &command, given] {
            if (command.count("--timeout") == 0) options.driver.timeout_seconds = kSecondsForModel;
            options.driver_by_default =
                command.count("--driver") == 0 && driver_in_environment() == nullptr;
            options.shrink = command.count("--out") > 0;
            options.check = *given;
            return check(options);
          }};
}

}  // namespace nnconform::cli
