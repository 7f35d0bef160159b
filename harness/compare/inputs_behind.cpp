#include "harness/compare/inputs_behind.h"

#include <algorithm>
#include <cmath>
#include <optional>

#include "kernels/executor.h"
#include "suite/common/case_edit.h"
#include "validator/validator.h"

namespace nnconform {
namespace {

constexpr int64_t kMostProbes = 160;
constexpr int64_t kFewestProbes = 6;
constexpr int64_t kProbedElements = 2'000'000;  // Over all the probes of a case.
constexpr size_t kMostRegions = 8;

using Box = std::vector<InputRegion::Interval>;

int64_t elements_in(const Case& test) {
  int64_t count = 1;
  for (int index = 0; test.graph().has_operand(index); ++index) {
    const Shape shape = actual_shape(test, index);
    if (fully_known(shape)) count += element_count(*shape);
  }
  return count;
}

// Calls visit(position) for each element in the box, in order.
template <class Visit>
void for_each_in(const Box& box, const Extents& shape, Visit visit, size_t axis = 0,
                 int64_t outer = 0) {
  if (axis == box.size()) return visit(outer);
  for (int64_t i = box[axis].first; i <= box[axis].last; ++i) {
    for_each_in(box, shape, visit, axis + 1, outer * shape[axis] + i);
  }
}

// A maximum hides a lower value and a minimum a higher one, so values are moved both ways. An
// integer wider than a code may be an index, and moves by one.
Wide moved(OperandType type, Wide value, int64_t position, int direction) {
  if (info(type).domain == Domain::Bool) return value == 0 ? 1 : 0;
  if (!is_float(type) && info(type).bytes <= 2) return value + direction * (100 + position % 7);
  if (!is_float(type)) return direction < 0 && value > 0 ? value - 1 : value + 1;
  const Wide start = std::isfinite(value) ? value : 0;
  return start + direction * (std::abs(start) * 0.75 + 2 + static_cast<Wide>(position % 7) / 4);
}

class InputProber {
 public:
  InputProber(const Case& test, const ErrorMap& map, int64_t probes)
      : test_(one_execution(test, test.bindings)), map_(map), probes_left_(probes) {
    unchanged_ = element_now();
  }

  std::optional<InputRegion> region_in(int operand) {
    Bytes* const data = data_of(test_, operand);
    const Shape shape = actual_shape(test_, operand);
    if (!unchanged_ || data == nullptr || data->empty() || !fully_known(shape)) return std::nullopt;
    operand_ = operand;
    type_ = test_.graph().operands[operand].type;
    shape_ = *shape;
    if (std::ssize(*data) != byte_size(type_, shape_)) return std::nullopt;
    values_ = unpack<Wide>(type_, *data);
    const Bytes stored = *data;
    std::optional<Box> box = search();
    *data = stored;
    if (!box || probes_left_ < 0) return std::nullopt;
    InputRegion region{operand, std::move(*box)};
    for_each_in(region.box, shape_, [&](int64_t i) { region.values.push_back(values_[i]); });
    return region;
  }

 private:
  std::optional<Box> search() {
    Box box;
    for (const int64_t extent : shape_) box.push_back({0, extent - 1});
    directions_ = {1, -1};
    std::erase_if(directions_, [&](int each) { return !changes(with_moved(box, each)); });
    if (directions_.empty()) return std::nullopt;
    if (const auto same = same_place(); same && is_alone(*same, box)) return same;
    for (size_t axis = 0; axis < box.size(); ++axis) narrow(box, axis);
    return box;
  }

  // Where an elementwise operation would read. This guess spares a large case the search.
  std::optional<Box> same_place() const {
    if (shape_.size() > map_.shape.size()) return std::nullopt;
    Box box(shape_.size());
    auto rest = static_cast<int64_t>(*map_.worst);
    for (size_t back = 1; back <= box.size(); ++back) {
      const int64_t extent = map_.shape[map_.shape.size() - back];
      const int64_t index = rest % extent % shape_[box.size() - back];
      box[box.size() - back] = {index, index};
      rest /= extent;
    }
    return box;
  }

