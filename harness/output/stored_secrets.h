#pragma once

#include "formats/json/json_view.h"
#include "harness/runner/result.h"

// A results file of an earlier release has the driver's command and options as they were given.
// These hide their secrets in each text that a report shows.
namespace nnconform {

void hide_stored_secrets(Result& result);
// Anything malformed is left for the reader to refuse.
void hide_stored_secrets(Json& results);

}  // namespace nnconform
