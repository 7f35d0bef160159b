#include "cli/commands.h"

#include "cli/op_packs.h"

namespace nnconform::cli {

ReportSettings report_settings(const Options& options) {
  return {.files = output_paths(options),
          .gate = {.baseline = options.baseline,
                   .update = options.update_baseline,
                   .strict = options.strict,
                   .verbose = options.verbose,
                   .driver_by_default = options.driver_by_default,
                   .is_built_in = options.selection.paths.empty(),
                   .has_live_driver = options.result_files.empty()},
          .invocation = {options.program, op_pack_arguments(), options.driver},
          .reproducers = options.shrink ? std::optional(options.out) : std::nullopt,
          .is_fuzzed = options.fuzz.has_value()};
}

OutputPaths output_paths(const Options& options) {
  return {options.json, options.junit, options.html, options.markdown};
}

int for_each_case(const Selection& selection, const std::function<void(const Case&)>& visit,
                  bool may_be_none) {
  const auto cases = open_cases(selection);
  bool any = may_be_none;
  int status = kAllIsWell;
  while (const auto batch = cases->next()) {
    try {
      for (const Case& test : batch->load()) {
        any = true;
        visit(test);
      }
    } catch (const FormatError& error) {
      print_error(batch->origin, error.what());
      status = kCannotWork;
    }
  }
  return any || cases->left_to_other_shards() || status != kAllIsWell ? status : nothing_selected();
}

}  // namespace nnconform::cli
