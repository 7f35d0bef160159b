// The extension `_nnconform`. python/_nnconform.pyi has its types, and nnconform.library is what
// users call. Arrays cross as bytes, since the array protocols lack most of the narrow floats.
#include <dlfcn.h>
#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include <mutex>
#include <shared_mutex>

#include "library/cases.h"
#include "model/limits.h"
#include "validator/pack_loader.h"

namespace nb = nanobind;

namespace nnconform::library {
namespace {

using Texts = std::vector<std::string>;
using Channels = std::optional<std::pair<int, std::vector<float>>>;

// A pack may be loaded only while no other thread uses the operations.
std::shared_mutex registry_mutex;

template <class Work>
auto without_gil(Work work) {
  const nb::gil_scoped_release released;
  const std::shared_lock lock(registry_mutex);
  return work();
}

void load_ops(const std::string& path) {
  const nb::gil_scoped_release released;
  const std::unique_lock lock(registry_mutex);
  load_op_pack(path);
}

Element element_named(const std::string& name) {
  const auto* found = std::ranges::find(kElements, name, &ElementInfo::name);
  if (found == kElements.end()) throw InvalidCall("there is no element type '" + name + "'");
  return static_cast<Element>(found - kElements.begin());
}

nb::str name_of(Element element) { return nb::str(std::string(info(element).name).c_str()); }

// The two may hold bytes of a user's text that are no UTF-8.
std::string text_from(nb::handle text) {
  const nb::bytes encoded(text.attr("encode")("utf-8", "backslashreplace"));
  return {encoded.c_str(), encoded.size()};
}
nb::object to_python(std::string_view text) {
  return nb::bytes(text.data(), text.size()).attr("decode")("utf-8", "backslashreplace");
}

Quantization quantization_from(nb::handle packed) {
  Quantization result{nb::cast<float>(packed[0]), nb::cast<int32_t>(packed[1])};
  if (auto channels = nb::cast<Channels>(packed[2]))
    result.channels = {channels->first, std::move(channels->second)};
  return result;
}
nb::object to_python(const Quantization& quantization) {
  Channels channels;
  if (quantization.channels) channels = {quantization.channels->dim, quantization.channels->scales};
  return nb::make_tuple(quantization.scale, quantization.zero_point, channels);
}

Array array_from(nb::handle packed) {
  const auto data = nb::cast<nb::bytes>(packed[2]);
  const auto* start = static_cast<const std::byte*>(data.data());
  return {element_named(text_from(packed[0])), nb::cast<Extents>(packed[1]),
          Bytes(start, start + data.size()), quantization_from(packed[3])};
}
nb::object to_python(const Array& array) {
  return nb::make_tuple(name_of(array.element), array.shape,
                        nb::bytes(array.data.data(), array.data.size()),
                        to_python(array.quantization));
}

Number integer_from(nb::handle number) {
  int64_t as_signed = 0;
  uint64_t as_unsigned = 0;
  const Wide value = nb::try_cast(number, as_signed)     ? Wide(as_signed)
                     : nb::try_cast(number, as_unsigned) ? Wide(as_unsigned)
                                                         : Wide(nb::cast<double>(number));
  return {value, Number::Kind::Integer};
}

Value value_from(nb::handle value, int depth = 0) {
  if (depth > kMaxRank + 1) throw InvalidCall("the lists are nested too deeply");
  if (value.is_none()) return {};
  if (nb::isinstance<nb::bool_>(value)) return nb::cast<bool>(value);
  if (nb::isinstance<nb::int_>(value)) return integer_from(value);
  if (nb::isinstance<nb::float_>(value)) return nb::cast<double>(value);
  if (nb::isinstance<nb::str>(value)) return text_from(value);
  if (nb::isinstance<nb::tuple>(value))
    return nb::len(value) == 1 ? Value(element_named(text_from(value[0]))) : array_from(value);
  Value::List items;
  for (const nb::handle item : nb::cast<nb::list>(value))
    items.push_back(value_from(item, depth + 1));
  return items;
}

nb::object to_python(const Value& value);

nb::object to_python(const Diagnostic& diagnostic) {
  return nb::make_tuple(to_string(diagnostic.severity), diagnostic.rule,
                        to_python(std::string_view(diagnostic.message)));
}

nb::object to_python(const Output& output) {
  return nb::make_tuple(name_of(output.element.value()), to_python(output.quantization));
}

nb::object to_python(const Argument& argument) {
  return nb::make_tuple(argument.name, to_python(argument.value));
}

template <class Item>
nb::list list_of(const std::vector<Item>& items) {
  nb::list list;
  for (const Item& item : items) list.append(to_python(item));
  return list;
}

nb::object to_python(const Value& value) {
  if (const auto* array = std::get_if<Array>(&value.held)) return to_python(*array);
  if (const auto* items = std::get_if<Value::List>(&value.held)) return list_of(*items);
  if (const auto* text = std::get_if<std::string>(&value.held))
    return to_python(std::string_view(*text));
  const auto* number = std::get_if<Number>(&value.held);
  if (number == nullptr) return nb::none();
  if (number->kind == Number::Kind::Bool) return nb::cast(number->value != 0);
  if (number->kind == Number::Kind::Real) return nb::cast(static_cast<double>(number->value));
  return nb::cast(static_cast<int64_t>(number->value));
}

Call call_from(nb::handle packed) {
  Call call{.op = text_from(packed[0]),
            .opset = text_from(packed[1]),
            .relaxed = nb::cast<bool>(packed[5]),
            .float32_as = text_from(packed[6])};
  for (const nb::handle value : packed[2]) call.positional.push_back(value_from(value));
  for (const nb::handle pair : packed[3])
    call.operands.push_back({text_from(pair[0]), value_from(pair[1])});
  for (const nb::handle pair : packed[4]) {
    Output& output = call.outputs.emplace_back(Output{{}, quantization_from(pair[1])});
    if (!pair[0].is_none()) output.element = element_named(text_from(pair[0]));
  }
  return call;
}
nb::object to_python(const Call& call) {
  return nb::make_tuple(call.op, call.opset, list_of(call.positional), list_of(call.operands),
                        list_of(call.outputs), call.relaxed, call.float32_as);
}

Actual actual_from(nb::handle packed) {
  Actual actual;
  for (const nb::handle each : packed)
    actual.push_back(each.is_none() ? std::nullopt : std::optional(array_from(each)));
  return actual;
}

nb::object to_python(const Conformance& conformance) {
  constexpr std::array kStatuses = {"pass", "fail", "undecided"};
  return nb::make_tuple(kStatuses.at(static_cast<size_t>(conformance.status)),
                        to_python(std::string_view(conformance.message)));
}

void raise_invalid_call(const std::exception_ptr& thrown, void* /*payload*/) {
  try {
    std::rethrow_exception(thrown);
  } catch (const InvalidCall& error) {
    const nb::object type = nb::module_::import_("nnconform.library.errors").attr("InvalidCall");
    const nb::object raised =
        type(to_python(std::string_view(error.what())), list_of(error.diagnostics));
    PyErr_SetObject(type.ptr(), raised.ptr());
  }
}

// Of the C++ library, beside whose folder the programs are.
nb::bytes library_path() {
  Dl_info found{};
  dladdr(reinterpret_cast<const void*>(&has_run_of_outputs), &found);
  return nb::bytes(found.dli_fname);
}

void define_calls(nb::module_& module) {
  module.def("reference", [](nb::handle packed) {
    const Call call = call_from(packed);
    const auto [outputs, is_run] =
        without_gil([&] { return std::pair(reference(call), has_run_of_outputs(call)); });
    return nb::make_tuple(list_of(outputs), is_run);
  });
  module.def("validate", [](nb::handle packed) {
    const Call call = call_from(packed);
    return list_of(without_gil([&] { return validate(call); }));
  });
  module.def("compare", [](nb::handle packed_actual, nb::handle packed) {
    const Actual actual = actual_from(packed_actual);
    const Call call = call_from(packed);
    return to_python(without_gil([&] { return compare(actual, call); }));
  });
}

void define_cases(nb::module_& module) {
  nb::class_<CallCase>(module, "Case")
      .def("name", &CallCase::name)
      .def("type", &CallCase::type)
      .def("attribute_count", &CallCase::attribute_count)
      .def("call",
           [](const CallCase& test) { return to_python(without_gil([&] { return test.call(); })); })
      .def("expected",
           [](const CallCase& test) {
             const bool is_run = without_gil([&] { return has_run_of_outputs(test.call()); });
             return nb::make_tuple(list_of(test.expected()), is_run);
           })
      .def("compare", [](const CallCase& test, nb::handle packed) {
        const Actual actual = actual_from(packed);
        return to_python(without_gil([&] { return test.compare(actual); }));
      });
  module.def("cases", [](const std::string& op, const std::string& opset, const Texts& types,
                         const std::string& filter, uint64_t seed, const std::string& float32_as) {
    return without_gil([&] { return cases({op, opset, types, filter, seed, float32_as}); });
  });
}

}  // namespace
}  // namespace nnconform::library

NB_MODULE(_nnconform, module) {  // NOLINT(performance-unnecessary-value-param): nanobind's own
  using namespace nnconform::library;
  // pytest keeps its parameters until the interpreter has ended.
  nb::set_leak_warnings(false);
  nb::register_exception_translator(raise_invalid_call);
  define_calls(module);
  define_cases(module);
  module.def("load_ops", load_ops);
  module.def("library_path", library_path);
  module.attr("MAX_RANK") = nnconform::kMaxRank;
  module.attr("MAX_ELEMENTS") = nnconform::kMaxComputedElements * nnconform::kMaxLargestResultsHeld;
}
