// The plug-in's entry point.
#include <dlfcn.h>

#include "drivers/engines/common/entry.h"
#include "drivers/engines/common/options.h"
#include "drivers/engines/onednn/primitives.h"

namespace nnconform::engines::dnn {
namespace {

constexpr int32_t kFeatureLevel = 8;
constexpr int kMostThreads = 256;

struct Settings {
  int threads = 1;
  Implementation implementation = Implementation::First;
} settings;

// OpenMP keeps the count for each calling thread. This finds whichever runtime oneDNN was linked
// to.
void set_thread_count() {
  static const auto set =
      reinterpret_cast<void (*)(int)>(dlsym(RTLD_DEFAULT, "omp_set_num_threads"));
  if (set != nullptr) {
    set(settings.threads);
  } else if (settings.threads > 1) {
    throw std::invalid_argument("option 'threads' needs a oneDNN that is built with OpenMP");
  }
}

class PreparedModel {
 public:
  explicit PreparedModel(const nnc_model& model) {
    set_thread_count();
    program_ = Primitives(model.graphs[0], settings.implementation).build();
  }

  void execute(const nnc_request& request) const {
    set_thread_count();
    program_.execute(request);
  }

 private:
  plan::Program program_;
};

void cap_instruction_set(const Options& options) {
  using enum dnnl::cpu_isa;
  const auto isa = options.choice<dnnl::cpu_isa>("isa", {{"all", kAnyIsa},
                                                         {"sse41", sse41},
                                                         {"avx", avx},
                                                         {"avx2", avx2},
                                                         {"avx2_vnni", avx2_vnni},
                                                         {"avx512_core", avx512_core},
                                                         {"avx512_core_vnni", avx512_core_vnni}});
  if (isa != kAnyIsa && dnnl::set_max_cpu_isa(isa) != dnnl::status::success) {
    throw std::invalid_argument("this build of oneDNN does not take option 'isa'");
  }
}

const nnc_driver& start(std::span<const nnc_option> given) {
  const Options options(given, {"implementation", "isa", "threads"});
  settings.threads = options.count("threads", kMostThreads);
  settings.implementation = options.choice<Implementation>(
      "implementation", {{"first", Implementation::First}, {"last", Implementation::Last}});
  cap_instruction_set(options);
  set_thread_count();

  const dnnl::version_t& release = *dnnl::version();
  static const std::string version = std::to_string(release.major) + "." +
                                     std::to_string(release.minor) + "." +
                                     std::to_string(release.patch);
  static nnc_driver driver = make_driver<PreparedModel>("onednn", version.c_str(), kFeatureLevel);
  driver.concurrent = 1;
  return driver;
}

}  // namespace
}  // namespace nnconform::engines::dnn

const nnc_driver* nnc_driver_open(const nnc_option* options, size_t option_count,
                                  nnc_message* message) {
  try {
    return &nnconform::engines::dnn::start({options, option_count});
  } catch (const std::exception& error) {
    nnconform::engines::explain(error, message);
    return nullptr;
  }
}

void nnc_driver_lower(const nnc_model* model, char* text, size_t size) {
  namespace dnn = nnconform::engines::dnn;
  nnconform::engines::write_listing(text, size, [&] {
    return dnn::Primitives(model->graphs[0], dnn::settings.implementation).build().listing();
  });
}
