#pragma once

#include <array>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "harness/report/document.h"

// Compares engines by operation and type. It counts cases, and takes no notice of baselines.
namespace nnconform::reports {

// One run's cases. A crash or a timeout counts as failed. A case is not run if only other runs have
// it, or if the suite held it back because the standard leaves its answer to the driver.
struct Score {
  size_t passed = 0;
  size_t failed = 0;
  size_t declined = 0;
  size_t not_run = 0;
};

// One for each run.
using Scores = std::vector<Score>;

struct OpScores {
  Scores total;
  std::map<std::string_view, Scores> by_type;
};

// It points into the documents.
struct Scoreboard {
  std::span<const Document> runs;
  Scores total;
  std::map<std::string_view, Scores> by_type;
  std::map<std::string_view, OpScores> by_op;
};

// Cases are matched by name. Throws std::runtime_error for runs of different op sets.
Scoreboard scoreboard_of(std::span<const Document> runs);

std::string scoreboard_html(const Scoreboard& board);
std::string scoreboard_markdown(const Scoreboard& board);

// As page_template(), for page/scoreboard.html.
std::string_view scoreboard_template();

}  // namespace nnconform::reports
