#include "suite/cases/case_source.h"

#include <fnmatch.h>

#include <algorithm>
#include <atomic>
#include <deque>
#include <fstream>
#include <future>
#include <iostream>
#include <set>

#include <fmt/core.h>

#include "formats/case_file.h"
#include "formats/json/text_input.h"
#include "formats/mapped_file.h"
#include "formats/text.h"
#include "suite/bounds/given_data.h"
#include "suite/bounds/precision.h"
#include "suite/cases/case_paths.h"
#include "suite/cases/digest.h"
#include "suite/cases/nnapi_levels.h"
#include "suite/cases/onnx_folders.h"
#include "suite/cases/op_plan.h"
#include "suite/cases/quick.h"
#include "suite/cases/undrawable.h"
#include "suite/cases/unnamed.h"
#include "suite/common/spec_lines.h"
#include "suite/variations/variations.h"
#include "validator/registry.h"
#include "validator/validator.h"

namespace nnconform {
namespace {

bool is_selected_op(const Selection& selection, std::string_view op) {
  return selection.ops.empty() || std::ranges::count(selection.ops, canonical_name(op)) > 0;
}

bool is_of_selected_op(const Selection& selection, const Case& test) {
  return test.op.empty() ? uses_selected_op(selection, test.model)
                         : is_selected_op(selection, test.op);
}

// Those that the selection's op set and --op allow.
std::vector<const OpTable*> named_ops(const Selection& selection) {
  check_op_names(selection);
  std::vector<const OpTable*> ops = ops_of(*selection.suite.op_set);
  std::erase_if(ops, [&](const OpTable* table) {
    return !is_selected_op(selection, table->name) ||
           versions_to_test(*table, selection.suite).empty();
  });
  return ops;
}

bool filters_rule_out(const Selection& selection, const OpTable& table) {
  return !may_pass_filters(selection, {.table = table, .version = selection.suite.version});
}

class SelectingSource : public CaseSource {
 public:
  explicit SelectingSource(Selection selection) : selection_(std::move(selection)) {}

  bool left_to_other_shards() const override { return left_to_others_; }

 protected:
  const Selection& selection() const { return selection_; }

  bool is_selected_name(const std::string& name) const {
    return nnconform::is_selected_name(selection_, name);
  }

  bool may_be_selected(const CaseSketch& sketch) const {
    return is_selected_name(std::string(sketch.name)) && may_pass_filters(selection_, sketch);
  }

  // One case of another shard is still made, to learn that the selection is not empty.
  bool is_worth_making(const std::string& name) const {
    if (selection_.is_finished && selection_.is_finished(name)) return false;
    return is_selected_name(name) && (is_in_shard(name) || !left_to_others_);
  }

  std::vector<Case> filtered(Case base, std::vector<Case> cases = {}) {
    cases.push_back(std::move(base));
    std::erase_if(cases, [&](const Case& test) { return !keeps(test); });
    for (Case& test : cases) lower_precision(test, selection_.suite.precision);
    std::sort(cases.begin(), cases.end(),
              [](const Case& a, const Case& b) { return a.name < b.name; });
    return cases;
  }

 private:
  bool is_in_shard(const std::string& name) const {
    return !selection_.shard || selection_.shard->holds(name);
  }

  bool keeps(const Case& test) {
    if (!is_selected_name(test.name)) return false;
    if (selection_.feature_level) {
      const int level = requiring_level(test, validate(test.model));
      if (level == 0 || level > *selection_.feature_level) return false;
    }
    if (!passes_filters(selection_, test)) return false;
    if (is_in_shard(test.name)) return true;
    left_to_others_ = true;
    return false;
  }

  Selection selection_;
  std::atomic<bool> left_to_others_ = false;
};

class BuiltInSuite : public SelectingSource {
 public:
  explicit BuiltInSuite(const Selection& selection)
      : SelectingSource(selection), ops_(named_ops(selection)) {
    const OpSet& set = *selection.suite.op_set;
    if (selection.feature_level && set.type_level == nullptr) {
      throw std::runtime_error(fmt::format(
          "{} has no feature levels; `--opset {}:N` keeps to one version", set.title, set.name));
    }
  }

  std::string digest() const override { return digest_of_specs(ops_); }

  std::optional<Batch> next() override {
    for (plan_ahead(); batches_.empty() && !plans_.empty(); plan_ahead()) {
      std::future<OpPlan> plan = std::move(plans_.front());
      plans_.pop_front();
      add_batches(plan.get());
    }
    if (batches_.empty()) return std::nullopt;
    Batch batch = std::move(batches_.front());
    batches_.pop_front();
    return batch;
  }

