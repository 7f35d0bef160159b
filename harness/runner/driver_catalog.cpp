#include "harness/runner/driver_catalog.h"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>
#include <stdexcept>

#include <fmt/core.h>

namespace nnconform {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kBackend = "backend:";

fs::path program_folder() { return fs::read_symlink("/proc/self/exe").parent_path(); }

std::vector<std::string> host_command(const fs::path& plugin) {
  return {program_folder() / "nnconform-host", plugin};
}

std::string how_to_get(const std::string& name, const std::string& once_installed) {
  const bool in_checkout = fs::exists(program_folder().parent_path() / "CMakeCache.txt");
  return in_checkout ? "run `ci/conform --driver " + name + "`" : once_installed;
}

// Where the build makes no plug-in, cmake/Engines.cmake leaves the reason.
KnownDriver engine(const std::string& name, const std::string& description) {
  const fs::path folder = program_folder().parent_path() / "lib/nnconform";
  const fs::path plugin = folder / (name + ".so");
  if (fs::exists(plugin)) return {name, description, host_command(plugin)};
  std::string reason;
  if (!std::getline(std::ifstream(folder / (name + ".missing")), reason)) {
    reason = fmt::format("there is no {}; build the target {}_plugin", plugin.string(), name);
  }
  return {name, description, {}, reason};
}

// Asks the interpreter's own search path, without the cost of importing the engine.
bool python_has(const fs::path& python, const std::string& module) {
  const std::string script =
      "import importlib.util, sys; sys.exit(not importlib.util.find_spec(sys.argv[1]))";
  const std::array<const char*, 5> words = {python.c_str(), "-c", script.c_str(), module.c_str()};
  pid_t child = 0;
  int status = 1;
  return posix_spawn(&child, python.c_str(), nullptr, nullptr, const_cast<char**>(words.data()),
                     environ) == 0 &&
         waitpid(child, &status, 0) == child && status == 0;
}

KnownDriver python_engine(const std::string& name, const std::string& module,
                          const std::string& packages, const std::string& description) {
  return {name,
          description,
          {own_python(), "-m", "nnconform.engines." + name},
          how_to_get(name, "run `nnconform-python -m pip install " + packages + "`"),
          module};
}

// One of ours behind ONNX's back-end API.
KnownDriver onnx_engine(const std::string& name, const std::string& module,
                        const std::string& packages, const std::string& description) {
  KnownDriver driver = python_engine(name, module, packages, description);
  std::ranges::replace(driver.command.back(), '-', '_');
  driver.op_set = &kOnnx;
  return driver;
}

std::vector<std::string> backend_command(const std::string& backend,
                                         const protocol::Options& options) {
  if (backend.empty()) throw std::runtime_error("'backend:' needs a module's name, or FILE.py");
  std::vector<std::string> command = {own_python(), "-m", "nnconform.engines.backend"};
  if (options.contains("python")) command.push_back("--python=" + options.at("python"));
  command.insert(command.end(), {"--", backend});
  return command;
}

std::vector<KnownDriver> catalog() {
  return {
      {"reference",
       "nnconform's own validator and kernels",
       {program_folder() / "nnconform-reference"}},
      {"seeded",
       "The reference with a seeded fault, or a correct variant of it",
       {program_folder() / "nnconform-seeded"}},
      engine("armnn", "Arm NN's CpuRef backend"),
      python_engine("litert", "ai_edge_litert", "ai-edge-litert",
                    "LiteRT's reference, optimized or XNNPACK kernels"),
      engine("nnapi", "A device of any library with the NNAPI C API"),
      engine("onednn", "oneDNN's CPU primitives"),
      onnx_engine("onnx-reference", "onnx", "onnx", "The evaluator of the onnx package"),
      python_engine("onnxruntime", "onnxruntime", "onnx onnxruntime",
                    "ONNX Runtime, on any execution provider"),
      onnx_engine("opencv", "cv2", "onnx opencv-python-headless", "OpenCV's dnn module"),
      onnx_engine("openvino", "openvino", "onnx openvino", "OpenVINO, on any of its devices"),
      onnx_engine("tract", "tract", "onnx tract", "tract, on the CPU"),
      engine("xnnpack", "XNNPACK's operators"),
  };
}

}  // namespace

std::string own_python() { return program_folder() / "nnconform-python"; }

std::vector<KnownDriver> known_drivers() {
  std::vector<KnownDriver> drivers = catalog();
  for (KnownDriver& driver : drivers) {
    if (!driver.python_module.empty() && !python_has(driver.command.front(), driver.python_module))
      driver.command.clear();
  }
  return drivers;
}

std::vector<std::string> driver_command(const std::string& driver,
                                        const protocol::Options& options) {
  if (driver.starts_with(kBackend)) return backend_command(driver.substr(kBackend.size()), options);
  if (constexpr std::string_view kOracle = "oracle:"; driver.starts_with(kOracle)) {
    if (driver == kOracle) throw std::runtime_error("'oracle:' needs the folder of the specs");
    return {own_python(), "-m", "nnconform.oracle", driver.substr(kOracle.size())};
  }
  constexpr std::string_view kExec = "exec:";
  if (driver.starts_with(kExec)) return {"/bin/sh", "-c", driver.substr(kExec.size())};
  for (const KnownDriver& known : catalog()) {
    if (known.name != driver) continue;
    if (!known.command.empty()) return known.command;
    throw std::runtime_error(
        fmt::format("the driver '{}' is not built: {}", driver, known.how_to_get));
  }
  if (fs::is_regular_file(driver)) return host_command(driver);
  throw std::runtime_error(
      fmt::format("there is no driver '{}'; give a name from `nnconform list --drivers`, the path "
                  "of a plug-in, 'backend:MODULE', 'oracle:SPECS' or 'exec:COMMAND'",
                  driver));
}

const OpSet& default_op_set(const std::string& driver) {
  if (driver.starts_with(kBackend)) return kOnnx;
  for (const KnownDriver& known : catalog()) {
    if (known.name == driver) return *known.op_set;
  }
  return kNnapi;
}

}  // namespace nnconform
