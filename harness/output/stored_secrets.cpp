#include "harness/output/stored_secrets.h"

#include "harness/secrets/hide.h"

namespace nnconform {
namespace {

// From the rerun command, since the results of `fuzz` name the driver nowhere else.
void hide_secrets_of_rerun(std::string& rerun, std::string& message, std::string& log) {
  constexpr std::string_view kExec = "exec:";
  const size_t start = rerun.find(" --driver ");
  if (start == std::string::npos) return;
  // What follows is a case's name.
  const size_t size = rerun.rfind(" --filter=") - start;
  const std::string driver = std::string(kExec) + rerun.substr(start, size);
  rerun.replace(start, size, secrets::hidden_driver(driver).substr(kExec.size()));
  const secrets::Known known(driver, {});
  message = known.hidden(std::move(message));
  log = known.hidden(std::move(log));
}

}  // namespace

void hide_stored_secrets(Result& result) {
  hide_secrets_of_rerun(result.rerun, result.verdict.message, result.verdict.log);
}

void hide_stored_secrets(Json& results) {
  std::string absent;
  const auto text_at = [&absent](Json& item, const char* key) -> std::string& {
    return item.contains(key) && item[key].is_string() ? item[key].get_ref<std::string&>() : absent;
  };
  for (const char* list : {"results", "groups"}) {
    if (!results.contains(list)) continue;
    for (Json& item : results[list]) {
      hide_secrets_of_rerun(text_at(item, "rerun"), text_at(item, "message"), text_at(item, "log"));
      hide_secrets_of_rerun(text_at(item, "save"), text_at(item, "cause"), absent);
    }
  }
}

}  // namespace nnconform
