#include "formats/case_json.h"

#include <algorithm>
#include <cmath>
#include <functional>

#include "formats/expectations_json.h"
#include "formats/inner_file.h"
#include "formats/json/model_json.h"
#include "formats/mapped_file.h"
#include "formats/npy.h"
#include "formats/text.h"
#include "model/limits.h"

namespace nnconform {
namespace {

std::string_view read_string(const JsonView& json) {
  if (json.text().find('\0') != std::string::npos) json.fail("a string cannot hold a NUL");
  return json.text();
}

Bytes read_data(const JsonView& json, OperandType type) {
  if (is_text(type)) return pack_strings(json.map(read_string));
  if (is_float(type)) return pack(type, json.map(std::mem_fn(&JsonView::number)));
  const ElementInfo& element = element_of(type);
  return pack(type, json.map([&](const JsonView& item) {
    const Wide value = item.exact_number();
    if (value >= element.lowest && value <= element.highest) return value;
    // Halves round away from zero.
    if (std::round(value) >= element.lowest && std::round(value) <= element.highest) return value;
    item.fail(std::string(info(type).name) + " cannot hold " +
              format_element(OperandType::Float64, value));
  }));
}

Json write_data(OperandType type, const Bytes& data) {
  if (is_text(type)) return unpack_strings(data);
  Json json = Json::array();
  for (const Wide value : unpack<Wide>(type, data)) json.push_back(write_element(type, value));
  return json;
}

using Folder = std::optional<std::filesystem::path>;

// What an operand's key `data_file` or `bound_file` names, in place of its `data` or `bound`.
class NpyReference {
 public:
  NpyReference(const JsonView& operand, const std::string& key, const Folder& folder)
      : name_(operand.find(key + "_file")), folder_(folder) {
    if (name_ && operand.find(key)) operand.fail("has both '" + key + "' and '" + key + "_file'");
  }

  explicit operator bool() const { return name_.has_value(); }

  StoredTensor read(std::optional<OperandType> type, const Shape& shape) const {
    const std::string& name = name_.value().text();
    StoredTensor tensor;
    try {
      tensor = read_npy(MappedFile(inner_file(folder_, name)).bytes(), type);
    } catch (const FormatError& error) {
      fail(error.what());
    }
    if (!compatible(shape, tensor.shape)) {
      fail("has the shape " + to_string(tensor.shape) + ", must have " + to_string(shape.value()));
    }
    return tensor;
  }

  [[noreturn]] void fail(const std::string& cause) const {
    name_.value().fail(in_quotes(name_.value().text()) + " " + cause);
  }

