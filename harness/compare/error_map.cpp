#include "harness/compare/error_map.h"

#include <algorithm>
#include <cmath>
#include <string_view>

#include <fmt/core.h>

#include "harness/compare/elements.h"

namespace nnconform {
namespace {

constexpr std::string_view kMarkLetters = "-.o1234nu";
constexpr size_t kMostMapRows = 32;
constexpr size_t kMostMapColumns = 64;
constexpr size_t kMostMapAxes = 8;
constexpr size_t kMostWrongElements = 5;

Mark mark_of(const ComparedOutput& output, size_t element) {
  if (!output.counts[element]) return Mark::NotCompared;
  const Wide actual = output.actual[element];
  const Wide error = std::abs(actual - output.expected[element]);
  if (output.accepts(element, actual)) return error > 0 ? Mark::Allowed : Mark::Equal;
  if (!std::isfinite(error)) return Mark::NotFinite;
  if (info(output.type).domain == Domain::Bool) return Mark::Beyond;
  // An integer cannot be wrong by less than a step.
  const double unit = std::max(output.error_unit(element), is_float(output.type) ? 0.0 : 1.0);
  if (error <= 2 * unit) return Mark::UpTo2;
  if (error <= 10 * unit) return Mark::UpTo10;
  return error <= 100 * unit ? Mark::UpTo100 : Mark::Beyond;
}

// The split of the axes that merges the fewest elements, and of those the nearest to the middle.
size_t choose_row_axes(std::span<const int64_t> shape) {
  const auto merit = [&](size_t split) {
    const size_t rows = std::min<size_t>(element_count(shape.first(split)), kMostMapRows);
    const size_t columns = std::min<size_t>(element_count(shape.subspan(split)), kMostMapColumns);
    const auto off_middle = static_cast<int64_t>(split) - std::ssize(shape) / 2;
    return std::pair(rows * columns, -std::abs(off_middle));
  };
  size_t best = 0;
  for (size_t split = 1; split < std::min(shape.size(), kMostMapAxes); ++split) {
    if (merit(split) > merit(best)) best = split;
  }
  return best;
}

void worsen(char& letter, Mark mark) {
  const auto level = static_cast<size_t>(mark);
  if (level > kMarkLetters.find(letter)) letter = kMarkLetters[level];
}

}  // namespace

ErrorMap map_errors(size_t position, const ComparedOutput& output,
                    std::span<const size_t> poisoned) {
  ErrorMap map{position, output.shape(), std::vector<Mark>(output.expected.size())};
  for (size_t i = 0; i < map.marks.size(); ++i) {
    map.marks[i] = mark_of(output, i);
    if (map.marks[i] <= Mark::Allowed || map.first.size() == kMostWrongElements) continue;
    map.first.push_back({index_text(map.shape, i), format_element(output.type, output.expected[i]),
                         format_element(output.type, output.actual[i]),
                         fmt::format("{:.3g}", output.allowed_error(i))});
  }
  for (const size_t i : poisoned) {
    if (map.marks[i] > Mark::Allowed) map.marks[i] = Mark::Unwritten;
  }
  return map;
}

HeatMap condense(const ErrorMap& map) {
  HeatMap heat{choose_row_axes(map.shape)};
  if (map.marks.empty()) return heat;
  const size_t height = element_count(std::span(map.shape).first(heat.row_axes));
  const size_t width = map.marks.size() / height;
  const auto blank = [](size_t extent) {
    return std::string(std::min(extent, kMostMapColumns), kMarkLetters.front());
  };
  heat.rows.assign(std::min(height, kMostMapRows), blank(width));
  for (size_t i = 0; i < map.marks.size(); ++i) {
    std::string& row = heat.rows[i / width * heat.rows.size() / height];
    worsen(row[i % width * row.size() / width], map.marks[i]);
  }
  if (map.shape.size() > kMostMapAxes) return heat;
  size_t stride = map.marks.size();
  for (const size_t extent : map.shape) {
    std::string& strip = heat.axes.emplace_back(blank(extent));
    stride /= extent;
    for (size_t i = 0; i < map.marks.size(); ++i) {
      worsen(strip[i / stride % extent * strip.size() / extent], map.marks[i]);
    }
  }
  return heat;
}

}  // namespace nnconform
