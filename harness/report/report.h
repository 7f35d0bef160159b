#pragma once

#include <span>
#include <string>

#include "model/json_view.h"

// Reports on what `run --json` writes. Each is a file's text without the last newline, and each
// function throws FormatError if a document is malformed.
namespace nnconform {

std::string render_junit(const Json& document);
std::string render_markdown(const Json& document);
// Several documents are shown side by side.
std::string render_html(std::span<const Json> documents);

}  // namespace nnconform
