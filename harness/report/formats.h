#pragma once

#include <span>
#include <string>

#include "harness/report/document.h"

// Each format takes one run, or several to compare.
namespace nnconform::reports {

std::string as_junit(std::span<const Document> documents);
std::string as_markdown(std::span<const Document> documents);
std::string as_html(std::span<const Document> documents);
// With `everything`, no list is cut short, and a failure has its parameters and the driver's
// output.
std::string as_terminal_text(std::span<const Document> documents, bool everything);
// The same for the end of a run, which has printed the rest.
std::string as_terminal_text(std::span<const Group> groups, bool everything);

// The files of page/ as one, with {{data}} and {{summary}} left to fill. The build defines it.
std::string_view page_template();
// `summary` is markup, for a browser that runs no script.
std::string filled_page(std::string_view page_text, std::string_view summary, const Json& data);

}  // namespace nnconform::reports
