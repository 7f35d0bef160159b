#include "formats/onnx/test_folder.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <set>

#include <fmt/format.h>

#include "formats/expectations_json.h"
#include "formats/json/text_input.h"
#include "formats/onnx/errors.h"
#include "formats/onnx/tensor_file.h"
#include "formats/text.h"

namespace nnconform {
namespace onnx_format {
namespace {

namespace fs = std::filesystem;

bool is_there(const fs::path& path) {
  std::error_code ignored;
  return fs::exists(fs::symlink_status(path, ignored));
}

// The entries named `prefix`, a number and `suffix`, in the order of that number.
std::vector<fs::path> numbered_entries(const fs::path& folder, std::string_view prefix,
                                       std::string_view suffix) {
  std::set<std::pair<size_t, std::string>> names;
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
    const std::string name = entry.path().filename().string();
    const size_t end = std::min(name.find_first_not_of("0123456789", prefix.size()), name.size());
    if (name.starts_with(prefix) && end > prefix.size() && name.substr(end) == suffix) {
      names.emplace(name.size(), name);
    }
  }
  std::vector<fs::path> paths;
  paths.reserve(names.size());
  for (const auto& [length, name] : names) paths.push_back(folder / name);
  return paths;
}

template <class Read>
bool read_json_if_there(const fs::path& path, Read read) {
  if (!is_there(path)) return false;
  at_place([&] { return path.string(); },
           [&] {
             const Json document = parse_json(read_text_file(path.string()));
             read(JsonView(document));
           });
  return true;
}

class DataSetReader {
 public:
  DataSetReader(const fs::path& folder, const GraphNames& names, Case& test)
      : folder_(folder), names_(names), test_(test), graph_(test.graph()) {}

  void read() {
    read_tensors("input", graph_.inputs);
    read_tensors("output", graph_.outputs);
    for (size_t position = 0; position < graph_.outputs.size(); ++position) read_bound(position);
  }

 private:
  [[noreturn]] static void fail(const fs::path& file, const std::string& cause) {
    throw FormatError(file.string() + ": " + cause);
  }

  std::string shown(int index) const { return in_quotes(names_.operands[index].name); }

  // Some runners go by position and others by name, so a name counts only if the model has it.
  std::optional<int> operand_named(const std::string& name, const std::vector<int>& listed) const {
    if (name.empty()) return std::nullopt;
    for (const int index : listed) {
      if (names_.operands[index].name == name && !is_fed(index)) return index;
    }
    // An initializer that is listed among the inputs is a default, which a data set may replace.
    for (int index = 0; &listed == &graph_.inputs && graph_.has_operand(index); ++index) {
      const Operand& operand = graph_.operands[index];
      if (operand.lifetime == Lifetime::Constant && is_plain_tensor(operand.type) &&
          names_.operands[index].name == name && !is_attribute(index)) {
        return index;
      }
    }
    return std::nullopt;
  }

  bool is_attribute(int index) const {
    return std::ranges::any_of(graph_.operations, [&](const Operation& operation) {
      return std::ranges::count(operation.attribute_operands(), index) > 0;
    });
  }

  bool is_fed(int index) const { return fed_.contains(index); }

  void read_tensors(const std::string& role, const std::vector<int>& listed) {
    for (const fs::path& file : numbered_entries(folder_, role + "_", ".pb")) {
      const std::string number = file.stem().string().substr(role.size() + 1);
      const size_t position = std::strtoull(number.c_str(), nullptr, 10);
      OnnxTensor tensor = read_onnx_tensor(file);
      auto index = operand_named(tensor.name, listed);
      if (!index && position < listed.size()) index = listed[position];
      if (!index) fail(file, fmt::format("the model has only {} {}(s)", listed.size(), role));
      if (!fed_.insert(*index).second) fail(file, "is a second value for " + shown(*index));
      bind(file, *index, std::move(tensor.value));
    }
    for (size_t position = 0; position < listed.size(); ++position) {
      const int index = listed[position];
      if (is_fed(index)) continue;
      if (test_.expect == Expectation::Pass) {
        fail(folder_,
             fmt::format("has no {} for {}", tensor_file_name(role, position), shown(index)));
      }
      Extents shape = graph_.operands[index].shape.value_or(Extents{});
      std::ranges::replace(shape, kUnknownExtent, 0);
      test_.bindings[index].tensor.shape = std::move(shape);
    }
  }

