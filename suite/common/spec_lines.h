#pragma once

#include <span>
#include <string>
#include <string_view>

// Where the specs say what. `nnconform-gen --lines` writes this into the build folder, so that a
// line added to a spec changes nothing in generated/.
namespace nnconform {

struct OpTable;

struct SpecLines {
  const char* op_set;
  const char* op;
  const char* places;  // For each subject: a newline, the subject, a space and "file:line".
};

// Defined by that file, for the built-in ops.
std::span<const SpecLines> built_in_spec_lines();
// A pack's file calls this as it is loaded.
bool add_spec_lines(std::span<const SpecLines> lines);

// "file:line" of an example's test or a check's id, or with no subject, of the op itself. Only the
// spec's file, if its pack was built without `--lines`.
std::string spec_line(const OpTable& table, std::string_view subject = "");

}  // namespace nnconform
