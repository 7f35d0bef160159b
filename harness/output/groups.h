#pragma once

#include <string>

#include "formats/json/json_view.h"
#include "harness/causes/census.h"
#include "harness/output/settings.h"
#include "harness/shrink/triage.h"

// Groups of failures as JSON and as text.
namespace nnconform {

// The key `groups` of a results file, from the results alone.
Json groups_by_cause(causes::Census& census);
// Gives that key to a results file that lacks it. Throws FormatError if it is malformed.
void add_groups_to_stored(Json& results);

// One item of that key. With no `census`, it has no entries for a baseline.
Json shrunk_group_json(const Invocation& invocation, const Group& group,
                       const std::string& reproducer, causes::Census* census);

void print_groups(const Json& groups, bool verbose);

// The lines of a failure's detail that give the inputs behind it and the lowered model.
std::string explanation_in(const std::string& detail);

}  // namespace nnconform
