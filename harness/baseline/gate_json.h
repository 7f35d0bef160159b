#pragma once

#include <string>

#include "formats/json/json_view.h"
#include "harness/baseline/gate.h"

// What a gate adds to a results file.
namespace nnconform {

// Its key `gate`.
Json gate_json(const Gate& gate, const RunRecord& record, const std::string& path);
void add_finding(Json& result, const Gate::Finding& finding);

}  // namespace nnconform
