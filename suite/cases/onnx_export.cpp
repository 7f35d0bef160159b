#include "suite/cases/onnx_export.h"

#include <algorithm>
#include <cctype>
#include <cmath>

#include <fmt/core.h>

#include "formats/expectations_json.h"
#include "formats/onnx/tensor_file.h"
#include "formats/onnx/test_folder.h"
#include "formats/onnx/writer.h"
#include "formats/text.h"
#include "suite/bounds/stored_bounds.h"
#include "suite/cases/digest.h"
#include "suite/common/disputed.h"
#include "validator/infer_types.h"
#include "validator/validator.h"

namespace nnconform {
namespace {

struct Demand {
  std::string special;
  std::string says;
};

bool is_compared_by_element(const OperandPlan& plan) {
  return plan.compare != Compare::Distribution && plan.compare != Compare::Unspecified;
}

// onnx.checker wants the rank of each input and output.
void declare_ranks(Case& test) {
  for (const auto& [index, binding] : test.bindings) {
    Shape& shape = test.graph().operands[index].shape;
    if (!shape) shape = Extents(binding.tensor.shape.size(), kUnknownExtent);
  }
}

std::vector<std::string> broken_rules(const Model& model) {
  std::vector<std::string> rules;
  for (const Diagnostic& diagnostic : validate(model).diagnostics) {
    if (diagnostic.severity == Severity::Error) rules.push_back(diagnostic.rule);
  }
  return rules;
}

// A file has no place for some mistakes, such as the type of an input that is left out.
void require_same_mistakes(const Model& model, ByteSpan file) {
  NamedModel read = read_onnx(file);
  infer_types(read.model, read.typings);
  if (broken_rules(read.model) != broken_rules(model)) {
    throw FormatError("an ONNX file of its model would not break the same rules");
  }
}

class CaseExport {
 public:
  explicit CaseExport(const Case& test) : test_(with_derived_bounds(test).value_or(test)) {}

  ExportedCase run() && {
    const bool must_pass = test_.expect == Expectation::Pass;
    if (must_pass) declare_ranks(test_);
    Bytes model = write_onnx(test_.model);
    require_same_mistakes(test_.model, model);
    if (must_pass) plans_ = plan_comparison(test_);
    const Demand demand = demand_of_case();
    files_[demand.special.empty() ? kOnnxModelFile : kHiddenModelFile] = std::move(model);
    add_tensors("input", test_.graph().inputs);
    if (must_pass) add_outputs();
    add_manifest(demand);
    return {demand.special, std::move(files_)};
  }

 private:
  Demand demand_of_case() const {
    const char* must = test_.optional_rule ? "may" : "must";
    switch (test_.expect) {
      case Expectation::Invalid:
        return {"invalid", fmt::format("The model is invalid. An engine {} refuse it.", must)};
      case Expectation::Error:
        return {"error",
                fmt::format("An engine {} refuse the model, or fail on these inputs.", must)};
      case Expectation::Valid:
        return {"valid", fmt::format("An engine {} accept the model. It is not run.", must)};
      case Expectation::Pass: break;
    }
    if (test_.optional_rule) {
      return {"unsettled", "The standard does not settle these outputs. They are one reading."};
    }
    const auto has_one_answer = [&](int index) {
      const OperandPlan& plan = plans_[index];
      return is_compared_by_element(plan) && !plan.unordered_within && !plan.counted_by &&
             !test_.bindings.at(index).ignored;
    };
    if (!std::ranges::all_of(test_.graph().outputs, has_one_answer)) {
      return {"varying", "Some output has several right answers, and its file holds one of them."};
    }
    const auto is_inexact_integer = [&](int index) {
      return !is_float(test_.graph().operands[index].type) &&
             std::ranges::any_of(test_.bindings.at(index).bound, [](double x) { return x >= 1; });
    };
    const std::string says = "Each element of output_N.pb must be met within that of bound_N.pb.";
    if (const Dispute* dispute = find_disputed(test_.model)) {
      return {"disputed", fmt::format("{} The model is legal, although onnx.checker refuses {}.",
                                      says, dispute->says)};
    }
    return {std::ranges::any_of(test_.graph().outputs, is_inexact_integer) ? "inexact" : "", says};
  }

  void add_tensor(std::string_view role, size_t position, OperandType type, const Extents& shape,
                  ByteSpan data) {
    files_[fmt::format("{}0/{}", kDataSetPrefix, tensor_file_name(role, position))] =
        write_onnx_tensor(fmt::format("{}_{}", role, position), type, shape, data);
  }

