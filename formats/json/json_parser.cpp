#include "formats/json/json_view.h"
#include "model/limits.h"

namespace nnconform {
namespace {

// Builds a document as the library would, but refuses deep nesting and a key given twice, of which
// the library would keep the last without a word.
class DocumentBuilder {
 public:
  explicit DocumentBuilder(Json& root) : member_(&root) {}

  bool null() { return add(nullptr); }
  bool boolean(bool value) { return add(value); }
  bool number_integer(int64_t value) { return add(value); }
  bool number_unsigned(uint64_t value) { return add(value); }
  bool number_float(double value, const std::string& /*text*/) { return add(value); }
  bool string(std::string& value) { return add(value); }
  bool binary(Json::binary_t& value) { return add(value); }
  bool start_object(size_t /*size*/) { return open(Json::value_t::object); }
  bool start_array(size_t /*size*/) { return open(Json::value_t::array); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }

  bool key(std::string& name) {
    const auto [entry, fresh] = open_.back()->get_ref<Json::object_t&>().try_emplace(name);
    if (!fresh) throw FormatError("the key '" + name + "' is given twice in one object");
    member_ = &entry->second;
    return true;
  }

  static bool parse_error(size_t /*position*/, const std::string& /*token*/,
                          const Json::exception& error) {
    constexpr size_t kLongestCause = 300;  // It quotes the last token, however long.
    const std::string_view what = error.what();
    std::string cause(what.substr(what.find("] ") + 2, kLongestCause));
    if (cause.ends_with("N'") || cause.ends_with("I'"))
      cause += R"(; write "nan", "inf" or "-inf", in quotes)";
    throw FormatError("not JSON: " + cause);
  }

 private:
  template <class Value>
  Json& place(const Value& value) {
    if (open_.empty() || open_.back()->is_object()) return *member_ = value;
    return open_.back()->get_ref<Json::array_t&>().emplace_back(value);
  }

  template <class Value>
  bool add(const Value& value) {
    place(value);
    return true;
  }

  bool open(Json::value_t kind) {
    if (std::ssize(open_) >= kMaxJsonNesting) {
      throw FormatError("arrays and objects are nested deeper than the limit of " +
                        std::to_string(kMaxJsonNesting));
    }
    open_.push_back(&place(kind));
    return true;
  }

  bool close() {
    open_.pop_back();
    return true;
  }

  std::vector<Json*> open_;
  Json* member_;  // Where the next value goes, unless an array is open.
};

}  // namespace

Json parse_json(std::string_view text) {
  // The library would take a NUL for the end of the text.
  if (text.find('\0') != std::string_view::npos) throw FormatError("not JSON: it holds a NUL byte");
  Json document;
  DocumentBuilder builder(document);
  Json::sax_parse(text, &builder);
  return document;
}

}  // namespace nnconform
