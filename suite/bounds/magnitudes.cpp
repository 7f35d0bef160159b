#include "suite/bounds/magnitudes.h"

#include <algorithm>

#include <fmt/core.h>

#include "model/format_error.h"
#include "model/quantization.h"
#include "suite/common/case_edit.h"

namespace nnconform {

std::optional<std::vector<double>> stated_magnitudes(const Frame& frame, const Sampling& sampling,
                                                     int slot, int64_t count) {
  const auto stated = std::ranges::find(sampling.magnitudes, slot, &Magnitude::slot);
  if (stated == sampling.magnitudes.end()) return std::nullopt;
  const expr::Numbers numbers = stated->value(frame);
  if (numbers && numbers->size() == 1) return std::vector<double>(count, numbers->front());
  if (numbers && std::ssize(*numbers) == count) {
    return std::vector<double>(numbers->begin(), numbers->end());
  }
  throw FormatError(fmt::format(
      "{}: `accuracy.magnitudes` gives '{}' {}", frame.table().name, frame.table().slots[slot].name,
      numbers ? fmt::format("{} numbers, must give 1 or {}", numbers->size(), count)
              : "no value; it may index past a list, divide by zero or read an absent operand"));
}

Case with_stated_magnitudes(Case test, const Frame& frame, const Sampling& sampling) {
  for (const Magnitude& stated : sampling.magnitudes) {
    const Slot& slot = frame.table().slots[stated.slot];
    const expr::Ref input = frame.operand(stated.slot);
    if (slot.output || !is_true(input.present)) continue;
    const Extents& shape = *input.facts->shape;
    auto values = *stated_magnitudes(frame, sampling, stated.slot, element_count(shape));
    *data_of(test, frame.signature().operands(stated.slot).front()) =
        slot.view == View::Stored ? pack(input.operand->type, values)
                                  : encode(*input.operand, shape, std::move(values));
  }
  return test;
}

}  // namespace nnconform
