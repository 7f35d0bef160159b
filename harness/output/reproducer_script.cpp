#include "harness/output/reproducer_script.h"

#include <filesystem>
#include <map>

#include "formats/json/json_view.h"
#include "harness/secrets/hide.h"

namespace nnconform {
namespace {

constexpr std::string_view kScriptStart =
    R"py("""Runs the model beside this file.

The exit status is 0 if the engine does what is expected, and 2 if the engine cannot be imported.
Any other status is a wrong answer, an error or a crash.
"""

import faulthandler
import json
import sys
from pathlib import Path

import numpy as np
import onnx
from onnx import numpy_helper

HERE = Path(__file__).resolve().parent
)py";

// Each defines prepare(model), which returns a function from a list of inputs to the outputs.
constexpr std::string_view kOnOnnxRuntime = R"py(

def prepare(model):
    import ctypes
    import os

    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
    import onnxruntime as ort

    def having(prefix):
        return {k.removeprefix(prefix): v for k, v in OPTIONS.items() if k.startswith(prefix)}

    def to_engine(array):
        tensor = numpy_helper.from_array(array)
        value = ort.OrtValue.ortvalue_from_shape_and_type(list(array.shape), tensor.data_type)
        if array.size:
            ctypes.memmove(value.data_ptr(), tensor.raw_data, value.tensor_size_in_bytes())
        return value

    def from_engine(value):
        size = value.tensor_size_in_bytes()
        data = ctypes.string_at(value.data_ptr(), size) if size else b""
        tensor = onnx.TensorProto(data_type=value.element_type(), dims=value.shape(), raw_data=data)
        return numpy_helper.to_array(tensor)

    settings = ort.SessionOptions()
    settings.intra_op_num_threads = int(OPTIONS.get("threads", 1))
    level = f"ORT_ENABLE_{OPTIONS.get('optimization', 'all').upper()}"
    level = level.replace("ENABLE_NONE", "DISABLE_ALL")
    settings.graph_optimization_level = getattr(ort.GraphOptimizationLevel, level)
    for key, value in having("config.").items():
        settings.add_session_config_entry(key, value)
    wanted = OPTIONS.get("provider", "cpu").lower().removesuffix("executionprovider")
    (name,) = (p for p in ort.get_available_providers() if p.lower() == wanted + "executionprovider")
    session = ort.InferenceSession(
        model.SerializeToString(),
        settings,
        [(name, having("provider."))],
        disabled_optimizers=[each for each in OPTIONS.get("disable", "").split(",") if each],
    )

    def run(inputs):
        feeds = {value.name: to_engine(array) for value, array in zip(model.graph.input, inputs)}
        return [from_engine(value) for value in session.run_with_ort_values(None, feeds)]

    return run
)py";

constexpr std::string_view kOnOpenVino = R"py(

def prepare(model):
    import os

    os.environ.setdefault("OPENVINO_TELEMETRY_OPTOUT", "1")
    import openvino as ov

    device = OPTIONS.get("device", "CPU")
    exact = {"INFERENCE_PRECISION_HINT": "f32", "INFERENCE_NUM_THREADS": "1"}
    properties = exact if device == "CPU" else {"EXECUTION_MODE_HINT": "ACCURACY"}
    properties |= {k[8:]: v for k, v in OPTIONS.items() if k.startswith("prepare.")}
    core = ov.Core()
    compiled = core.compile_model(core.read_model(model.SerializeToString()), device, properties)

    def from_engine(tensor, declared):
        if declared.elem_type < onnx.TensorProto.BFLOAT16:
            return np.array(tensor.data)
        stored = onnx.TensorProto(data_type=declared.elem_type, dims=list(tensor.shape))
        stored.raw_data = tensor.data.tobytes()
        return numpy_helper.to_array(stored)

    def run(inputs):
        request = compiled.create_infer_request()
        arrays = {value.name: array for value, array in zip(model.graph.input, inputs)}
        for port in compiled.inputs:
            (array,) = (arrays[name] for name in port.names if name in arrays)
            tensor = ov.Tensor(port.element_type, ov.Shape(array.shape))
            data = np.frombuffer(numpy_helper.from_array(array).raw_data, np.uint8)
            tensor.data.reshape(-1).view(np.uint8)[:] = data
            request.set_tensor(port, tensor)
        request.infer()
        declared = [value.type.tensor_type for value in model.graph.output]
        return list(map(from_engine, request.output_tensors, declared))

    return run
)py";

constexpr std::string_view kOnOpenCv = R"py(

def prepare(model):
    import cv2

    cv2.setUseExactNumpyDtypes(True)
    net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))

    def run(inputs):
        for value, array in zip(model.graph.input, inputs):
            net.setInput(cv2.Mat(array, wrap_channels=False), value.name)
        return net.forward([value.name for value in model.graph.output])

    return run
)py";

constexpr std::string_view kOnTract = R"py(

def prepare(model):
    import tract

    def from_engine(tensor):
        try:
            return tensor.to_numpy()
        except tract.TractError as error:
            if "TDim" not in str(error):  # Its type for an int64 that may be an extent.
                raise
            return tensor.convert_to(tract.DatumType.I64).to_numpy()

    runnable = tract.onnx().load(str(MODEL)).into_model().into_runnable()
    return lambda inputs: [from_engine(output) for output in runnable.run(inputs)]
)py";

constexpr std::string_view kOnOnnxReference = R"py(

def prepare(model):
    from onnx.reference import ReferenceEvaluator

    evaluator = ReferenceEvaluator(model)
    names = [value.name for value in model.graph.input]
    return lambda inputs: evaluator.run(None, dict(zip(names, inputs)))
)py";

constexpr std::string_view kOnAnyBackend = R"py(

def load_file(path):
    import importlib.util

    if len(sys.argv) == 1 and (HERE / path.name).is_file():
        path = HERE / path.name
    if not path.is_file():
        raise ImportError(f"there is no {path}; copy the back end to {HERE}, or give its path")
    if len(sys.argv) == 1 and path.parent != HERE:
        print(f"The back end is {path}. Copy it to {HERE} before you send that folder.")
    sys.path.append(str(path.resolve().parent))
    # Under its own name, the file could be taken for the engine that it imports.
    spec = importlib.util.spec_from_file_location("back_end", path)
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def prepare(model):
    import pkgutil

    backend = sys.argv[1] if len(sys.argv) > 1 else BACKEND
    if not backend:
        raise ImportError("give the MODULE or FILE.py that has ONNX's back-end API")
    sys.path.append(str(Path.cwd()))
    module = load_file(Path(backend)) if backend.endswith(".py") else pkgutil.resolve_name(backend)
    keywords = {k[8:]: v for k, v in OPTIONS.items() if k.startswith("prepare.")}
    return module.prepare(model, OPTIONS.get("device", "CPU"), **keywords).run
)py";

constexpr std::string_view kScriptEnd = R"py(

def tensor(role, position):
    path = HERE / "test_data_set_0" / f"{role}_{position}.pb"
    return numpy_helper.to_array(onnx.load_tensor(path)) if path.exists() else None


def difference(actual, expected, bound):
    if (actual.dtype, actual.shape) != (expected.dtype, expected.shape):
        return f"is {actual.dtype} {actual.shape}, expected {expected.dtype} {expected.shape}"
    if bound is None:
        return None
    # Python's integers keep every digit.
    number = object if expected.dtype.kind in "iu" else np.float64
    got, wanted = actual.astype(number).ravel(), expected.astype(number).ravel()
    with np.errstate(invalid="ignore"):
        close = (got == wanted) | (abs(got - wanted) <= bound.ravel())
    wrong = np.flatnonzero(~(close | ((got != got) & (wanted != wanted))))
    if not wrong.size:
        return None
    i = wrong[0]
    return (
        f"has {wrong.size} of {got.size} elements wrong; "
        f"element {i} is {got[i]}, expected {wanted[i]} within {bound.flat[i]:.3g}"
    )


def main():
    case = json.loads((HERE / "expectation.json").read_text())
    print(case["says"], flush=True)
    faulthandler.enable()
    model = onnx.load_from_string(MODEL.read_bytes())
    try:
        run = prepare(model)
        if case["expect"] in ("pass", "error"):
            outputs = run([tensor("input", i) for i in range(len(model.graph.input))])
    except ImportError as error:
        python = OPTIONS.get("python", "a Python that has the engine")
        print(f"The engine did not start: {error}. Run this script with {python}.", file=sys.stderr)
        return 2
    except Exception as error:
        if case["expect"] in ("pass", "valid"):
            raise
        return print("The engine refused it:", error)
    if case["expect"] in ("invalid", "error"):
        return "WRONG: the engine accepted it."
    if case["expect"] == "pass":
        if len(outputs) != len(model.graph.output):
            return f"WRONG: {len(outputs)} outputs, expected {len(model.graph.output)}"
        for i, output in enumerate(outputs):
            if text := difference(np.asarray(output), tensor("output", i), tensor("bound", i)):
                return f"WRONG: output {i} {text}"
        if any(tensor("bound", i) is None for i in range(len(outputs))):
            return print("The shapes are right. Only `nnconform run` judges values that may vary.")
    return print("The engine is right.")


MODEL = next(HERE.glob("model.onnx*"))
sys.exit(main())
)py";

// Empty for a driver of another kind.
std::string backend_of(const std::string& driver) {
  constexpr std::string_view kBackend = "backend:";
  if (!driver.starts_with(kBackend)) return "";
  const std::string name = driver.substr(kBackend.size());
  return name.ends_with(".py") ? std::filesystem::absolute(name).string() : name;
}

}  // namespace

std::string reproducer_script(const DriverSettings& driver) {
  const std::map<std::string, std::string_view> engines = {{"onnx-reference", kOnOnnxReference},
                                                           {"onnxruntime", kOnOnnxRuntime},
                                                           {"opencv", kOnOpenCv},
                                                           {"openvino", kOnOpenVino},
                                                           {"tract", kOnTract}};
  const auto engine = engines.find(driver.driver);
  // JSON's strings, and its objects of strings, are Python too.
  std::string script(kScriptStart);
  script += "OPTIONS = " + dump_json(secrets::hidden_options(driver.options)) + "\n";
  if (engine == engines.end()) script += "BACKEND = " + dump_json(backend_of(driver.driver)) + "\n";
  return script.append(engine == engines.end() ? kOnAnyBackend : engine->second).append(kScriptEnd);
}

}  // namespace nnconform
