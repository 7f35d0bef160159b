#include "kernels/fast/movement.h"

#include <algorithm>
#include <cstring>
#include <utility>

#include "kernels/common/stretches.h"

namespace nnconform::fast {
namespace {

bool moves_as_bytes(const kernels::StoredOutput& output) {
  const OperandType type = output.operand->type;
  return (is_float(type) || is_integer(type)) && element_of(type).bits >= 8;
}

template <class Places>
void copy_blocks_of(auto size, const std::byte* from, const Places places, int64_t count,
                    std::byte* to) {
  for (int64_t i = 0; i < count; ++i) std::memcpy(to + i * size, from + places[i] * size, size);
}

// Block i of `to` is block places[i] of `from`. A copy of a constant size is one instruction.
template <class Places>
void copy_blocks(int64_t size, const std::byte* from, Places places, int64_t count, std::byte* to) {
  if (size == 4)
    return copy_blocks_of(std::integral_constant<int64_t, 4>(), from, places, count, to);
  copy_blocks_of(size, from, places, count, to);
}

// Gives the end of what it has written.
std::byte* pick_from(std::span<const Extents> sources, std::span<const int64_t> byte_strides,
                     const std::byte* from, std::byte* to) {
  const Extents& own = sources.front();
  if (sources.size() == 1) {
    copy_blocks(byte_strides.front(), from, own.data(), std::ssize(own), to);
    return to + std::ssize(own) * byte_strides.front();
  }
  std::byte* previous = to;
  for (size_t i = 0; i < own.size(); ++i) {
    std::byte* const end = i > 0 && own[i] == own[i - 1]
                               ? std::copy(previous, to, to)
                               : pick_from(sources.subspan(1), byte_strides.subspan(1),
                                           from + own[i] * byte_strides.front(), to);
    previous = std::exchange(to, end);
  }
  return to;
}

}  // namespace

bool pass_on(const kernels::StoredInput& input, const kernels::StoredOutput& output) {
  if (!moves_as_bytes(output)) return false;
  *output.same_as = input.data;
  return true;
}

bool permute(const Extents& order, const kernels::StoredInput& input,
             const kernels::StoredOutput& output) {
  if (!moves_as_bytes(output)) return false;
  const int64_t width = info(output.operand->type).bytes;
  const Extents own = kernels::row_major_strides(input.shape);
  Extents strides;
  for (const int64_t axis : order) strides.push_back(own[axis]);
  for (kernels::Stretches walk(output.shape, {strides}); walk.next();) {
    std::byte* to = output.data + walk.first() * width;
    if (walk.in(0).step == 1) {
      std::memcpy(to, &input.data[walk.in(0).start * width], walk.length() * width);
    } else {
      copy_blocks(width, input.data.data(), walk.in(0), walk.length(), to);
    }
  }
  return true;
}

bool join(int64_t axis, std::span<const kernels::Input<kernels::Stored>> inputs,
          const kernels::StoredOutput& output) {
  if (!moves_as_bytes(output)) return false;
  const int64_t runs = element_count(std::span(output.shape).first(axis));
  std::byte* next = output.data;
  for (int64_t run = 0; run < runs; ++run) {
    for (const kernels::StoredInput& input : inputs) {
      const int64_t length = std::ssize(input.data) / runs;
      next = std::copy_n(input.data.data() + run * length, length, next);
    }
  }
  return true;
}

bool pick(const std::vector<Extents>& sources, const kernels::StoredInput& input,
          const kernels::StoredOutput& output) {
  if (!moves_as_bytes(output) || sources.empty() || input.data.empty()) return false;
  Extents byte_strides = kernels::row_major_strides(input.shape);
  for (int64_t& stride : byte_strides) stride *= info(output.operand->type).bytes;
  pick_from(sources, byte_strides, input.data.data(), output.data);
  return true;
}

}  // namespace nnconform::fast
