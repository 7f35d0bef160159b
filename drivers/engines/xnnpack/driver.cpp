// The plug-in's entry point.
#include "drivers/engines/common/entry.h"
#include "drivers/engines/common/options.h"
#include "drivers/engines/xnnpack/release.h"

namespace nnconform::engines::xnn {
namespace {

constexpr int32_t kFeatureLevel = 8;
constexpr int kMostThreads = 256;

// Null runs everything on the calling thread.
pthreadpool_t thread_pool = nullptr;

class PreparedModel {
 public:
  explicit PreparedModel(const nnc_model& model)
      : program_(Operators(model.graphs[0], thread_pool).build()) {}
  void execute(const nnc_request& request) const { program_.execute(request); }

 private:
  plan::Program program_;
};

void start(std::span<const nnc_option> given) {
  const int threads = Options(given, {"threads"}).count("threads", kMostThreads);
  if (xnn_initialize(nullptr) != xnn_status_success) {
    throw std::runtime_error("XNNPACK does not start on this processor");
  }
  if (threads == 1) return;
  thread_pool = pthreadpool_create(threads);
  if (thread_pool == nullptr) throw std::runtime_error("XNNPACK's threads did not start");
}

// The library has no version to ask for. CMakeLists.txt tells the release by its interface.
constexpr nnc_driver kDriver = make_driver<PreparedModel>("xnnpack", kRelease, kFeatureLevel);

}  // namespace
}  // namespace nnconform::engines::xnn

const nnc_driver* nnc_driver_open(const nnc_option* options, size_t option_count,
                                  nnc_message* message) {
  try {
    nnconform::engines::xnn::start({options, option_count});
    return &nnconform::engines::xnn::kDriver;
  } catch (const std::exception& error) {
    nnconform::engines::explain(error, message);
    return nullptr;
  }
}

void nnc_driver_lower(const nnc_model* model, char* text, size_t size) {
  namespace xnn = nnconform::engines::xnn;
  nnconform::engines::write_listing(text, size, [&] {
    return xnn::Operators(model->graphs[0], xnn::thread_pool).build().listing();
  });
}