  bool is_alone(const Box& one, const Box& all) {
    return std::ranges::none_of(directions_, [&](int direction) {
      std::vector<Wide> values = with_moved(all, direction);
      for_each_in(one, shape_, [&](int64_t i) { values[i] = values_[i]; });
      return changes(values);
    });
  }

  // Finds the longest start and end of the axis that do not matter.
  void narrow(Box& box, size_t axis) {
    const auto idle_length = [&](bool from_start) {
      const auto [first, last] = box[axis];
      int64_t idle = 0;
      for (int64_t most = last - first; idle < most;) {
        const int64_t length = (idle + most + 1) / 2;
        Box part = box;
        part[axis] = from_start ? InputRegion::Interval{first, first + length - 1}
                                : InputRegion::Interval{last - length + 1, last};
        if (matters(part)) {
          most = length - 1;
        } else {
          idle = length;
        }
      }
      return idle;
    };
    box[axis].first += idle_length(true);
    Box after_first = box;
    ++after_first[axis].first;
    if (box[axis].first < box[axis].last && !matters(after_first)) box[axis].last = box[axis].first;
    box[axis].last -= idle_length(false);
  }

  bool matters(const Box& part) {
    return std::ranges::any_of(directions_,
                               [&](int direction) { return changes(with_moved(part, direction)); });
  }

  std::vector<Wide> with_moved(const Box& part, int direction) const {
    std::vector<Wide> values = values_;
    for_each_in(part, shape_,
                [&](int64_t i) { values[i] = moved(type_, values[i], i, direction); });
    return values;
  }

  // Data that is refused shows nothing.
  bool changes(const std::vector<Wide>& values) {
    if (--probes_left_ < 0) return false;
    *data_of(test_, operand_) = pack(type_, values);
    const bool is_constant = test_.graph().operands[operand_].lifetime == Lifetime::Constant;
    if (is_constant && !validate(test_.model).valid()) return false;
    const std::optional<Wide> now = element_now();
    return now && *now != *unchanged_ && !(std::isnan(*now) && std::isnan(*unchanged_));
  }

  std::optional<Wide> element_now() const {
    const Execution done =
        execute(test_.model, inputs_of(test_), {.max_elements = kProbedElements});
    if (!done.succeeded() || done.outputs[map_.output].shape != map_.shape) return std::nullopt;
    const Graph& graph = test_.graph();
    return load(graph.operands[graph.outputs[map_.output]].type, done.outputs[map_.output].data,
                *map_.worst);
  }

  Case test_;
  const ErrorMap& map_;
  int64_t probes_left_;
  std::optional<Wide> unchanged_;

  // Of the operand that is being probed.
  int operand_ = 0;
  OperandType type_{};
  Extents shape_;
  std::vector<Wide> values_;
  std::vector<int> directions_;  // In which its values change the element.
};

}  // namespace

std::vector<InputRegion> inputs_behind(const Case& test, std::span<const ErrorMap> maps) {
  std::vector<InputRegion> regions;
  // With other data, a loop might not end.
  if (maps.empty() || !maps.front().worst || test.model.graphs.size() > 1) return regions;
  const int64_t probes = std::min(kMostProbes, kProbedElements / elements_in(test));
  if (probes < kFewestProbes || !validate(test.model).valid()) return regions;
  InputProber prober(test, maps.front(), probes);
  const Graph& graph = test.graph();
  for (int index = 0; graph.has_operand(index) && regions.size() < kMostRegions; ++index) {
    const Operand& operand = graph.operands[index];
    const bool is_given =
        operand.lifetime == Lifetime::Input || operand.lifetime == Lifetime::Constant;
    if (!is_given || !info(operand.type).tensor || is_attribute(graph, index)) continue;
    if (auto region = prober.region_in(index)) regions.push_back(std::move(*region));
  }
  return regions;
}

}  // namespace nnconform
