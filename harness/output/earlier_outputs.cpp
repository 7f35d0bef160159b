#include "harness/output/earlier_outputs.h"

#include <array>
#include <filesystem>
#include <fstream>
#include <system_error>

#include "harness/output/output_kind.h"
#include "harness/output/report_file.h"
#include "harness/report/formats.h"
#include "harness/results/results_file.h"

namespace nnconform {
namespace {

namespace fs = std::filesystem;

bool holds_earlier_output(const std::string& path, OutputKind kind) {
  return !path.empty() && !ReportFile(path).is_stream() && is_output_of_kind(path, kind);
}

bool holds_just(const std::string& path, const std::string& line) {
  std::string first;
  return fs::file_size(path) == line.size() + 1 && std::getline(std::ifstream(path), first) &&
         first == line;
}

void keep_copy(const std::string& json) {
  const std::string copy = superseded_results(json);
  if (fs::exists(fs::symlink_status(copy)) && !is_output_of_kind(copy, OutputKind::Results)) {
    throw std::runtime_error(copy + " is not a results file, and is in the way; move it");
  }
  std::error_code error;
  fs::remove(copy, error);
  if (fs::copy_file(json, copy, error)) return;
  std::error_code ignored;
  fs::remove(copy, ignored);
  throw std::system_error(error, "cannot write " + copy);
}

}  // namespace

void withdraw_earlier_outputs(const OutputPaths& files) {
  const Json notice = unfinished_results();
  if (holds_earlier_output(files.json, OutputKind::Results) &&
      !holds_just(files.json, dump_json(notice))) {
    keep_copy(files.json);
    ReportFile(files.json).write(dump_json(notice));
  }
  const std::array documents = {reports::read_document(notice)};
  if (holds_earlier_output(files.junit, OutputKind::Junit)) {
    ReportFile(files.junit).write(reports::as_junit(documents));
  }
  if (holds_earlier_output(files.markdown, OutputKind::Markdown)) {
    ReportFile(files.markdown).write(reports::as_markdown(documents));
  }
  if (holds_earlier_output(files.html, OutputKind::Html)) {
    ReportFile(files.html).write(reports::as_html(documents));
  }
}

std::string superseded_results(const std::string& json) { return json + ".superseded"; }

void remove_superseded_results(const std::string& json) {
  const std::string copy = superseded_results(json);
  if (is_output_of_kind(copy, OutputKind::Results)) fs::remove(copy);
}

}  // namespace nnconform
