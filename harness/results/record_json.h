#pragma once

#include <initializer_list>
#include <optional>

#include "formats/json/json_view.h"
#include "harness/results/run_record.h"

// The parts that results files and journals share. Reading throws FormatError.
namespace nnconform {

inline constexpr int kResultsFormat = 1;

// The keys `format`, `driver` and `run`.
Json header_json(const RunRecord& record);
RunRecord read_header(const Json& header);

Json saved_json(const Result& result);
Result read_result(const Json& json);

// "seed is 0 in a.json and 5 in b.json", for the first thing that keeps two runs from being parts
// of one. It leaves out their processors, their DriverBuild, and the ignored keys of `run`.
std::optional<std::string> first_difference(const RunRecord& a, const std::string& a_place,
                                            const RunRecord& b, const std::string& b_place,
                                            std::initializer_list<const char*> ignored);

}  // namespace nnconform
