#include "harness/check/given_inputs.h"

#include <algorithm>
#include <filesystem>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "formats/npy.h"
#include "formats/onnx/tensor_file.h"
#include "formats/onnx/test_folder.h"
#include "formats/text.h"
#include "harness/runner/driver_catalog.h"
#include "harness/runner/process.h"
#include "suite/common/letter_case.h"

namespace nnconform {
namespace {

namespace fs = std::filesystem;

bool has_extension(const fs::path& path, std::string_view extension) {
  return lower_case(path.extension().string()) == extension;
}

// Writes the member of a .npz file that has the given name, if there is one.
constexpr const char* kUnzip =
    "import sys, zipfile\n"
    "with zipfile.ZipFile(sys.argv[1]) as archive:\n"
    "    found = sys.argv[2] in archive.namelist()\n"
    "    sys.stdout.buffer.write(archive.read(sys.argv[2]) if found else b'')\n";

// Empty if it has no such array.
Bytes array_in_npz(const std::string& path, const std::string& name) {
  Process python({own_python(), "-c", kUnzip, path, name + ".npy"});
  Bytes bytes;
  Seconds time_left(600);
  python.exchange({}, time_left, [&](ByteSpan more) {
    bytes.insert(bytes.end(), more.begin(), more.end());
    return false;
  });
  if (!python.stop(Seconds(10)).clean) throw FormatError(path + ": is not a readable .npz file");
  return bytes;
}

class GivenInputs {
 public:
  explicit GivenInputs(const CheckedModel& model) : model_(model), inputs_(model.graph().inputs) {}

  void add(const std::string& text) {
    // Both a name and a path may hold a '='.
    for (const int index : inputs_) {
      const std::string start = model_.operand_name(index) + "=";
      if (text.starts_with(start)) return add_file(index, text.substr(start.size()));
    }
    if (!fs::exists(text) && text.find('=') != std::string::npos) {
      throw FormatError(
          fmt::format("--input {}: the model's inputs are {}", text, input_names(model_)));
    }
    if (!fs::exists(text)) throw FormatError(text + ": there is no such file");
    if (fs::is_directory(text)) return add_data_set(text);
    if (has_extension(text, ".npz")) return add_archive(text);
    if (inputs_.size() == 1) return add_file(inputs_.front(), text);
    throw FormatError(
        fmt::format("--input {}: write NAME=FILE, with one of {}", text, input_names(model_)));
  }

  std::map<int, Tensor> take() && { return std::move(values_); }

 private:
  // The codes of a quantized input are plain integers in a file.
  OperandType stored_type(int index) const {
    const OperandType type = model_.graph().operands[index].type;
    const auto plain = find_plain_tensor(
        [&](OperandType each) { return info(each).element == info(type).element; });
    return is_plain_tensor(type) ? type : plain.value_or(type);
  }

  void add_file(int index, const std::string& path) {
    bind(index, path,
         has_extension(path, ".pb") ? read_onnx_tensor(fs::path(path)).value
                                    : read_npy(fs::path(path), stored_type(index)));
  }

  void add_archive(const std::string& path) {
    const size_t before = values_.size();
    for (size_t position = 0; position < inputs_.size(); ++position) {
      const int index = inputs_[position];
      Bytes array = array_in_npz(path, model_.operand_name(index));
      // What numpy.savez calls an array that was given no name.
      if (array.empty()) array = array_in_npz(path, fmt::format("arr_{}", position));
      if (array.empty()) continue;
      try {
        bind(index, path, read_npy(ByteSpan(array), stored_type(index)));
      } catch (const FormatError& error) {
        if (std::string_view(error.what()).starts_with(path)) throw;
        throw FormatError(
            fmt::format("{}: {}: {}", path, in_quotes(model_.operand_name(index)), error.what()));
      }
    }
    if (values_.size() == before) {
      throw FormatError(fmt::format("{}: has no array for {}", path, input_names(model_)));
    }
  }

  void add_data_set(const fs::path& folder) {
    const std::vector<fs::path> data_sets = data_sets_in(folder);
    const fs::path data_set = data_sets.empty() ? folder : data_sets.front();
    for (size_t position = 0; position < inputs_.size(); ++position) {
      const fs::path file = data_set / tensor_file_name("input", position);
      OnnxTensor tensor = read_onnx_tensor(file);
      const auto named =
          std::ranges::find(inputs_, tensor.name, [&](int i) { return model_.operand_name(i); });
      bind(named == inputs_.end() ? inputs_[position] : *named, file, std::move(tensor.value));
    }
  }

  void bind(int index, const std::string& path, StoredTensor tensor) {
    const Shape& declared = model_.graph().operands[index].shape;
    const std::string name = in_quotes(model_.operand_name(index));
    if (tensor.type != stored_type(index) || !compatible(declared, tensor.shape)) {
      throw FormatError(fmt::format("{}: holds {} {}, but {} is {}{}", path,
                                    info(tensor.type).plain_name, to_string(tensor.shape), name,
                                    info(stored_type(index)).plain_name,
                                    declared ? " " + to_string(*declared) : ""));
    }
    if (!values_.try_emplace(index, Tensor{std::move(tensor.shape), std::move(tensor.data)})
             .second) {
      throw FormatError(fmt::format("{}: is a second value for {}", path, name));
    }
  }

  const CheckedModel& model_;
  const std::vector<int>& inputs_;
  std::map<int, Tensor> values_;
};

}  // namespace

std::map<int, Tensor> read_given_inputs(const CheckedModel& model,
                                        const std::vector<std::string>& given) {
  GivenInputs inputs(model);
  for (const std::string& text : given) inputs.add(text);
  return std::move(inputs).take();
}

std::string input_names(const CheckedModel& model) {
  std::vector<std::string> names;
  for (const int index : model.graph().inputs)
    names.push_back(in_quotes(model.operand_name(index)));
  return fmt::to_string(fmt::join(names, ", "));
}

}  // namespace nnconform
