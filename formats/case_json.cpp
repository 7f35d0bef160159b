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
}

}  // namespace

Case parse_case(std::string_view text, Purpose purpose, const Folder& folder) {
  const Json document = parse_json(text);
  const JsonView json(document);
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

std::string format_case(const Case& test) {
  Json json = write_model(test.model, [&](const Operand& operand, OperandPlace place, Json& item) {
    if (operand.lifetime == Lifetime::Constant) {
      item["data"] = write_data(operand.type, operand.data);
    } else if (place.graph == 0 && test.bindings.contains(place.index)) {
      write_binding(test.bindings.at(place.index), *test.model.op_set, operand, item);
    }
  });
  write_expectations(test, json);
  return dump_json(json);
}

}  // namespace nnconform
