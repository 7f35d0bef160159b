#include "formats/onnx/reader.h"

#include <algorithm>
#include <limits>

#include <fmt/format.h>

#include "formats/mapped_file.h"
#include "formats/onnx/assembly.h"
#include "formats/onnx/attribute_decoder.h"
#include "formats/onnx/errors.h"
#include "formats/onnx/schema.h"
#include "formats/onnx/scope.h"
#include "formats/text.h"
#include "model/limits.h"

namespace nnconform {
namespace onnx_format {
namespace {

struct Body;

// An attribute's value. If that is a graph, its names are those of the body that it is written in.
struct Argument {
  std::string_view bytes;
  const Body* written_in;
};

// One call of one of the model's functions.
struct Call {
  const FunctionMessage* function;
  const Call* caller;
  std::map<std::string_view, Argument> arguments;
};

// The nodes of a graph or of a called function, and the names that they see.
struct Body {
  int graph;  // That gets its operations.
  int depth;  // In graphs and calls.
  const Views& nodes;
  const Body* outer = nullptr;  // A function sees no outer names.
  const Call* call = nullptr;
  std::string prefix;
  std::map<std::string_view, Value> values;
  std::map<std::string_view, ValueInfoMessage> declarations;

  const Value* find(std::string_view name) const {
    const auto found = values.find(name);
    if (found != values.end()) return &found->second;
    return outer != nullptr ? outer->find(name) : nullptr;
  }

  std::string full_name(std::string_view name) const {
    return name.empty() ? "" : prefix + std::string(name);
  }
};

struct NamedArgument {
  std::string_view name;
  Argument argument;
};

std::string_view node_name(const NodeMessage& node) {
  if (!node.name.empty()) return node.name;
  const auto named = std::ranges::find_if_not(node.output_names, &std::string_view::empty);
  return named != node.output_names.end() ? *named : node.op.name;
}

std::string node_place(const NodeMessage& node, const Body& body) {
  return fmt::format("node {} of type {}", in_quotes(body.full_name(node_name(node))),
                     in_quotes(node.op.name));
}

class ModelReader {
 public:
  ModelReader(std::optional<std::filesystem::path> folder, Budget& budget)
      : budget_(budget),
        tensors_(std::move(folder), budget),
        assembly_(budget),
        attributes_(assembly_, tensors_, budget) {}

  NamedModel read(std::string_view bytes) && {
    const ModelMessage model = parse_model(bytes, budget_);
    imports_ = model.imports;
    // Imports came with version 3.
    if (model.ir_version < 3) imports_.try_emplace("", 1);
    if (model.ir_version < 1 || !model.graph || imports_.empty()) {
      throw FormatError(fmt::format("is truncated, or is not an ONNX model: it has no {}",
                                    model.ir_version < 1 ? "ir_version"
                                    : !model.graph       ? "graph"
                                                         : "opset_import"));
    }
    if (model.ir_version > kNewestIrVersion) {
      assembly_.note(
          fmt::format("The file has IR version {}. What is newer than version {} is not read.",
                      model.ir_version, kNewestIrVersion));
    }
    if (model.has_training) assembly_.note("The graphs for training are not read.");
    for (const std::string_view function : model.functions) add_function(function);
    at_place([&] { return place_; }, [&] { read_graph(*model.graph, nullptr, nullptr); });
    NamedModel result = std::move(assembly_).finish();
    result.ir_version = model.ir_version;
    return result;
  }

 private:
  void add_function(std::string_view bytes) {
    budget_.spend(sizeof(FunctionMessage));
    FunctionMessage function = parse_function(bytes, budget_);
    const FunctionName id = function.id;
    if (!functions_.try_emplace(id, std::move(function)).second) {
      throw InvalidOnnx(fmt::format("the function {} is defined twice", in_quotes(id.name)));
    }
  }

  static int deeper(const Body& body) {
    if (body.depth < kMaxGraphNesting) return body.depth + 1;
    throw FormatError(
        fmt::format("graphs and functions are nested more than {} deep", kMaxGraphNesting));
  }

