#include <chrono>
#include <filesystem>
#include <set>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/commands.h"
#include "cli/console.h"
#include "cli/large_tensors.h"
#include "formats/onnx/test_folder.h"
#include "harness/check/given_inputs.h"
#include "harness/check/model_check.h"
#include "harness/claims/requirements.h"
#include "harness/output/rerun.h"
#include "harness/output/run_report.h"
#include "harness/output/text.h"
#include "harness/results/text_budget.h"
#include "harness/runner/process_results.h"
#include "suite/cases/case_paths.h"

namespace nnconform::cli {
namespace {

struct ModelFile {
  std::string path;    // Or a test folder.
  std::string prefix;  // Of its results' names.
};

std::vector<ModelFile> find_models(const std::vector<std::string>& paths) {
  std::vector<ModelFile> models;
  std::set<std::string> prefixes;
  for (const std::string& given : paths) {
    const auto [files, problems] = find_case_files({given}, Purpose::ModelOnly);
    if (!problems.empty()) throw std::runtime_error(problems.front());
    const size_t before = models.size();
    const bool is_folder = std::filesystem::is_directory(given) && data_sets_in(given).empty();
    for (const std::string& path : files) {
      if (is_folder && !is_model_file(path) && !is_test_folder(path)) continue;
      const auto whole = (std::filesystem::absolute(path) / "").lexically_normal().parent_path();
      std::string prefix =
          is_folder ? std::filesystem::path(path).lexically_relative(given) : whole.filename();
      if (!prefixes.insert(prefix).second) prefix = fmt::format("{}#{}", prefix, models.size() + 1);
      models.push_back({path, is_folder || paths.size() > 1 ? prefix + "/" : ""});
    }
    if (models.size() == before)
      throw std::runtime_error(given + ": holds no .onnx or .tflite file");
  }
  return models;
}

class ModelChecks {
 public:
  explicit ModelChecks(const Options& options)
      : options_(options),
        check_(options.check.value()),
        report_(report_settings(options)),
        requirements_(options.required, options.claims),
        record_{.version = NNCONFORM_VERSION,
                .driver = options.driver,
                .selection = options.selection,
                .required = options.required,
                .claims = options.claims},
        console_(
            options,
            [this](const Result& result) { return report_.baseline().is_news(result, record_); }),
        driver_(options.driver) {}

  int run() {
    const std::vector<ModelFile> models = find_models(options_.selection.paths);
    record_.add_processor(local_processor_features());
    record_.run.driver = driver_.start_or_explain();
    console_.started(record_.run.driver);
    for (const ModelFile& file : models) {
      try {
        check_file(file, models.size() == 1);
      } catch (const FormatError& error) {
        const std::string text = error.what();
        add_error(file.path,
                  text.starts_with(file.path + ": ") ? text.substr(file.path.size() + 2) : text);
      }
    }
    for (const auto& [name, extent] : check_.extents) {
      if (record_.run.errors.empty() && !extent_names_.contains(name))
        add_error("--dim " + name, "no model has such an extent");
    }
    for (Result& result : finish_process(driver_)) publish(std::move(result), "");
    report_.group_by_cause(record_, console_.has_shown_all_failures());
    return report_.finish(record_);
  }

 private:
  void check_file(const ModelFile& file, bool is_alone) {
    const bool has_data = is_test_folder(file.path);
    CheckedModel model =
        load_checked_model(has_data ? model_file_in(file.path).string() : file.path, check_.extents,
                           options_.selection.suite.precision);
    note_extents(model, is_alone);
    const std::vector<std::string> given =
        has_data && check_.inputs.empty() ? std::vector{file.path} : check_.inputs;
    console_.say(file.path);
    for (const std::string& note : model.notes()) console_.say("  note: " + note);
    const std::string rerun = recheck_command(report_.settings().invocation, options_.selection,
                                              file.path, check_.inputs, check_.extents);
    bool has_verdict = false;
    const CheckPlan plan{
        .inputs = {read_given_inputs(model, given), check_.extents, options_.selection.suite.seed},
        .seconds = options_.shrink_seconds,
        .wants_reproducers = options_.shrink,
        .jobs = options_.jobs,
        .progress =
            [&](std::string_view task, size_t done, size_t total) {
              console_.show_progress(total == 0 ? std::string(task)
                                                : fmt::format("{}: {} of {}", task, done, total));
            },
        .announce_input = [&](const std::string& line) { console_.say("  input " + line); },
        .is_claimed =
            [&](Result node) {
              node.name.insert(0, file.prefix);
              return !options_.claims.is_given() || requirements_.of_file().contain(node, record_);
            },
        .publish =
            [&](Result result) {
              has_verdict = has_verdict || result.verdict.status != Status::Unsupported;
              // The other models' verdicts must not make up for this one's.
              if (result.name == kWholeModel && !has_verdict && !is_alone && !result.waived()) {
                result.verdict.status = Status::Fail;
                result.verdict.failure = {FailureKind::Required};
              }
              result.name.insert(0, file.prefix);
              for (std::string& name : result.place.after) name.insert(0, file.prefix);
              for (std::string& name : result.place.nodes) name.insert(0, file.prefix);
              result.origin = result.path = file.path;
              publish(std::move(result), rerun);
            }};
    CheckFindings findings = check_model(model, driver_, plan);
    console_.erase_progress();
    for (Group& group : findings.reproducers) {
      for (std::string& name : group.members) name.insert(0, file.prefix);
    }
    report_.add_groups(std::move(findings.reproducers), &record_);
    for (const std::string& line : findings.answer) console_.say(line);
  }

  void note_extents(const CheckedModel& model, bool is_alone) {
    const std::vector<std::string> names = extent_names(model);
    extent_names_.insert(names.begin(), names.end());
    for (const auto& [name, extent] : check_.extents) {
      if (!is_alone || extent_names_.contains(name)) continue;
      throw FormatError(
          fmt::format("--dim {}: the model's open extents are: {}", name,
                      names.empty() ? "none" : fmt::to_string(fmt::join(names, ", "))));
    }
  }

  void publish(Result result, const std::string& rerun) {
    result.batch = record_.run.results.size();
    result.rerun = rerun;
    const auto now = std::chrono::steady_clock::now();
    result.microseconds = (now - std::exchange(last_result_, now)) / std::chrono::microseconds(1);
    settle(result, requirements_, record_, report_.settings().invocation);
    if (!is_failure(result.verdict.status)) result.rerun.clear();
    budget_.trim(result);
    console_.finished(result);
    record_.run.results.push_back(std::move(result));
  }

  void add_error(const std::string& origin, const std::string& cause) {
    record_.run.errors.push_back(origin + ": " + cause);
    console_.unreadable(origin, cause);
  }

  const Options& options_;
  const CheckOptions& check_;
  RunReport report_;
  const Requirements requirements_;
  RunRecord record_;
  Console console_;
  DriverClient driver_;
  TextBudget budget_;
  std::set<std::string> extent_names_;
  std::chrono::steady_clock::time_point last_result_ = std::chrono::steady_clock::now();
};

}  // namespace

int check(const Options& options) {
  tune_memory_for_large_tensors();
  return ModelChecks(options).run();
}

}  // namespace nnconform::cli
