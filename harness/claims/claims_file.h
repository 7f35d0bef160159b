#pragma once

#include <string>

#include "harness/claims/claims.h"

// The file of --claims. Errors are FormatErrors whose text starts with "path:line: ".
namespace nnconform {

ClaimsFile read_claims_file(const std::string& path);

// No claims if there is no file.
Claims parse_claims(const ClaimsFile& file);

}  // namespace nnconform