  // 0 if it is not imported.
  int imported_version(std::string_view domain, const Body& body) const {
    const bool own = body.call != nullptr && body.call->function->imports.contains(domain);
    const Imports& imports = own ? body.call->function->imports : imports_;
    const auto found = imports.find(domain);
    if (found == imports.end()) return 0;
    if (found->second < 1 || found->second > std::numeric_limits<int>::max()) {
      throw InvalidOnnx(
          fmt::format("the domain {} has no version {}", in_quotes(domain), found->second));
    }
    return static_cast<int>(found->second);
  }

  void read_declarations(Body& body, const Views& value_infos) {
    for (const std::string_view bytes : value_infos) {
      budget_.spend(sizeof(ValueInfoMessage));
      ValueInfoMessage declared = parse_value_info(bytes, budget_);
      const bool says_nothing = declared.data_type == 0 && declared.other_kind.empty();
      if (!says_nothing) body.declarations.insert_or_assign(declared.name, std::move(declared));
    }
  }

  void define(Body& body, std::string_view name, Value value) {
    if (name.empty()) throw InvalidOnnx("an input or an initializer has no name");
    if (!body.values.try_emplace(name, value).second)
      throw InvalidOnnx(in_quotes(name) + " is defined twice");
    const auto declared = body.declarations.find(name);
    if (declared != body.declarations.end() && !value.omitted())
      assembly_.declare(value, declared->second);
  }

  // Unlike an input or an initializer, a node's output may not hide an outer name.
  void define_result(Body& body, std::string_view name, Value value) {
    if (name.empty()) return;
    if (body.find(name) != nullptr)
      throw InvalidOnnx("writes " + in_quotes(name) + ", which is already defined");
    define(body, name, value);
  }

  Value look_up(const Body& body, std::string_view name) {
    if (name.empty()) return {};
    if (const Value* value = body.find(name)) return *value;
    for (const Body* around = &body; around != nullptr; around = around->outer) {
      for (const std::string_view bytes : around->nodes) {
        const NodeMessage node = parse_node(bytes, budget_);
        if (std::ranges::find(node.output_names, name) == node.output_names.end()) continue;
        throw InvalidOnnx(
            fmt::format("reads {} before {} writes it, but nodes must be in running order",
                        in_quotes(name), node_place(node, *around)));
      }
    }
    throw InvalidOnnx(in_quotes(name) + " is no input or initializer, and no node writes it");
  }

  void read_initializer(Body& body, DecodedTensor tensor) {
    const std::string_view name = tensor.name;
    define(body, name, assembly_.add_constant(body.graph, std::move(tensor), body.full_name(name)));
  }

  void read_input(Body& body, const ValueInfoMessage& input, bool is_main) {
    const auto known = body.values.find(input.name);
    if (known != body.values.end() &&
        assembly_.operand(known->second).lifetime == Lifetime::Constant)
      return;
    const Value value =
        assembly_.add_untyped(body.graph, Lifetime::Input, body.full_name(input.name));
    define(body, input.name, value);
    assembly_.graph(body.graph).inputs.push_back(value.index);
    if (is_main && assembly_.typing(value) == Typing::Missing) {
      throw InvalidOnnx("the input " + in_quotes(input.name) + " has no type");
    }
  }

  void read_output(const Body& body, const ValueInfoMessage& output) {
    const Value value = look_up(body, output.name);
    if (value.omitted()) throw InvalidOnnx("an output of the graph has no value");
    assembly_.declare(assembly_.add_output(body.graph, value, body.full_name(output.name),
                                           imported_version("", body)),
                      output);
  }

  // `user` has the operation whose subgraph this is. Both are null for the main graph.
  int read_graph(std::string_view bytes, const Body* user, const Body* written_in) {
    const GraphMessage graph = parse_graph(bytes, budget_);
    const bool is_main = user == nullptr;
    Body body{assembly_.add_graph(is_main ? 0 : user->graph), is_main ? 0 : deeper(*user),
              graph.nodes, written_in};
    if (!is_main) {
      body.call = written_in->call;
      body.prefix = written_in->prefix;
      budget_.spend(std::ssize(body.prefix));
    }
    // The later ones take precedence.
    for (const Views* list : {&graph.value_infos, &graph.outputs, &graph.inputs})
      read_declarations(body, *list);
    for (const std::string_view tensor : graph.initializers)
      read_initializer(body, tensors_.dense(tensor));
    for (const std::string_view tensor : graph.sparse_initializers)
      read_initializer(body, tensors_.sparse(tensor));
    for (const std::string_view input : graph.inputs)
      read_input(body, parse_value_info(input, budget_), is_main);
    read_nodes(body);
    for (const std::string_view output : graph.outputs)
      read_output(body, parse_value_info(output, budget_));
    return body.graph;
  }

