#include <map>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/commands.h"
#include "formats/json/json_view.h"
#include "formats/onnx/test_folder.h"
#include "formats/text.h"
#include "harness/model_files/model_file.h"
#include "harness/output/report_file.h"
#include "harness/output/text.h"
#include "suite/cases/case_paths.h"
#include "suite/cases/model_diagnostics.h"
#include "validator/general_rules.h"
#include "validator/validator.h"

namespace nnconform::cli {
namespace {

Json to_json(const Diagnostic& diagnostic) {
  return {{"severity", to_string(diagnostic.severity)},
          {"rule", diagnostic.rule},
          {"message", diagnostic.message}};
}

void print_line(const std::string& origin, const std::string& text) {
  fmt::print("{}\n", printable(origin + ": " + text));
}

void print_unchecked(const std::string& path, const std::vector<UncheckedNode>& unchecked,
                     bool verbose) {
  constexpr size_t kNamesShown = 3;
  std::map<std::string, std::vector<std::string>> nodes;  // By reason.
  for (const UncheckedNode& each : unchecked) nodes[each.reason].push_back(in_quotes(each.node));
  for (auto& [reason, names] : nodes) {
    const size_t count = names.size();
    if (!verbose && count > kNamesShown) {
      names.resize(kNamesShown);
      names.emplace_back("...");
    }
    print_line(path, fmt::format("note: {} node(s) unchecked, since {}: {}", count, reason,
                                 fmt::join(names, ", ")));
  }
}

class Validations {
 public:
  explicit Validations(const Options& options) : options_(options), report_(options.json) {}

  void add(const Case& test) {
    if (!test.unsupported.empty()) return print_line(test.origin, "note: " + test.unsupported);
    const Validation validation = nnconform::validate(test.model);
    Json json = {
        {"name", test.name}, {"valid", validation.valid()}, {"diagnostics", Json::array()}};
    if (validation.valid()) json["feature_level"] = validation.feature_level;
    for (const Diagnostic& diagnostic : validation.diagnostics) {
      print_line(test.origin, to_string(diagnostic));
      json["diagnostics"].push_back(to_json(diagnostic));
    }
    if (options_.verbose && validation.valid()) {
      print_line(test.origin, fmt::format("valid at feature level {}", validation.feature_level));
    }
    record(std::move(json));
  }

  // False if it cannot be read.
  bool add_model(std::string path) {
    try {
      if (is_test_folder(path)) path = model_file_in(path).string();
      if (!is_selected_name(options_.selection, path)) return true;
      NamedModel read = read_model_file(path);
      if (!uses_selected_op(options_.selection, read.model)) return true;
      const std::vector<std::string> notes = read.notes;
      add(path, diagnose_model(std::move(read)), notes);
    } catch (const InvalidModelFile& error) {
      add(path, {{{GeneralRuleId("model.file").broken(cause_of(path, error))}}}, {});
    } catch (const FormatError& error) {
      print_error(path, printable(cause_of(path, error)));
      return false;
    }
    return true;
  }

  bool is_empty() const { return valid_ + invalid_ == 0; }

  int finish() {
    fmt::print("{} valid, {} invalid{}\n", valid_, invalid_,
               unchecked_ > 0 ? fmt::format("; {} node(s) unchecked", unchecked_) : "");
    if (report_.wanted()) {
      report_.write(dump_json({{"format", kReportFormat}, {"results", std::move(results_)}}, 1));
    }
    return invalid_ > 0 ? kSomethingFailed : kAllIsWell;
  }

 private:
  // The reader's errors start with the path.
  static std::string cause_of(const std::string& path, const FormatError& error) {
    const std::string text = error.what();
    return text.starts_with(path + ": ") ? text.substr(path.size() + 2) : text;
  }

  void add(const std::string& path, const ModelDiagnostics& diagnostics,
           const std::vector<std::string>& notes) {
    Json json = {{"name", path}, {"valid", true}, {"notes", notes}};
    json["diagnostics"] = json["unchecked"] = Json::array();
    for (const auto& [diagnostic, node, op, tensors] : diagnostics.found) {
      print_line(path, to_string(diagnostic));
      for (const std::string& line : tensors) fmt::print("  {}\n", printable(line));
      Json& entry = json["diagnostics"].emplace_back(to_json(diagnostic));
      if (!op.empty()) entry.update({{"node", node}, {"op", op}, {"tensors", tensors}});
      if (diagnostic.severity == Severity::Error) json["valid"] = false;
    }
    for (const std::string& note : notes) print_line(path, "note: " + note);
    print_unchecked(path, diagnostics.unchecked, options_.verbose);
    for (const auto& [node, op, domain, reason] : diagnostics.unchecked) {
      json["unchecked"].push_back(
          {{"node", node}, {"op", op}, {"domain", domain}, {"reason", reason}});
    }
    unchecked_ += diagnostics.unchecked.size();
    if (options_.verbose && json["valid"] == true) print_line(path, "valid");
    record(std::move(json));
  }

  void record(Json result) {
    ++(result["valid"] == true ? valid_ : invalid_);
    if (report_.wanted()) results_.push_back(std::move(result));
  }

  const Options& options_;
  const ReportFile report_;
  Json results_ = Json::array();
  size_t valid_ = 0;
  size_t invalid_ = 0;
  size_t unchecked_ = 0;
};

}  // namespace

int validate(const Options& options) {
  Validations validations(options);
  Selection cases = options.selection;
  cases.purpose = Purpose::ModelOnly;
  check_op_names(cases);
  const auto [files, problems] = find_case_files(std::exchange(cases.paths, {}), cases.purpose);
  if (!problems.empty()) throw std::runtime_error(problems.front());
  int status = kAllIsWell;
  for (const std::string& path : files) {
    if (!is_model_file(path) && !is_test_folder(path)) {
      cases.paths.push_back(path);
    } else if (!cases.filter_is_glob) {
      throw std::runtime_error(path + ": is a model and no case, so --filter takes only a glob");
    } else if (!validations.add_model(path)) {
      status = kCannotWork;
    }
  }
  const bool selected = !validations.is_empty();
  if (!cases.paths.empty()) {
    const auto add = [&](const Case& test) { validations.add(test); };
    status = std::max(status, for_each_case(cases, add, selected));
  } else if (!selected && status == kAllIsWell) {
    status = nothing_selected();
  }
  return std::max(status, validations.finish());
}

}  // namespace nnconform::cli
