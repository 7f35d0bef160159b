#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "validator/frame.h"

// The wording of an operation's diagnostics. Nothing here runs for a valid model.
namespace nnconform {

std::vector<std::string_view> split_words(std::string_view text);

// "input 1 'rois'"
std::string slot_place(const Signature& signature, int slot, int member);

// "from 9 to 29"
std::string legal_versions(const OpTable& table);

// "version 13 has axis and keepdims"
std::string legal_attributes(const OpTable& table, int version);

// "7, 8, 10 or 11"
std::string legal_counts(const OpTable& table, int version, std::span<const int> Form::*list);

// "is INT32, must be FLOAT32 when 'input' is TENSOR_FLOAT32"
std::string explain_type(const Signature& signature, const Graph& graph, int slot, int member);

std::string legal_ranks(const Slot& slot);

// " (batch is [0, 5], input.shape is [2, 4, 4, 1])", or nothing.
std::string explain_reads(const Frame& frame, std::string_view reads);

std::string to_string(const expr::List<expr::Int>& extents);

}  // namespace nnconform
