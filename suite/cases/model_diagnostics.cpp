#include "suite/cases/model_diagnostics.h"

#include <map>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "formats/text.h"
#include "validator/partial_validation.h"
#include "validator/place.h"

namespace nnconform {
namespace {

constexpr size_t kMostTensorsShown = 12;

class FileDiagnosis {
 public:
  explicit FileDiagnosis(NamedModel& read)
      : read_(read), unchecked_(infer_types(read.model, read.typings)) {}

  ModelDiagnostics run() {
    ModelDiagnostics result;
    PartialValidation validation = validate_all_but(read_.model, unchecked_);
    shapes_ = std::move(validation.shapes);
    if (!validation.diagnostics.empty()) trace_symbols();
    for (Diagnostic& diagnostic : validation.diagnostics) {
      result.found.push_back(named(std::move(diagnostic)));
    }
    for (const UncheckedOperation& each : unchecked_) {
      const auto& [name, inserted] = read_.names[each.graph].operations[each.operation];
      const Operation& operation = read_.model.graphs[each.graph].operations[each.operation];
      if (inserted) continue;
      result.unchecked.push_back(
          {name, operation.op, operation.domain, why_unchecked(read_.model, each)});
    }
    return result;
  }

 private:
  // Files name the extents of few intermediates. To find the others, shapes are inferred again
  // with a number for each name, which no product or small offset of the others comes to.
  void trace_symbols() {
    constexpr int64_t kFirstStandIn = 100'003;
    constexpr int64_t kStep = 1'002;
    std::map<std::string_view, int64_t> stand_ins;
    for (size_t graph = 0; graph < read_.names.size(); ++graph) {
      for (const int index : read_.model.graphs[graph].inputs) {
        Operand& input = read_.model.graphs[graph].operands[index];
        Shape& shape = input.shape;
        const std::vector<std::string>& symbols = input.symbols;
        for (size_t axis = 0; axis < symbols.size(); ++axis) {
          if (symbols[axis].empty()) continue;
          const int64_t unused = kFirstStandIn + kStep * std::ssize(stand_ins);
          shape.value()[axis] = stand_ins.try_emplace(symbols[axis], unused).first->second;
          symbols_[shape.value()[axis]] = symbols[axis];
        }
      }
    }
    if (!stand_ins.empty()) traced_ = validate_all_but(read_.model, unchecked_).shapes;
  }

  // Empty if the unknown extent has no name.
  std::string symbol_of(int graph, int index, size_t axis) const {
    const std::vector<std::string>& declared = read_.model.graphs[graph].operands[index].symbols;
    if (axis < declared.size() && !declared[axis].empty()) return declared[axis];
    if (traced_.empty()) return "";
    const Shape& traced = traced_[graph][index];
    if (!traced || axis >= traced->size() || !symbols_.contains((*traced)[axis])) return "";
    return symbols_.at((*traced)[axis]);
  }

  std::string shape_text(int graph, int index) const {
    const Shape& shape = shapes_[graph][index];
    if (!shape) return "of unknown rank";
    std::vector<std::string> extents;
    for (const int64_t extent : *shape) {
      const std::string text = extent == kUnknownExtent ? symbol_of(graph, index, extents.size())
                                                        : std::to_string(extent);
      extents.push_back(text.empty() ? "?" : text.substr(0, 100));
    }
    return fmt::format("[{}]", fmt::join(extents, ", "));
  }

  void describe_tensors(int graph, std::string_view role, std::span<const int> indices,
                        std::vector<std::string>& lines) const {
    for (size_t position = 0; position < std::min(indices.size(), kMostTensorsShown); ++position) {
      const int index = indices[position];
      const Operand& operand = read_.model.graphs[graph].operands[index];
      if (operand.lifetime == Lifetime::Omitted || read_.typings[graph][index] != Typing::Known ||
          !info(operand.type).tensor || (role == "output" && !operand.shape)) {
        continue;
      }
      lines.push_back(fmt::format("{} {} {} is {}{} {}", role, position,
                                  in_quotes(read_.names[graph].operands[index].name),
                                  operand.lifetime == Lifetime::Constant ? "a constant " : "",
                                  info(operand.type).plain_name, shape_text(graph, index)));
    }
  }

  NodeDiagnostic named(Diagnostic diagnostic) const {
    const auto place = leading_place(diagnostic.message);
    if (!place) return {std::move(diagnostic)};
    const GraphNames& names = read_.names[place->graph];
    if (!place->is_operation) {
      diagnostic.message.replace(0, place->length,
                                 "value " + in_quotes(names.operands[place->index].name));
      return {std::move(diagnostic)};
    }
    const Operation& operation = read_.model.graphs[place->graph].operations[place->index];
    const std::string& name = names.operations[place->index].name;
    diagnostic.message.replace(0, place->length, "node " + in_quotes(name));
    NodeDiagnostic found{std::move(diagnostic), name, operation.op};
    if (shapes_.empty()) return found;
    describe_tensors(place->graph, "input", operation.positional(), found.tensors);
    describe_tensors(place->graph, "output", operation.outputs, found.tensors);
    return found;
  }

  NamedModel& read_;
  std::vector<UncheckedOperation> unchecked_;
  std::vector<std::vector<Shape>> shapes_;
  std::vector<std::vector<Shape>> traced_;
  std::map<int64_t, std::string> symbols_;  // By the number that stands for it in `traced_`.
};

}  // namespace

ModelDiagnostics diagnose_model(NamedModel read) { return FileDiagnosis(read).run(); }

}  // namespace nnconform
