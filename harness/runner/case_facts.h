#pragma once

#include <array>
#include <string>
#include <string_view>

#include "harness/runner/result.h"
#include "model/case.h"

// What terms can ask of a case. These functions are safe on any model.
namespace nnconform {

// Options beside those of an operation's spec.
inline constexpr std::string_view kRankOption = "highest_rank";  // Among its operands.
inline constexpr std::string_view kEmptyOption = "empty";  // One of its operands has no element.
// The model leaves an extent or the rank of one of its inputs open.
inline constexpr std::string_view kDynamicOption = "dynamic_shape";
inline constexpr std::string_view kOutputRankOption = "output_rank";  // Of its first output.
inline constexpr std::string_view kLastExtentOption = "last_extent";  // Of its first output.
inline constexpr std::string_view kFormOption = "form";               // If its spec has several.
inline constexpr std::string_view kRowOption = "row";  // If its type does not tell the type row.
// Of an operation that has versions. A case that does not run has this option alone.
inline constexpr std::string_view kVersionOption = "version";
// "with.PAD=1" for each other operation in the graph.
inline constexpr std::string_view kWithOption = "with.";
inline constexpr std::array kCommonOptions = {kRankOption,       kEmptyOption,      kDynamicOption,
                                              kOutputRankOption, kLastExtentOption, kFormOption,
                                              kRowOption};

// A spec's label as the value of an option, without what would end a term or a value.
std::string option_word(std::string_view label);

CaseFacts facts_of(const Case& test);
// As if the case were filed under this operation of its main graph.
CaseFacts facts_of(const Case& test, const Operation& operation);

// One for each operation. None if the case has only one, or must be refused. Those in subgraphs
// have the case's type, and no option but their version.
std::vector<StepFacts> steps_of(const Case& test);

// The number of elements in the tensors that a case is fed or holds as constants.
int64_t input_elements(const Case& test);

}  // namespace nnconform
