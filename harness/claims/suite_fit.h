#pragma once

#include "harness/claims/claims.h"

// Holds a claims file against the suite, before any case is run.
namespace nnconform {

// Gives the built-in suite the op set that the claims name. If the suite's `is_chosen`, throws
// FormatError unless the two agree.
void adopt_op_set(Selection& selection, bool is_chosen, const ClaimsFile& file);

// Throws FormatError, with the file and the line, for a claim that can match no case. It looks at
// the whole suite, whatever part is selected. A claim may also be about the selection's case files,
// and is given the benefit of the doubt unless those `can_be_read`.
void check_claims(const Claims& claims, const Selection& selection, bool can_be_read);

}  // namespace nnconform