 private:
  // A case's name starts with its operation's, and planning an operation's cases is slow.
  bool can_skip_planning(const OpTable& table) const {
    if (filters_rule_out(selection(), table)) return true;
    const std::string filter = selection().filter_is_glob ? selection().filter : "";
    const std::string start = filter.substr(0, filter.find_first_of("*?[\\"));
    const std::string op = lower_case(table.name);
    return !start.starts_with(op) && !op.starts_with(start);
  }

  // Every job waits for the next plan, so several are worked on.
  void plan_ahead() {
    const size_t planners = selection().planners;
    const auto when = planners > 1 ? std::launch::async : std::launch::deferred;
    for (; plans_.size() < planners && !remaining_.empty(); remaining_ = remaining_.subspan(1)) {
      const OpTable* table = remaining_.front();
      if (can_skip_planning(*table)) continue;
      plans_.push_back(std::async(when, [this, table] {
        OpPlan plan(*table, selection().suite);
        if (selection().quick) choose_quick_cases(plan);
        return plan;
      }));
    }
  }

  void add_batches(OpPlan plan) {
    const OpTable& table = plan.table;
    for (const auto& suite : plan.suites) add_examples(suite);
    add_computed(sampling_of(table), std::move(plan.computed));
    add_usage(table, std::move(plan.usage));
    add_graphs(plan.graphs);
    for (const auto& suite : plan.suites) add_negatives(suite);
  }

  void add_examples(const std::shared_ptr<const OpSuite>& suite) {
    for (const Case& example : suite->examples()) {
      batches_.push_back(
          {example.origin, "",
           [this, suite, &example] {
             const auto wanted = [&](const std::string& name) {
               return is_worth_making(name) && may_be_selected({suite->table(), name});
             };
             return filtered(example, suite->variations(example, wanted));
           },
           example.name});
    }
  }

  void add_computed(const Sampling& sampling, std::vector<PlannedCase> plans) {
    bool is_first = true;
    for (PlannedCase& plan : plans) {
      const OpTable& table = *sampling.table;
      if (!may_be_selected({table, plan.name, &table.rows[plan.recipe.row], plan.recipe.relaxed}))
        continue;
      std::string name = plan.name;
      batches_.push_back(
          {spec_line(*sampling.table), "",
           [this, is_first, plan = std::move(plan)]() mutable { return computed(plan, is_first); },
           std::move(name)});
      is_first = false;
    }
  }

  void add_graphs(const std::vector<PlannedGraph>& plans) {
    for (const PlannedGraph& plan : plans) {
      const OpTable& subject = *plan.ops[plan.pattern->subject];
      if (!may_be_selected({.table = subject, .name = plan.name, .graph_ops = plan.ops})) continue;
      batches_.push_back({std::string(plan.pattern->origin), "",
                          [this, plan] {
                            auto built = is_worth_making(plan.name) ? realize(plan) : std::nullopt;
                            return built ? filtered(std::move(built->test)) : std::vector<Case>();
                          },
                          plan.name});
    }
  }

  void add_usage(const OpTable& table, std::vector<UsageCase> plans) {
    for (UsageCase& plan : plans) {
      if (!may_be_selected({table, plan.name, &table.rows[plan.row]})) continue;
      std::string name = plan.name;
      batches_.push_back({spec_line(table), "",
                          [this, plan = std::move(plan)] {
                            auto test = is_worth_making(plan.name) ? plan.make() : std::nullopt;
                            return test ? filtered(std::move(*test)) : std::vector<Case>();
                          },
                          std::move(name)});
    }
  }

  void add_negatives(const std::shared_ptr<const OpSuite>& suite) {
    for (const Check* check : suite->checks()) {
      const CaseSketch refused{.table = suite->table(), .is_refused = true};
      if (check->severity != Severity::Warning && !may_pass_filters(selection(), refused)) continue;
      batches_.push_back({spec_line(suite->table(), check->id), "",
                          [this, suite, check] {
                            return is_worth_making(suite->negative_name(*check))
                                       ? filtered(suite->negative(*check))
                                       : std::vector<Case>();
                          },
                          suite->negative_name(*check)});
      batches_.push_back({spec_line(suite->table(), check->id), "",
                          [this, suite, check] {
                            auto test = is_worth_making(suite->other_side_name(*check))
                                            ? suite->other_side(*check)
                                            : std::nullopt;
                            return test ? filtered(std::move(*test)) : std::vector<Case>();
                          },
                          suite->other_side_name(*check)});
    }
  }

