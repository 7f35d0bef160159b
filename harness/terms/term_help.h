#pragma once

#include <string_view>

namespace nnconform {

// What `nnconform describe terms` prints, and docs/reference/terms.md shows.
inline constexpr std::string_view kTermHelp = R"(A term is a condition on a case.
Terms are separated by spaces, and all must hold. Within a term, a comma means "or".
Write != for the opposite of =. Options and levels also take < and >.

Terms:
  GLOB, name=GLOB        The case's name matches. * also matches /.
  add/{a|b}/float32      The name is one of those listed. A name can have one such list.
  op=Conv,Gemm           The case is filed under one of these operations.
  type=float16           Its main type, such as float32, int8, quant8 or relaxed.
                         In a graph, it is that of the operation it is filed under.
                         A case that must be refused has the type invalid.
  option.group=2         Its operation has that option. A case without the option
                         matches neither = nor !=.
  option.C%16!=0         The option C is not a multiple of 16.
  option.pads.*>0        Some option whose name starts with "pads." is above 0.
  option.H!=option.W     The two options differ.
  level=3                The lowest NNAPI feature level that requires the case.
  subset=quick           The case is in --quick. subset=2/4 is that shard.
  cpu=avx2               The processor has that flag of /proc/cpuinfo, or that architecture.
  driver.KEY=VALUE       The run has that --driver-option.
  release=2.*            The version that the driver reports matches that glob.

Options are an operation's whole numbers, flags and named choices, the symbols in its spec's
shapes, and those below. A result's `options` in --json lists them.
  version                The version of an ONNX operation: 11 in conv-11/...
  NAME.present           Whether an optional operand or attribute is given.
  strides.0, strides.1   The first eight items of a list attribute.
  highest_rank, empty    The highest rank of an operand, and whether one has no element.
  dynamic_shape          Whether the model leaves an input's extents or rank open.
  output_rank            The rank of the first output.
  last_extent            The last extent of the first output.
  form, row              The list of operands, and the combination of types, if the spec has
                         several. Examples are form=explicit and row=float32-int8.
  with.Pad               1 for each other operation in the case's graph.

Letter case matters only in driver. terms, and in the names of cases from files.
Put a name in double quotes if it has a space, or has = < > or # before its first slash.
A backslash escapes * ? [ | " and itself, and \n, \t and \xHH stand for those characters.
)";

}  // namespace nnconform
