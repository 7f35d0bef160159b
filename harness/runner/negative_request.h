#pragma once

#include <optional>

#include "drivers/protocol/messages.h"
#include "model/case.h"

// A case that expects an error need not give data or the sizes of its outputs. Its request must not
// be at fault itself, or a driver would pass by refusing that.
namespace nnconform {

// For any one tensor of such a case, whose declared size may be absurd.
inline constexpr int64_t kLargestNegativeTensor = 64 << 20;

inline bool expects_refusal(const Case& test) {
  return test.expect == Expectation::Invalid || test.expect == Expectation::Error;
}

// The position of the first input that has elements, but no data for them.
std::optional<size_t> input_without_data(const Case& test);

// Gives such inputs zeros, and outputs of unknown size some room. False if an input is too large.
bool complete_negative_request(const Case& test, protocol::Execute& request);

// After `insufficient`, enlarges each buffer that may have been too small. False if none can grow.
bool enlarge_buffers(const Case& test, const protocol::Executed& reply, protocol::Execute& request);

// Whether that answer may be due to our limit on a buffer's size.
bool needs_too_large_a_buffer(const Case& test, const protocol::Executed& reply);

}  // namespace nnconform