  // An op need not allow each planned case, but its first batch fails if it allows none.
  std::vector<Case> computed(PlannedCase& plan, bool is_first) {
    if (!is_worth_making(plan.name)) return {};
    if (auto test = realize(plan)) return filtered(std::move(*test));
    const auto cause = is_first ? why_undrawable(*plan.recipe.sampling) : std::nullopt;
    if (cause) throw FormatError(*cause);
    return {};
  }

  std::vector<const OpTable*> ops_;
  std::span<const OpTable* const> remaining_ = ops_;
  std::deque<std::future<OpPlan>> plans_;
  std::deque<Batch> batches_;
};

class CaseFiles : public SelectingSource {
 public:
  explicit CaseFiles(const Selection& selection) : SelectingSource(selection) {
    check_op_names(selection);
    const auto [files, problems] = find_case_files(selection.paths);
    if (!problems.empty()) throw std::runtime_error(problems.front());
    paths_.assign(files.begin(), files.end());
    std::vector<std::string> folders;
    std::ranges::copy_if(files, std::back_inserter(folders), is_test_folder);
    data_sets_ = name_data_sets(folders);
  }

  std::optional<Batch> next() override {
    for (; !paths_.empty(); close()) {
      try {
        const bool is_folder = data_sets_.contains(paths_.front());
        if (auto batch = is_folder ? next_in_folder() : next_in_file()) return batch;
      } catch (const FormatError& error) {
        Batch broken{file_ && file_->line() > 0 ? origin(file_->line()) : shown_path(), "",
                     [error]() -> std::vector<Case> { throw error; }};
        close();
        return broken;
      }
    }
    return std::nullopt;
  }

  std::string digest() const override { return digest_.text(); }

 private:
  std::string shown_path() const { return paths_.front() == "-" ? "<stdin>" : paths_.front(); }
  std::string origin(int64_t line) const { return fmt::format("{}:{}", shown_path(), line); }

  std::optional<Batch> next_in_file() {
    const std::string& path = paths_.front();
    std::istream& stream = path == "-" ? std::cin : stream_;
    const bool first = !file_;
    if (first) {
      if (is_android_spec(path)) {
        throw FormatError("a spec is a program; `import` runs it, and makes cases of it");
      }
      if (is_tflite_file(path)) throw FormatError("a model is no case; use `validate` or `check`");
      if (is_model_file(path)) {
        throw FormatError("a model is no case; give a folder that holds it beside test_data_set_0");
      }
      if (path != "-") stream_.open(path, std::ios::binary);
      if (!stream) throw FormatError(std::generic_category().message(errno));
      file_.emplace(stream, layout_of(path));
    }
    auto found = file_->next();
    if (stream.bad()) throw FormatError("reading failed");
    if (!found && first) throw FormatError("holds no case");
    if (!found) return std::nullopt;
    digest_.add(found->text);
    const std::string place = origin(found->line);
    const auto folder = folder_of(path);
    if (folder) add_to_digest(npy_files_of(found->text, *folder));
    return Batch{place, path, [this, place, folder, text = std::move(found->text)] {
                   return load(text, folder, place);
                 }};
  }

  std::optional<Batch> next_in_folder() {
    const std::string& folder = paths_.front();
    const std::vector<OnnxDataSet>& data_sets = data_sets_.at(folder);
    if (data_sets_taken_ == data_sets.size()) return std::nullopt;
    if (data_sets_taken_ == 0) add_to_digest(files_read_for(folder));
    const OnnxDataSet& data_set = data_sets[data_sets_taken_++];
    digest_.add(data_set.name);
    const std::string place = data_sets.size() == 1 ? folder : data_set.path.string();
    return Batch{place, folder, [this, place, &data_set] { return load(data_set, place); }};
  }

  // Each is read once, however many cases share it. Its case reports one that cannot be read.
  void add_to_digest(const std::vector<std::filesystem::path>& files) {
    for (const std::filesystem::path& file : files) {
      try {
        if (digested_.insert(file).second) digest_.add(as_text(MappedFile(file).bytes()));
      } catch (const FormatError&) {
        digest_.add("unreadable");
      }
    }
  }

