#pragma once

#include <optional>
#include <string>

#include "formats/json/json_view.h"

namespace nnconform {

// The text of a journal as a results file that says it is partial, and that the run proves nothing.
// Nothing if the text is no journal. Throws FormatError.
std::optional<Json> results_of_journal(const std::string& text);

}  // namespace nnconform
