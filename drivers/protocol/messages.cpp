#include "drivers/protocol/messages.h"

#include <array>

#include "formats/json/model_json.h"

namespace nnconform::protocol {
namespace {

enum class RequestType : uint8_t { Hello, Prepare, Execute, Release, Lower };

constexpr std::array<std::string_view, 5> kRequests = {"hello", "prepare", "execute", "release",
                                                       "lower"};
constexpr std::array<std::string_view, 3> kPrepared = {"ready", "unsupported", "refused"};
constexpr std::array<std::string_view, 4> kExecuted = {"done", "insufficient", "error",
                                                       "unsupported"};
constexpr std::array<std::string_view, 1> kReleased = {"released"};

void append_tensor(const Bytes& data, Json& json, Bytes& payload) {
  json["offset"] = payload.size();
  json["size"] = data.size();
  payload.insert(payload.end(), data.begin(), data.end());
}

// Tensors that all claimed the same bytes would let a small message fill the memory.
class PayloadReader {
 public:
  explicit PayloadReader(const Bytes& payload) : payload_(payload) {}

  Bytes read(const JsonView& json) {
    const int64_t offset = json.at("offset").integer(0, std::ssize(payload_));
    const int64_t size = json.at("size").integer(0, std::ssize(payload_) - offset);
    claimed_ += size;
    if (claimed_ > std::ssize(payload_)) {
      json.fail("the tensors claim more bytes than the payload has");
    }
    return {payload_.begin() + offset, payload_.begin() + offset + size};
  }

