#include "harness/output/onnx_reproducer.h"

#include <fmt/core.h>

#include "formats/text.h"
#include "harness/output/own_folder.h"
#include "harness/output/reproducer_script.h"
#include "model/format_error.h"
#include "suite/cases/onnx_export.h"

namespace nnconform {

std::optional<std::string> write_onnx_reproducer(const std::filesystem::path& stem,
                                                 const Case& test, const DriverSettings& driver) {
  std::map<std::string, Bytes> files;
  try {
    files = export_onnx_case(test).files;
  } catch (const FormatError&) {
    return std::nullopt;
  }
  files[kReproducerScript] = to_bytes(reproducer_script(driver));
  std::string path = stem.string();
  // The same case may have failed on another engine, whose script must stay.
  for (int copy = 2; !write_own_folder(path, files, Replace::Nothing); ++copy) {
    path = fmt::format("{}-{}", stem.string(), copy);
  }
  return path;
}

}  // namespace nnconform