 private:
  std::optional<JsonView> name_;
  const Folder& folder_;
};

Bytes read_constant(const JsonView& json, const Operand& operand, const Folder& folder) {
  const NpyReference file(json, "data", folder);
  return file ? file.read(operand.type, operand.shape).data
              : read_data(json.at("data"), operand.type);
}

std::vector<double> read_bound_file(const NpyReference& file, const Extents& shape) {
  const StoredTensor stored = file.read(std::nullopt, shape);
  std::vector<double> bound = unpack(stored.type, stored.data);
  if (std::ranges::any_of(bound, [](double x) { return !std::isfinite(x) || x < 0; })) {
    file.fail("must hold values that are finite and not negative");
  }
  return bound;
}

Binding read_binding(const JsonView& json, const Operand& operand, const Folder& folder) {
  Binding binding{.ignored = json.flag("ignored")};
  Tensor& tensor = binding.tensor;
  const auto actual = json.find("actual_shape");
  tensor.shape = actual ? read_extents(*actual) : written_extents(operand.shape);
  tensor.absent = json.flag("absent");
  if (const auto data = json.find("data")) tensor.data = read_data(*data, operand.type);
  if (const NpyReference file(json, "data", folder); file) {
    StoredTensor stored = file.read(operand.type, actual ? Shape(tensor.shape) : operand.shape);
    tensor.shape = std::move(stored.shape);
    tensor.data = std::move(stored.data);
  }
  if (const auto bound = json.find("bound")) binding.bound = bound->map(read_allowance);
  if (const NpyReference file(json, "bound", folder); file) {
    binding.bound = read_bound_file(file, tensor.shape);
  }
  if (const auto unbiased = json.find("x_unbiased")) {
    const int64_t last = element_count(tensor.shape) - 1;
    binding.unbiased = unbiased->map([&](const JsonView& index) { return index.integer(0, last); });
  }
  binding.signed_zeros = json.flag("x_signed_zeros");
  return binding;
}

void check_keys_suit_lifetime(const JsonView& json, Lifetime lifetime) {
  if (lifetime == Lifetime::Input &&
      (json.flag("ignored") || json.find("bound") || json.find("bound_file"))) {
    json.fail("'ignored' and 'bound' belong on an output");
  }
  if (!json.flag("absent")) return;
  if (lifetime != Lifetime::Input) json.fail("only an input can be 'absent'");
  if (json.find("data") || json.find("data_file")) json.fail("an absent input has no 'data'");
}

// An output that says nothing of its values, and is not declared empty.
bool is_left_to_oracle(const JsonView& json, const OpSet& set, const Operand& operand,
                       const Binding& binding) {
  const auto is_given = [&](const char* key) { return json.find(key).has_value(); };
  const std::array keys = {"data",       "data_file",  "bound",
                           "bound_file", "x_unbiased", "actual_shape"};
  const Extents shape =
      set.zero_is_unknown ? binding.tensor.shape : operand.shape.value_or(Extents());
  return operand.lifetime == Lifetime::Output && !binding.ignored &&
         std::ranges::none_of(keys, is_given) && element_count(shape) > 0;
}

// A case that must pass needs one value for each element of each input and output.
void check_runnable(const JsonView& json, const OpSet& set, const Operand& operand,
                    const Binding& binding) {
  const Tensor& tensor = binding.tensor;
  if (tensor.absent) return;
  if (!operand.shape && tensor.shape.empty() &&
      (set.zero_is_unknown || !(json.find("actual_shape") || json.find("data_file")))) {
    json.fail("a tensor of unknown rank needs 'actual_shape'");
  }
  if (!compatible(operand.shape, tensor.shape)) {
    json.fail("'actual_shape' is " + to_string(tensor.shape) + ", which contradicts 'shape' " +
              to_string(*operand.shape));
  }
  if (element_count(tensor.shape) > kMaxComputedElements) {
    json.fail("the shape " + to_string(tensor.shape) + " has more elements than the limit of " +
              std::to_string(kMaxComputedElements));
  }
  if (binding.ignored) return;
  const int64_t wanted = element_count(tensor.shape);
  for (const char* key : {"data", "bound"}) {
    const auto values = json.find(key);
    if (values && static_cast<int64_t>(values->size()) != wanted) {
      values->fail("holds " + std::to_string(values->size()) + " values, but the shape " +
                   to_string(tensor.shape) + " has " + std::to_string(wanted));
    }
  }
  if (wanted > 0 && !json.find("data_file")) json.at("data");
}

void check_graph_keys(const JsonView& graphs) {
  if (graphs.size() == 0) graphs.fail("must hold the main graph");
  for (size_t g = 0; g < graphs.size(); ++g) {
    graphs[g].allow_keys({"operands", "operations", "inputs", "outputs"});
    const JsonView operands = graphs[g].at("operands");
    for (size_t i = 0; i < operands.size(); ++i) {
      operands[i].allow_keys({"type", "shape", "actual_shape", "lifetime", "data", "absent",
                              "scale", "zero_point", "channel_quant", "bound", "ignored",
                              "data_file", "bound_file"});
    }
    const JsonView operations = graphs[g].at("operations");
    for (size_t i = 0; i < operations.size(); ++i) {
      operations[i].allow_keys(
          {"op", "inputs", "outputs", "attributes", "captures", "version", "domain"});
    }
  }
}

void write_binding(const Binding& binding, const OpSet& set, const Operand& operand, Json& json) {
  const Tensor& tensor = binding.tensor;
  if (tensor.absent) {
    json["absent"] = true;
    return;
  }
  if (tensor.shape != written_extents(operand.shape) || (!operand.shape && !set.zero_is_unknown)) {
    json["actual_shape"] = tensor.shape;
  }
  json["data"] = write_data(operand.type, tensor.data);
  if (binding.ignored) json["ignored"] = true;
  if (!binding.bound.empty()) json["bound"] = binding.bound;
  if (!binding.unbiased.empty()) json["x_unbiased"] = binding.unbiased;
  if (binding.signed_zeros) json["x_signed_zeros"] = true;
}

// The inputs and outputs of an earlier execution, in the order of the main graph's lists.
Bindings read_execution(const JsonView& json, const Model& model) {
  json.allow_keys({"inputs", "outputs"});
  const Graph& graph = model.graphs.front();
  Bindings bindings;
  for (const auto& [key, listed] :
       {std::pair{"inputs", &graph.inputs}, {"outputs", &graph.outputs}}) {
    const JsonView items = json.at(key);
    if (items.size() != listed->size()) {
      items.fail("holds " + std::to_string(items.size()) + " tensors, but the model has " +
                 std::to_string(listed->size()));
    }
    for (size_t position = 0; position < items.size(); ++position) {
      const JsonView item = items[position];
      const int index = (*listed)[position];
      if (!graph.has_operand(index)) item.fail("is for an operand that the model lacks");
      const Operand& operand = graph.operands[index];
      item.allow_keys({"actual_shape", "data", "absent", "bound", "ignored"});
      check_keys_suit_lifetime(item, operand.lifetime);
      bindings[index] = read_binding(item, operand, std::nullopt);
      check_runnable(item, *model.op_set, operand, bindings[index]);
    }
  }
  return bindings;
}

Json write_execution(const Bindings& bindings, const Model& model) {
  const Graph& graph = model.graphs.front();
  const auto write_all = [&](const std::vector<int>& listed) {
    Json items = Json::array();
    for (const int index : listed) {
      write_binding(bindings.at(index), *model.op_set, graph.operands[index], items.emplace_back());
    }
    return items;
  };
  return {{"inputs", write_all(graph.inputs)}, {"outputs", write_all(graph.outputs)}};
}

Case read_case(const JsonView& json, Purpose purpose, const Folder& folder) {
  check_case_format(json);
  json.allow_keys(
      {"format", "name", "opset", "graphs", "relaxed", "expect", "feature_level", "tolerance"});
  check_graph_keys(json.at("graphs"));

  Case test{.name = json.at("name").text()};
  read_expectations(json, test);
  const bool must_run = purpose == Purpose::Run && test.expect == Expectation::Pass;
  test.model = read_model(json, [&](const JsonView& item, OperandPlace place, Operand& operand) {
    check_keys_suit_lifetime(item, operand.lifetime);
    if (operand.lifetime == Lifetime::Constant) {
      operand.data = read_constant(item, operand, folder);
    } else if (place.graph == 0 &&
               (operand.lifetime == Lifetime::Input || operand.lifetime == Lifetime::Output)) {
      const Binding& binding = test.bindings[place.index] = read_binding(item, operand, folder);
      if (!must_run) return;
      if (is_left_to_oracle(item, read_op_set(json), operand, binding)) {
        test.bindings.erase(place.index);
      } else {
        check_runnable(item, read_op_set(json), operand, binding);
      }
    }
  });
  return test;
}

// What the procedures `reruns` and `two_models` execute beside the case's own inputs.
void read_other_executions(const JsonView& extras, Case& test) {
  const auto find = [&](const char* key, Procedure procedure, const std::string& name) {
    if (test.procedure == procedure) return std::optional(extras.at(key));
    if (const auto stray = extras.find(key)) stray->fail("needs the procedure '" + name + "'");
    return std::optional<JsonView>();
  };
  if (const auto earlier = find("earlier", Procedure::Reruns, "reruns")) {
    test.earlier =
        earlier->map([&](const JsonView& each) { return read_execution(each, test.model); });
  }
  if (const auto beside = find("beside", Procedure::TwoModels, "two_models")) {
    const Case& other = test.beside.emplace_back(read_case(*beside, Purpose::Run, std::nullopt));
    const auto is_bound = [&](int index) { return other.bindings.contains(index); };
    if (other.expect != Expectation::Pass || other.procedure != Procedure::Once ||
        !std::ranges::all_of(other.graph().outputs, is_bound)) {
      beside->fail("must be a case that passes in one execution, with 'data' in each output");
    }
  }
}

Json write_case(const Case& test) {
  Json json = write_model(test.model, [&](const Operand& operand, OperandPlace place, Json& item) {
    if (operand.lifetime == Lifetime::Constant) {
      item["data"] = write_data(operand.type, operand.data);
    } else if (place.graph == 0 && test.bindings.contains(place.index)) {
      write_binding(test.bindings.at(place.index), *test.model.op_set, operand, item);
    }
  });
  write_expectations(test, json);
  if (test.procedure == Procedure::Reruns) json["x_nnconform"]["earlier"] = Json::array();
  for (const Bindings& bindings : test.earlier)
    json["x_nnconform"]["earlier"].push_back(write_execution(bindings, test.model));
  for (const Case& other : test.beside) json["x_nnconform"]["beside"] = write_case(other);
  return json;
}

}  // namespace

Case parse_case(std::string_view text, Purpose purpose, const Folder& folder) {
  const Json document = parse_json(text);
  const JsonView json(document);
  Case test = read_case(json, purpose, folder);
  if (const auto extras = json.find("x_nnconform")) read_other_executions(*extras, test);
  return test;
}

std::vector<std::filesystem::path> npy_files_of(std::string_view text,
                                                const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> files;
  // Spares most cases a second parse. A key could hide behind an escape.
  if (text.find("_file") == std::string_view::npos &&
      text.find("\\u00") == std::string_view::npos) {
    return files;
  }
  try {
    const Json document = parse_json(text);
    const JsonView graphs = JsonView(document).at("graphs");
    for (size_t g = 0; g < graphs.size(); ++g) {
      const JsonView operands = graphs[g].at("operands");
      for (size_t i = 0; i < operands.size(); ++i) {
        for (const char* key : {"data_file", "bound_file"}) {
          if (const auto name = operands[i].find(key))
            files.push_back(inner_file(folder, name->text()));
        }
      }
    }
  } catch (const FormatError&) {
    return files;
  }
  return files;
}

std::string format_case(const Case& test) { return dump_json(write_case(test)); }

}  // namespace nnconform
