#include "drivers/engines/nnapi/staged_request.h"

#include <algorithm>

#include "drivers/engines/nnapi/operand_type.h"

namespace nnconform::engines::android {
namespace {

constexpr std::byte kGuard{0xa7};

std::span<const std::byte> bytes_of(const nnc_input& input) {
  return {static_cast<const std::byte*>(input.data), input.size};
}

std::span<std::byte> bytes_of(const nnc_output& output) {
  return {static_cast<std::byte*>(output.data), output.capacity};
}

size_t size_of_buffers(const nnc_request& request) {
  size_t end = 0;
  for (const nnc_input& input : std::span(request.inputs, request.input_count)) {
    end = Pool::next_offset(end) + input.size;
  }
  for (const nnc_output& output : std::span(request.outputs, request.output_count)) {
    end = Pool::next_offset(end) + output.capacity;
  }
  return Pool::next_offset(end);
}

}  // namespace

StagedRequest::StagedRequest(const Library& library, const nnc_request& original, bool shared)
    : pool_(library, size_of_buffers(original), shared),
      inputs_(original.inputs, original.inputs + original.input_count),
      outputs_(original.outputs, original.outputs + original.output_count),
      request_{inputs_.size(), inputs_.data(), outputs_.size(), outputs_.data(),
               original.loop_timeout_ms} {
  std::ranges::fill(pool_.bytes(), kGuard);
  size_t end = 0;
  const auto place = [&](size_t size) {
    const size_t offset = Pool::next_offset(end);
    end = offset + size;
    return buffers_.emplace_back(pool_.bytes().subspan(offset, size)).data();
  };
  input_extents_.reserve(inputs_.size());
  for (nnc_input& input : inputs_) {
    const auto extents = extents_of(input);
    input.extents = input_extents_.emplace_back(extents.begin(), extents.end()).data();
    input.data = place(input.size);
  }
  for (nnc_output& output : outputs_) output.data = place(output.capacity);
  load(original);
}

bool StagedRequest::suits(const nnc_request& other) const {
  const auto same_input = [](const nnc_input& a, const nnc_input& b) {
    return a.absent == b.absent && a.size == b.size &&
           std::ranges::equal(extents_of(a), extents_of(b));
  };
  const auto same_room = [](const nnc_output& a, const nnc_output& b) {
    return a.capacity == b.capacity;
  };
  return other.loop_timeout_ms == request_.loop_timeout_ms &&
         std::ranges::equal(inputs_, std::span(other.inputs, other.input_count), same_input) &&
         std::ranges::equal(outputs_, std::span(other.outputs, other.output_count), same_room);
}

void StagedRequest::load(const nnc_request& source) {
  for (size_t i = 0; i < inputs_.size(); ++i) {
    std::ranges::copy(bytes_of(source.inputs[i]), buffers_[i].begin());
  }
  for (size_t i = 0; i < outputs_.size(); ++i) {
    std::ranges::copy(bytes_of(source.outputs[i]), bytes_of(outputs_[i]).begin());
  }
}

void StagedRequest::store(const nnc_request& target) const {
  const auto check_gap = [](const std::byte* begin, const std::byte* end) {
    if (std::count(begin, end, kGuard) == end - begin) return;
    throw std::runtime_error("the library wrote outside the buffers");
  };
  const std::byte* end = pool_.bytes().data();
  for (const std::span<std::byte> buffer : buffers_) {
    check_gap(end, buffer.data());
    end = buffer.data() + buffer.size();
  }
  check_gap(end, pool_.bytes().data() + pool_.bytes().size());
  for (size_t i = 0; i < inputs_.size(); ++i) {
    if (std::ranges::equal(bytes_of(target.inputs[i]), buffers_[i])) continue;
    throw std::runtime_error("the library changed input " + std::to_string(i));
  }
  for (size_t i = 0; i < outputs_.size(); ++i) {
    std::ranges::copy(bytes_of(outputs_[i]), bytes_of(target.outputs[i]).begin());
    target.outputs[i].rank = outputs_[i].rank;
    std::ranges::copy(extents_of(outputs_[i]), target.outputs[i].extents);
  }
}

bool StagedRequest::has_same_outputs(const StagedRequest& other) const {
  return std::ranges::equal(outputs_, other.outputs_, [](const nnc_output& a, const nnc_output& b) {
    return std::ranges::equal(extents_of(a), extents_of(b)) &&
           std::ranges::equal(bytes_of(a), bytes_of(b));
  });
}

}  // namespace nnconform::engines::android
