#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "formats/case_json.h"
#include "model/case.h"
#include "suite/cases/computed_plan.h"
#include "suite/cases/subsets.h"

namespace nnconform {

// A few cases that have not been read or made yet, so that any thread can do that work.
struct Batch {
  std::string origin;                       // "file:line"
  std::string path;                         // Of the case file, if there is one.
  std::function<std::vector<Case>()> load;  // Throws FormatError.
  // In the built-in suite, the name of the case that it is for. Any others are its variations.
  std::string name;
};

class CaseSource {
 public:
  virtual ~CaseSource() = default;
  virtual std::optional<Batch> next() = 0;

  // Tells one suite from another, whatever is selected from it. Of files, it covers what has been
  // read so far.
  virtual std::string digest() const { return ""; }
  // Whether a batch had a selected case for another shard. If so, having none here is no mistake.
  virtual bool left_to_other_shards() const { return false; }
};

// What is known of some cases of the built-in suite before they are drawn.
struct CaseSketch {
  const OpTable& table;
  std::string_view name;                      // Empty for any case of the operation.
  const TypeRow* row = nullptr;               // If it is known.
  bool relaxed = false;                       // With that row.
  bool is_refused = false;                    // It is known to be a case that a driver must refuse.
  int version = 0;                            // That its model states, if it is known.
  std::span<const OpTable* const> graph_ops;  // Some of the operations in its graph.
};

// Chooses cases by what they hold. Any thread may ask it.
class CaseFilter {
 public:
  virtual ~CaseFilter() = default;
  virtual bool takes(const Case& test) const = 0;
  // False only if it takes no such case, which then need not be drawn.
  virtual bool may_take(const CaseSketch& sketch) const = 0;
};

// Which cases a command is about.
struct Selection {
  std::vector<std::string> paths;  // The built-in suite if there is none.
  std::vector<std::string> ops;    // In upper case. Any if there is none.
  std::string filter;              // A glob on the name. Any if it is empty.
  bool filter_is_glob = true;      // Otherwise it has terms, and one of `filters` stands for it.
  std::vector<std::shared_ptr<const CaseFilter>> filters;
  bool variations = false;  // The built-in suite always has them.
  SuiteOptions suite;
  bool quick = false;
  Purpose purpose = Purpose::Run;
  std::optional<int> feature_level;  // Only the cases that this level requires.
  std::optional<Shard> shard;
  int planners = 1;  // How many operations may have their cases planned at once.
  // Cases that need not be made, since their results are known.
  std::function<bool(const std::string& name)> is_finished;
};

// Whether `--quick` takes the case, whether or not the selection is quick.
bool is_in_quick_part(const Selection& selection, const std::string& name);
bool is_selected_name(const Selection& selection, const std::string& name);
bool passes_filters(const Selection& selection, const Case& test);
bool may_pass_filters(const Selection& selection, const CaseSketch& sketch);
// False if the cases come from a pipe.
bool can_be_read_twice(const Selection& selection);
bool uses_selected_op(const Selection& selection, const Model& model);

// These two throw std::runtime_error for a name that no spec has.
void check_op_names(const Selection& selection);
std::vector<const OpTable*> selected_ops(const Selection& selection);

// Its batches hold the selected cases only, sorted by name, and are as many in every shard. Throws
// std::runtime_error for a bad path or op name.
std::unique_ptr<CaseSource> open_cases(const Selection& selection);

}  // namespace nnconform