  void read_nodes(Body& body) {
    std::string around = place_;
    for (const std::string_view bytes : body.nodes) {
      const NodeMessage node = parse_node(bytes, budget_);
      place_ = node_place(node, body);
      budget_.spend(std::ssize(place_) + std::ssize(body.prefix));
      const auto function = functions_.find(node.op);
      if (function != functions_.end()) {
        inline_call(body, node, function->second);
      } else {
        read_operation(body, node);
      }
    }
    place_ = std::move(around);
  }

  // An attribute that refers to one that the call does not give is left out.
  std::vector<NamedArgument> arguments_of(const Views& attributes, const Body& body) {
    std::vector<NamedArgument> arguments;
    for (const std::string_view bytes : attributes) {
      const AttributeMessage attribute = parse_attribute(bytes, budget_);
      if (attribute.refers_to.empty()) {
        arguments.push_back({attribute.name, {bytes, &body}});
      } else if (body.call == nullptr) {
        throw InvalidOnnx(fmt::format("the attribute {} refers to another, but is in no function",
                                      in_quotes(attribute.name)));
      } else if (const auto given = body.call->arguments.find(attribute.refers_to);
                 given != body.call->arguments.end()) {
        arguments.push_back({attribute.name, given->second});
      }
    }
    return arguments;
  }

  void inline_call(Body& caller, const NodeMessage& node, const FunctionMessage& function) {
    for (const Call* call = caller.call; call != nullptr; call = call->caller) {
      if (call->function == &function)
        throw InvalidOnnx("the function calls itself, directly or through others");
    }
    if (node.input_names.size() > function.input_names.size() ||
        node.output_names.size() > function.output_names.size()) {
      throw InvalidOnnx(fmt::format("has {} inputs and {} outputs, but the function has {} and {}",
                                    node.input_names.size(), node.output_names.size(),
                                    function.input_names.size(), function.output_names.size()));
    }
    Call call{&function, caller.call, {}};
    Body body{caller.graph, deeper(caller), function.nodes,
              nullptr,      &call,          caller.full_name(node_name(node)) + "/"};
    for (const auto& [name, argument] : arguments_of(node.attributes, caller))
      call.arguments.try_emplace(name, argument);
    for (const auto& [name, argument] : arguments_of(function.defaults, body))
      call.arguments.try_emplace(name, argument);
    read_declarations(body, function.value_infos);
    for (size_t i = 0; i < function.input_names.size(); ++i) {
      budget_.spend(sizeof(Value) + function.input_names[i].size());
      define(body, function.input_names[i],
             i < node.input_names.size() ? look_up(caller, node.input_names[i]) : Value());
    }
    const auto first_own = std::ssize(assembly_.graph(body.graph).operands);
    read_nodes(body);
    for (size_t i = 0; i < node.output_names.size(); ++i) {
      const std::string_view name = node.output_names[i];
      if (name.empty()) continue;
      budget_.spend(std::ssize(function.output_names[i]) + std::ssize(caller.prefix));
      const Value value = look_up(body, function.output_names[i]);
      if (value.graph == body.graph && value.index >= first_own)
        assembly_.label(value).name = caller.full_name(name);
      define_result(caller, name, value);
    }
  }

