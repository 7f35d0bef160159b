#include "harness/report/report.h"

#include "harness/report/formats.h"

namespace nnconform {

std::string render_junit(const Json& document) {
  return reports::as_junit(std::array{reports::read_document(document)});
}

std::string render_markdown(const Json& document) {
  return reports::as_markdown(std::array{reports::read_document(document)});
}

std::string render_html(std::span<const Json> documents) {
  std::vector<reports::Document> read;
  read.reserve(documents.size());
  for (const Json& document : documents) read.push_back(reports::read_document(document));
  return reports::as_html(read);
}

}  // namespace nnconform
