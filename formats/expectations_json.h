#pragma once

#include "formats/json/json_view.h"
#include "model/case.h"

// The keys `format`, `expect`, `feature_level`, `tolerance` and `x_nnconform`, which a case file
// shares with the manifest of an exported ONNX test folder.
namespace nnconform {

// A tolerance or a bound.
double read_allowance(const JsonView& json);

// Throws FormatError if the key `format` asks for a newer reader.
void check_case_format(const JsonView& json);

void read_expectations(const JsonView& json, Case& test);
void write_expectations(const Case& test, Json& json);

}  // namespace nnconform