  std::vector<Case> load(const OnnxDataSet& data_set, const std::string& place) {
    if (!selection().variations && !is_worth_making(data_set.name)) return {};
    auto test = read_onnx_case(
        data_set, [this](const Case& unbound) { return is_of_selected_op(selection(), unbound); });
    return test ? with_variations(std::move(*test), place) : std::vector<Case>();
  }

  std::vector<Case> load(const std::string& text,
                         const std::optional<std::filesystem::path>& folder,
                         const std::string& place) {
    Case test = parse_case(text, selection().purpose, folder);
    if (!is_of_selected_op(selection(), test)) return {};
    if (selection().purpose == Purpose::Run) fill_in_expected_values(test);
    return with_variations(std::move(test), place);
  }

  std::vector<Case> with_variations(Case test, const std::string& place) {
    test.origin = place;
    std::vector<Case> varied = selection().variations && test.unsupported.empty()
                                   ? variations_with_bounds(test)
                                   : std::vector<Case>();
    return filtered(std::move(test), std::move(varied));
  }

  void close() {
    file_.reset();
    data_sets_taken_ = 0;
    stream_ = {};
    paths_.pop_front();
  }

  Digest digest_;
  std::set<std::filesystem::path> digested_;
  std::deque<std::string> paths_;
  std::ifstream stream_;
  std::optional<CaseFile> file_;
  std::map<std::string, std::vector<OnnxDataSet>> data_sets_;  // By test folder.
  size_t data_sets_taken_ = 0;
};

}  // namespace

// Case files may hold any op set.
void check_op_names(const Selection& selection) {
  const OpSet* set = selection.paths.empty() ? selection.suite.op_set : nullptr;
  for (const std::string& op : selection.ops) {
    const OpTable* table = find_op_named(op, set);
    if (table != nullptr && (set == nullptr || !versions_to_test(*table, selection.suite).empty()))
      continue;
    if (table != nullptr) {
      throw std::runtime_error(
          fmt::format("{} has no {}", selection.suite.op_set_text(), table->name));
    }
    const OpTable* other = find_op_named(op);
    throw std::runtime_error(
        other != nullptr
            ? fmt::format("{} is an operation of {}; add `--opset {}`", other->name,
                          other->op_set->title, other->op_set->name)
            : fmt::format("there is no operation '{}'; `nnconform list --ops` names them", op));
  }
}

bool is_in_quick_part(const Selection& selection, const std::string& name) {
  return selection.paths.empty() ? is_quick(name, selection.suite) : is_in_quick_tenth(name);
}

bool is_selected_name(const Selection& selection, const std::string& name) {
  if (selection.quick && !is_in_quick_part(selection, name)) return false;
  const auto matches = [&](const char* text) {
    return fnmatch(selection.filter.c_str(), text, 0) == 0;
  };
  return selection.filter.empty() || !selection.filter_is_glob || matches(name.c_str()) ||
         (name[0] == 0 && matches(kUnnamed));
}

bool passes_filters(const Selection& selection, const Case& test) {
  return std::ranges::all_of(selection.filters,
                             [&](const auto& filter) { return filter->takes(test); });
}

bool may_pass_filters(const Selection& selection, const CaseSketch& sketch) {
  return std::ranges::all_of(selection.filters,
                             [&](const auto& filter) { return filter->may_take(sketch); });
}

bool can_be_read_twice(const Selection& selection) {
  return std::ranges::all_of(selection.paths, [](const std::string& path) {
    return path != "-" && !path.starts_with("/dev/std") && !std::filesystem::is_other(path);
  });
}

bool uses_selected_op(const Selection& selection, const Model& model) {
  return selection.ops.empty() || std::ranges::any_of(model.graphs, [&](const Graph& graph) {
           return std::ranges::any_of(graph.operations, [&](const Operation& each) {
             return is_selected_op(selection, each.op);
           });
         });
}

std::vector<const OpTable*> selected_ops(const Selection& selection) {
  std::vector<const OpTable*> ops = named_ops(selection);
  // In a file, a case's name says nothing of its operation.
  if (selection.paths.empty())
    std::erase_if(ops, [&](const OpTable* table) { return filters_rule_out(selection, *table); });
  return ops;
}

std::unique_ptr<CaseSource> open_cases(const Selection& selection) {
  if (selection.paths.empty()) return std::make_unique<BuiltInSuite>(selection);
  return std::make_unique<CaseFiles>(selection);
}

}  // namespace nnconform
