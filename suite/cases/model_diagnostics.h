#pragma once

#include <string>
#include <vector>

#include "formats/named_model.h"
#include "validator/diagnostic.h"

// What the validator finds in a model file, in the file's own names. Those are users' text, which
// need not be printable or UTF-8.
namespace nnconform {

struct NodeDiagnostic {
  Diagnostic diagnostic;
  std::string node;  // This and the rest are empty unless it is about a node.
  std::string op;
  // A line for each of the node's tensors, such as "input 0 'x' is float32 [batch, 3]".
  std::vector<std::string> tensors;
};

struct UncheckedNode {
  std::string node;
  std::string op;
  std::string domain;
  std::string reason;
};

struct ModelDiagnostics {
  std::vector<NodeDiagnostic> found;
  std::vector<UncheckedNode> unchecked;
};

// Infers the model's types, and validates what can be judged. Safe on any model that was read.
ModelDiagnostics diagnose_model(NamedModel read);

}  // namespace nnconform