 private:
  const Bytes& payload_;
  int64_t claimed_ = 0;
};

Place read_place(const JsonView& json) {
  return json.flag("second") ? Place::Second : Place::First;
}

std::string with_place(Json json, Place place) {
  if (place == Place::Second) json["second"] = true;
  return dump_json(json);
}

void check_version(const JsonView& json) {
  const JsonView version = json.at("protocol");
  if (version.integer(1, INT32_MAX) != kVersion) {
    version.fail("only version " + std::to_string(kVersion) + " is spoken here");
  }
}

Hello read_hello(const JsonView& json) {
  check_version(json);
  Hello hello;
  const JsonView options = json.at("options");
  for (size_t i = 0; i < options.size(); ++i) {
    hello.options[options[i].at("key").text()] = options[i].at("value").text();
  }
  return hello;
}

Prepare read_prepare(const JsonView& json, PayloadReader& payload) {
  Prepare prepare{read_model(json, [&](const JsonView& item, OperandPlace, Operand& operand) {
    if (operand.lifetime == Lifetime::Constant) operand.data = payload.read(item);
  })};
  if (const auto file = json.find("onnx_file")) prepare.onnx_file = payload.read(*file);
  prepare.place = read_place(json);
  return prepare;
}

Json write_with_constants(const Model& model, Bytes& payload) {
  return write_model(model, [&](const Operand& operand, OperandPlace, Json& item) {
    if (operand.lifetime == Lifetime::Constant) append_tensor(operand.data, item, payload);
  });
}

Json write_inputs(const std::vector<Tensor>& inputs, Bytes& payload) {
  Json json = Json::array();
  for (const Tensor& input : inputs) {
    Json& item = json.emplace_back();
    if (input.absent) {
      item["absent"] = true;
    } else {
      item["shape"] = input.shape;
      append_tensor(input.data, item, payload);
    }
  }
  return json;
}

std::vector<Tensor> read_inputs(const JsonView& json, PayloadReader& payload) {
  return json.map([&](const JsonView& input) {
    if (input.flag("absent")) return Tensor{.absent = true};
    return Tensor{read_extents(input.at("shape")), payload.read(input)};
  });
}

Execute read_execute(const JsonView& json, PayloadReader& payload) {
  Execute execute{
      .inputs = read_inputs(json.at("inputs"), payload),
      .capacities = json.at("capacities").map([](const JsonView& capacity) {
        return static_cast<size_t>(capacity.integer(0, kNnapi.max_operand_bytes));
      }),
      .poison = static_cast<std::byte>(json.at("poison").integer(0, UINT8_MAX)),
      .loop_timeout = std::chrono::milliseconds(json.at("loop_timeout_ms").integer(0, INT32_MAX)),
      .place = read_place(json),
  };
  if (const auto others = json.find("concurrent_inputs")) {
    execute.concurrent_inputs = read_inputs(*others, payload);
  }
  return execute;
}

Json write_outputs(const std::vector<OutputReply>& outputs, bool with_data, Bytes& payload) {
  Json json = Json::array();
  for (const OutputReply& output : outputs) {
    Json& item = json.emplace_back(Json::object());
    if (output.shape) item["shape"] = *output.shape;
    if (output.overrun) item["overrun"] = true;
    if (with_data) append_tensor(output.data, item, payload);
  }
  return json;
}

std::vector<OutputReply> read_outputs(const JsonView& json, bool with_data,
                                      PayloadReader& payload) {
  return json.map([&](const JsonView& item) {
    OutputReply output{.overrun = item.flag("overrun")};
    if (const auto shape = item.find("shape")) {
      output.shape = shape->map([](const JsonView& n) { return n.integer(-1, INT64_MAX / 2); });
    }
    if (with_data) output.data = payload.read(item);
    return output;
  });
}

// Each is kept with a result, so a talkative driver must not fill the memory.
std::string shortened(const std::string& message) {
  constexpr size_t kLongest = 16 << 10;
  return message.size() <= kLongest ? message : message.substr(0, kLongest) + "...";
}

template <class Reply>
Json status_of(const Reply& reply, std::span<const std::string_view> names) {
  Json json = {{"status", names[static_cast<size_t>(reply.status)]}};
  if (!reply.message.empty()) json["message"] = shortened(reply.message);
  return json;
}

}  // namespace

Message encode(const Hello& hello) {
  Json options = Json::array();
  for (const auto& [key, value] : hello.options)
    options.push_back({{"key", key}, {"value", value}});
  return {dump_json({{"type", "hello"}, {"protocol", kVersion}, {"options", options}})};
}

Message encode_prepare(const Model& model, const Bytes& onnx_file, Place place) {
  size_t size = onnx_file.size();
  for (const Graph& graph : model.graphs) {
    for (const Operand& operand : graph.operands) size += operand.data.size();
  }
  Bytes payload;
  payload.reserve(size);
  Json json = write_with_constants(model, payload);
  json["type"] = "prepare";
  if (!onnx_file.empty()) append_tensor(onnx_file, json["onnx_file"], payload);
  return {with_place(std::move(json), place), std::move(payload)};
}

Message encode(const Execute& execute) {
  Bytes payload;
  Json json = {{"type", "execute"},
               {"inputs", write_inputs(execute.inputs, payload)},
               {"capacities", execute.capacities},
               {"poison", static_cast<int>(execute.poison)},
               {"loop_timeout_ms", execute.loop_timeout.count()}};
  if (execute.concurrent_inputs) {
    json["concurrent_inputs"] = write_inputs(*execute.concurrent_inputs, payload);
  }
  return {with_place(std::move(json), execute.place), std::move(payload)};
}

Message encode(Release release) { return {with_place({{"type", "release"}}, release.place)}; }

Message encode_lower(const Model& model) {
  Bytes payload;
  Json json = write_with_constants(model, payload);
  json["type"] = "lower";
  return {dump_json(json), std::move(payload)};
}

Request decode_request(const Message& message) {
  const Json document = parse_json(message.header);
  const JsonView json(document);
  PayloadReader payload(message.payload);
  switch (json.at("type").choice<RequestType>(kRequests)) {
    case RequestType::Hello: return read_hello(json);
    case RequestType::Prepare: return read_prepare(json, payload);
    case RequestType::Execute: return read_execute(json, payload);
    case RequestType::Lower: return Lower{read_prepare(json, payload).model};
    default: return Release{read_place(json)};
  }
}

Message encode(const DriverInfo& info) {
  if (!info.error.empty()) return {dump_json({{"error", info.error}})};
  return {dump_json({{"protocol", kVersion},
                     {"name", info.name},
                     {"version", info.version},
                     {"feature_level", info.feature_level},
                     {"validates", info.validates},
                     {"strict", info.strict},
                     {"releases", info.releases},
                     {"concurrent", info.concurrent},
                     {"opsets", info.op_sets},
                     {"validated_opsets", info.validated_op_sets},
                     {"onnx_file", info.onnx_file},
                     {"declines_late", info.declines_late},
                     {"two_models", info.two_models},
                     {"lowered_opsets", info.lowered_op_sets}})};
}

Message encode(const Prepared& prepared) { return {dump_json(status_of(prepared, kPrepared))}; }

Message encode(const Executed& executed) {
  Bytes payload;
  Json json = status_of(executed, kExecuted);
  const bool done = executed.status == Executed::Status::Done;
  json["outputs"] = write_outputs(executed.outputs, done, payload);
  if (done && executed.concurrent_outputs) {
    json["concurrent_outputs"] = write_outputs(*executed.concurrent_outputs, done, payload);
  }
  if (!executed.modified.empty()) json["modified"] = executed.modified;
  return {dump_json(json), std::move(payload)};
}

Message encode(const Released& released) {
  Json json = {{"status", kReleased.front()}};
  if (!released.modified.empty()) json["modified"] = released.modified;
  return {dump_json(json)};
}

Message encode(const Lowered& lowered) { return {dump_json({{"text", shortened(lowered.text)}})}; }

DriverInfo decode_driver_info(const Message& message) {
  const Json document = parse_json(message.header);
  const JsonView json(document);
  if (const auto error = json.find("error")) return {.error = "it says: " + error->text()};
  check_version(json);
  std::vector<std::string> files;
  // A driver that is older than the key may have used it for something of its own.
  if (const auto listed = document.find("source_files"); listed != document.end()) {
    for (const Json& file : *listed) {
      if (file.is_string()) files.push_back(file.get<std::string>());
    }
  }
  const auto names = [&](std::string_view key) {
    const auto list = json.find(key);
    return list ? list->map([](const JsonView& name) { return name.text(); })
                : std::vector<std::string>();
  };
  return {
      .name = json.at("name").text(),
      .version = json.at("version").text(),
      .feature_level = static_cast<int>(json.at("feature_level").integer(1, kHighestFeatureLevel)),
      .validates = json.flag("validates"),
      .strict = json.flag("strict"),
      .releases = json.flag("releases"),
      .concurrent = json.flag("concurrent"),
      .files = std::move(files),
      .op_sets = names("opsets"),
      .validated_op_sets = names("validated_opsets"),
      .onnx_file = json.flag("onnx_file"),
      .declines_late = json.flag("declines_late"),
      .two_models = json.flag("two_models"),
      .lowered_op_sets = names("lowered_opsets")};
}

Prepared decode_prepared(const Message& message) {
  const Json document = parse_json(message.header);
  const JsonView json(document);
  return {json.at("status").choice<Prepared::Status>(kPrepared),
          shortened(json.optional_text("message"))};
}

Executed decode_executed(const Message& message) {
  const Json document = parse_json(message.header);
  const JsonView json(document);
  Executed executed{json.at("status").choice<Executed::Status>(kExecuted),
                    shortened(json.optional_text("message"))};
  const bool done = executed.status == Executed::Status::Done;
  executed.modified = shortened(json.optional_text("modified"));
  if (!done && !json.find("outputs")) return executed;
  PayloadReader payload(message.payload);
  executed.outputs = read_outputs(json.at("outputs"), done, payload);
  if (const auto others = json.find("concurrent_outputs"); others && done) {
    executed.concurrent_outputs = read_outputs(*others, done, payload);
  }
  return executed;
}

Released decode_released(const Message& message) {
  const Json document = parse_json(message.header);
  const JsonView json(document);
  json.at("status").choice<int>(kReleased);
  return {shortened(json.optional_text("modified"))};
}

Lowered decode_lowered(const Message& message) {
  const Json document = parse_json(message.header);
  return {shortened(JsonView(document).at("text").text())};
}

}  // namespace nnconform::protocol
