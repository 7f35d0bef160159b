#include "harness/model_files/tflite_reader.h"

#include <fmt/core.h>

#include "drivers/protocol/wire.h"
#include "formats/invalid_model_file.h"
#include "formats/json/model_json.h"
#include "harness/runner/driver_catalog.h"
#include "harness/runner/process.h"
#include "validator/validator.h"

namespace nnconform {
namespace {

constexpr Seconds kLongestSilence(600);

// python/nnconform/tflite/__main__.py lists the messages.
class PythonReader {
 public:
  PythonReader(const std::string& path, const Json& extents)
      : path_(path), process_({own_python(), "-m", "nnconform.tflite", path, dump_json(extents)}) {}

  // Sends `answer` to its last message, unless that is null, and returns the next.
  protocol::Message next(const Json& answer) {
    const Bytes sent = answer.is_null() ? Bytes() : protocol::frame({dump_json(answer)});
    std::optional<protocol::Message> message;
    Seconds time_left = kLongestSilence;
    const Process::Outcome outcome = process_.exchange(sent, time_left, [&](ByteSpan bytes) {
      unframer_.append(bytes);
      message = unframer_.next(UINT64_MAX);
      return message.has_value();
    });
    if (message) return std::move(*message);
    const std::string ending = process_.stop(Seconds(1)).text;
    throw FormatError(fmt::format("{}: the reader of .tflite files {}: {}", path_,
                                  outcome == Process::Outcome::TimedOut ? "hung" : ending,
                                  last_log_line()));
  }

 private:
  std::string last_log_line() {
    std::string log = process_.take_log();
    log.erase(log.find_last_not_of('\n') + 1);
    return log.substr(log.rfind('\n') + 1);
  }

  std::string path_;
  Process process_;
  protocol::Unframer unframer_;
};

Model model_in(const JsonView& json, const Bytes& payload) {
  return read_model(json, [&](const JsonView& item, OperandPlace, Operand& operand) {
    if (operand.lifetime != Lifetime::Constant) return;
    const int64_t offset = item.at("offset").integer(0, std::ssize(payload));
    const int64_t size = item.at("size").integer(0, std::ssize(payload) - offset);
    operand.data.assign(payload.begin() + offset, payload.begin() + offset + size);
  });
}

Json errors_and_shapes(const Model& model) {
  const Validation validation = validate(model);
  Json answer = {{"errors", Json::array()}, {"shapes", Json::array()}};
  for (const Diagnostic& found : validation.diagnostics) {
    if (found.severity != Severity::Error) continue;
    answer["errors"].push_back({{"rule", found.rule}, {"message", found.message}});
  }
  if (!validation.valid()) return answer;
  for (const int index : model.graphs.front().outputs) {
    const Shape& shape = validation.shapes[index];
    answer["shapes"].push_back(shape && fully_known(shape) ? Json(*shape) : Json());
  }
  return answer;
}

std::string text_in(const JsonView& json) { return json.text(); }

NamedModel named_model_in(const JsonView& json, const Bytes& payload) {
  const JsonView graph = json.at("model").at("graphs")[0];
  const JsonView operands = graph.at("operands");
  GraphNames names;
  names.operands =
      operands.map([](const JsonView& item) { return OperandName{item.optional_text("name")}; });
  names.operations = graph.at("operations").map([](const JsonView& item) {
    return OperationName{item.optional_text("name"), item.flag("inserted")};
  });
  Model model = model_in(json.at("model"), payload);
  for (int index = 0; model.graphs.front().has_operand(index); ++index) {
    model.graphs.front().operands[index].symbols = operands[index].at("symbols").map(text_in);
  }
  return {.model = std::move(model),
          .typings = {operands.map([](const JsonView& item) {
            return item.flag("out_of_scope") ? Typing::OutOfScope : Typing::Known;
          })},
          .names = {std::move(names)},
          .notes = json.at("notes").map(text_in)};
}

}  // namespace

NamedModel read_tflite(const std::string& path, const std::map<std::string, int64_t>& extents) {
  PythonReader reader(path, extents);
  for (Json answer;;) {
    const protocol::Message message = reader.next(answer);
    const Json header = parse_json(message.header);
    const JsonView json(header);
    if (const auto cause = json.find("unreadable")) throw FormatError(path + ": " + cause->text());
    if (const auto cause = json.find("invalid"))
      throw InvalidModelFile(path + ": " + cause->text());
    const auto question = json.find("validate");
    if (!question) return named_model_in(json, message.payload);
    answer = errors_and_shapes(model_in(*question, message.payload));
  }
}

}  // namespace nnconform