  void bind(const fs::path& file, int index, StoredTensor tensor) {
    Operand& operand = graph_.operands[index];
    // A negative case may be fed the wrong shape on purpose.
    const bool shape_suits =
        test_.expect != Expectation::Pass || compatible(operand.shape, tensor.shape);
    if (tensor.type != operand.type || !shape_suits) {
      fail(file, fmt::format("holds {} {}, but {} is {}{}", info(tensor.type).plain_name,
                             to_string(tensor.shape), shown(index), info(operand.type).plain_name,
                             operand.shape ? " " + to_string(*operand.shape) : ""));
    }
    if (operand.lifetime == Lifetime::Constant) {
      operand.data = std::move(tensor.data);
    } else {
      test_.bindings[index].tensor = {std::move(tensor.shape), std::move(tensor.data)};
    }
  }

  void read_bound(size_t position) {
    const fs::path file = folder_ / tensor_file_name("bound", position);
    if (!is_there(file)) return;
    Binding& binding = test_.bindings.at(graph_.outputs[position]);
    const StoredTensor bound = read_onnx_tensor(file).value;
    if (!is_float(bound.type) || bound.shape != binding.tensor.shape) {
      fail(file, fmt::format("holds {} {}, must hold floats in the output's shape {}",
                             info(bound.type).plain_name, to_string(bound.shape),
                             to_string(binding.tensor.shape)));
    }
    binding.bound = unpack(bound.type, bound.data);
    if (std::ranges::any_of(binding.bound, [](double x) { return !std::isfinite(x) || x < 0; })) {
      fail(file, "a bound must be finite and not negative");
    }
  }

  const fs::path& folder_;
  const GraphNames& names_;
  Case& test_;
  Graph& graph_;
  std::set<int> fed_;
};

}  // namespace
}  // namespace onnx_format

std::string tensor_file_name(std::string_view role, size_t position) {
  return fmt::format("{}_{}.pb", role, position);
}

std::vector<std::filesystem::path> data_sets_in(const std::filesystem::path& folder) {
  auto data_sets = onnx_format::numbered_entries(folder, kDataSetPrefix, "");
  if (data_sets.empty() && onnx_format::is_there(folder / kHiddenModelFile)) {
    data_sets.push_back(folder / fmt::format("{}0", kDataSetPrefix));
  }
  return data_sets;
}

std::filesystem::path model_file_in(const std::filesystem::path& folder) {
  for (const char* name : {kOnnxModelFile, kHiddenModelFile}) {
    if (onnx_format::is_there(folder / name)) return folder / name;
  }
  std::vector<std::filesystem::path> models;
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
    const std::string name = entry.path().filename().string();
    if (name.ends_with(".onnx") && !name.starts_with('.')) models.push_back(entry.path());
  }
  if (models.size() == 1) return models.front();
  throw FormatError(models.empty() ? "has test data, but no model.onnx"
                                   : "has several models, and none is model.onnx");
}

std::optional<Tolerance> stated_runner_tolerance(const std::filesystem::path& folder) {
  std::optional<Tolerance> stated;
  onnx_format::read_json_if_there(folder / kRunnerToleranceFile, [&](const JsonView& json) {
    const auto atol = json.find("atol");
    const auto rtol = json.find("rtol");
    if (!atol && !rtol) return;
    stated = {atol ? read_allowance(*atol) : kOnnxRunnerTolerance.absolute,
              rtol ? read_allowance(*rtol) : kOnnxRunnerTolerance.relative};
  });
  return stated;
}

bool read_manifest(const std::filesystem::path& folder, Case& test) {
  return onnx_format::read_json_if_there(folder / kManifestFile, [&](const JsonView& json) {
    check_case_format(json);
    json.allow_keys({"format", "name", "expect", "says", "tolerance", "ignored_outputs"});
    read_expectations(json, test);
    const auto ignored = json.find("ignored_outputs");
    const std::vector<int>& outputs = test.graph().outputs;
    for (size_t i = 0; ignored && i < ignored->size(); ++i) {
      test.bindings[outputs[(*ignored)[i].integer(0, std::ssize(outputs) - 1)]].ignored = true;
    }
  });
}

void read_data_set(const std::filesystem::path& data_set, const GraphNames& names, Case& test) {
  onnx_format::DataSetReader(data_set, names, test).read();
}

}  // namespace nnconform