  void read_operation(Body& body, const NodeMessage& node) {
    Operation operation{.op = std::string(node.op.name),
                        .version = imported_version(node.op.domain, body),
                        .domain = std::string(node.op.domain)};
    if (operation.version == 0) {
      throw InvalidOnnx(
          fmt::format("its domain {} is not in the opset_import",
                      in_quotes(node.op.domain.empty() ? "ai.onnx" : node.op.domain)));
    }
    for (const std::string_view name : node.input_names) {
      Value value = look_up(body, name);
      if (value.omitted()) value = assembly_.add_untyped(body.graph, Lifetime::Omitted, "");
      operation.inputs.push_back(assembly_.reach(body.graph, value));
    }
    const std::vector<NamedArgument> arguments = arguments_of(node.attributes, body);
    read_attributes(body, arguments, operation);

    const bool is_constant = operation.domain.empty() && operation.op == "Constant" &&
                             node.input_names.empty() && arguments.size() == 1 &&
                             node.output_names.size() == 1;
    if (is_constant && fold_constant(body, node.output_names[0], arguments[0], operation)) return;

    std::span<const std::string_view> outputs = node.output_names;
    while (!outputs.empty() && outputs.back().empty()) outputs = outputs.first(outputs.size() - 1);
    const std::string kind = result_out_of_scope(assembly_.graph(body.graph), operation);
    for (const std::string_view name : outputs) {
      const Value value =
          assembly_.add_untyped(body.graph, Lifetime::Temporary, body.full_name(name));
      if (!kind.empty()) assembly_.note_out_of_scope(value, kind);
      if (is_constant) mark_kept_constant(value, {body.graph, operation.inputs.back()});
      define_result(body, name, value);
      operation.outputs.push_back(value.index);
    }
    assembly_.add_operation(body.graph, std::move(operation), {body.full_name(node_name(node))});
  }

  void read_attributes(const Body& body, const std::vector<NamedArgument>& arguments,
                       Operation& operation) {
    std::vector<int> operands;
    std::vector<int> subgraphs;
    for (const auto& [name, argument] : arguments) {
      const AttributeMessage attribute = parse_attribute(argument.bytes, budget_);
      operation.attributes.emplace_back(name);
      if (attribute.type != AttributeType::Graph) {
        operands.push_back(attributes_.decode(body.graph, name, attribute).index);
        continue;
      }
      subgraphs.push_back(read_graph(attribute.graph, &body, argument.written_in));
      Operand reference{
          .type = OperandType::Subgraph, .lifetime = Lifetime::Subgraph, .graph = subgraphs.back()};
      operands.push_back(
          assembly_.add(body.graph, std::move(reference), Typing::Known, std::string(name)).index);
    }
    const std::vector<int> captured = assembly_.share_captures(body.graph, subgraphs);
    operation.captures = static_cast<int>(captured.size());
    operation.inputs.insert(operation.inputs.end(), captured.begin(), captured.end());
    operation.inputs.insert(operation.inputs.end(), operands.begin(), operands.end());
  }

  bool fold_constant(Body& body, std::string_view name, const NamedArgument& given,
                     const Operation& operation) {
    const Value value = {body.graph, operation.inputs.back()};
    const int64_t type = parse_attribute(given.argument.bytes, budget_).type;
    if (!attributes_.fold_constant(value, given.name, type, operation.version)) return false;
    assembly_.label(value).name = body.full_name(name);
    assembly_.label(value).folded_op = operation.op;
    define_result(body, name, value);
    return true;
  }

  void mark_kept_constant(Value result, Value attribute) {
    if (is_text(assembly_.operand(attribute).type)) {
      assembly_.note_out_of_scope(result, tensor_kind(DataType::String));
    } else if (assembly_.typing(attribute) == Typing::OutOfScope) {
      assembly_.typing(result) = Typing::OutOfScope;
    }
  }

  Budget& budget_;
  TensorDecoder tensors_;
  Assembly assembly_;
  AttributeDecoder attributes_;
  Imports imports_;
  std::map<FunctionName, FunctionMessage> functions_;
  std::string place_;  // The innermost node that is being read.
};

NamedModel decode_model(ByteSpan bytes, std::optional<std::filesystem::path> folder) {
  if (std::ssize(bytes) > kMaxMessageBytes)
    throw FormatError("is not an ONNX model, which holds at most 2 GiB");
  Budget budget;
  budget.grant_for_file(std::ssize(bytes));
  return decoding("model",
                  [&] { return ModelReader(std::move(folder), budget).read(as_text(bytes)); });
}

}  // namespace
}  // namespace onnx_format

NamedModel read_onnx(const std::filesystem::path& path) {
  return onnx_format::at_place([&] { return path.string(); },
                               [&] {
                                 const MappedFile file(path);
                                 return onnx_format::decode_model(
                                     file.bytes(), std::filesystem::absolute(path).parent_path());
                               });
}

NamedModel read_onnx(ByteSpan bytes) { return onnx_format::decode_model(bytes, std::nullopt); }

}  // namespace nnconform