  // A case that need not pass may come without data.
  void add_tensors(std::string_view role, const std::vector<int>& indices) {
    for (size_t position = 0; position < indices.size(); ++position) {
      const OperandType type = test_.graph().operands[indices[position]].type;
      const Binding& binding = test_.bindings.at(indices[position]);
      const auto& [shape, data, absent] = binding.tensor;
      if (absent) throw FormatError("an ONNX test cannot leave an input out");
      if (std::ssize(data) == byte_size(type, shape)) {
        add_tensor(role, position, type, shape, data);
      } else if (test_.expect == Expectation::Pass) {
        add_tensor(role, position, type, shape, Bytes(byte_size(type, shape)));  // It is ignored.
      }
    }
  }

  void add_outputs() {
    const std::vector<int>& outputs = test_.graph().outputs;
    add_tensors("output", outputs);
    // ONNX's runner has one tolerance for a test, so that must cover every bound.
    Tolerance flat = {0, kOnnxRunnerTolerance.relative};
    for (size_t position = 0; position < outputs.size(); ++position) {
      const Binding& binding = test_.bindings.at(outputs[position]);
      const OperandPlan& plan = plans_[outputs[position]];
      if (binding.ignored || !is_compared_by_element(plan)) continue;
      const OperandType type = test_.graph().operands[outputs[position]].type;
      const std::vector<double> expected = unpack(type, binding.tensor.data);
      if (plan.roundoff > 0) flat.relative = std::max(flat.relative, 4 * plan.roundoff);
      std::vector<double> bound(expected.size());
      for (size_t i = 0; i < bound.size(); ++i) {
        if (!std::isfinite(expected[i])) continue;
        const double size = std::abs(expected[i]);
        bound[i] = binding.bound.empty() ? plan.tolerance.absolute + plan.tolerance.relative * size
                                         : binding.bound[i];
        flat.absolute = std::max(flat.absolute, bound[i] - flat.relative * size);
      }
      add_tensor("bound", position, OperandType::TensorFloat64, binding.tensor.shape,
                 pack(OperandType::TensorFloat64, bound));
    }
    add_json(kRunnerToleranceFile, {{"atol", flat.absolute}, {"rtol", flat.relative}});
  }

  void add_manifest(const Demand& demand) {
    Json json = {{"says", demand.says}};
    write_expectations(test_, json);
    json.erase("feature_level");
    const std::vector<int>& outputs = test_.graph().outputs;
    for (size_t position = 0; position < outputs.size(); ++position) {
      if (test_.bindings.at(outputs[position]).ignored) json["ignored_outputs"].push_back(position);
    }
    add_json(kManifestFile, json);
  }

  void add_json(const std::string& name, const Json& json) {
    files_[name] = to_bytes(dump_json(json, 1) + "\n");
  }

  Case test_;
  std::vector<OperandPlan> plans_;
  std::map<std::string, Bytes> files_;
};

}  // namespace

ExportedCase export_onnx_case(const Case& test) {
  if (!test.unsupported.empty()) throw FormatError(test.unsupported);
  if (test.model.op_set != &kOnnx) {
    throw FormatError(
        fmt::format("a case of {} cannot be written as ONNX", test.model.op_set->title));
  }
  if (test.expect == Expectation::Pass) {
    const Diagnostics diagnostics = validate(test.model).diagnostics;
    const auto is_mistake = [](const Diagnostic& each) {
      return each.severity == Severity::Error && each.rule != "model.unknown-op";
    };
    if (const auto mistake = std::ranges::find_if(diagnostics, is_mistake);
        mistake != diagnostics.end()) {
      throw FormatError("it must pass, but its model is invalid: " + mistake->message);
    }
  }
  // A test folder holds one model, and is read as one case for each set of inputs.
  const bool has_others = !test.earlier.empty() || !test.beside.empty();
  return CaseExport(has_others ? one_execution(test, test.bindings) : test).run();
}

std::string exported_path(const std::string& name, const ExportedCase& exported) {
  constexpr size_t kLongestName = 160;
  std::string stem;
  bool is_lossy = name.size() > kLongestName || name.find("__") != std::string::npos;
  for (const unsigned char c : name.substr(0, kLongestName)) {
    const bool is_plain = std::isalnum(c) != 0 || c == '_' || c == '-';
    stem += c == '/' ? "__" : std::string(1, is_plain ? static_cast<char>(c) : '_');
    is_lossy = is_lossy || (!is_plain && c != '/');
  }
  if (is_lossy || stem.size() > kLongestName) {
    Digest digest;
    digest.add(name);
    stem = stem.substr(0, kLongestName) + "_" + digest.text().substr(0, 8);
  }
  // ONNX's runner refuses any other name.
  const std::string prefix = (exported.special.empty() ? "test" : exported.special) + "_";
  if (!stem.starts_with(prefix)) stem.insert(0, prefix);
  // It would make the whole export look like one test folder.
  if (stem.starts_with(kDataSetPrefix)) stem.insert(0, prefix);
  return exported.special.empty() ? stem : fmt::format("{}/{}", kSpecialFolder, stem);
}

}  // namespace nnconform
