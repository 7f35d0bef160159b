#pragma once

#include <functional>
#include <string>

// An op pack's kernels run inside nnconform. When one crashes, these say in which case it did.
namespace nnconform {

class KernelCall;

// While it lives, this thread is making or judging the case of that name.
class CaseInHand {
 public:
  explicit CaseInHand(std::string name);
  CaseInHand(const CaseInHand&) = delete;
  CaseInHand& operator=(const CaseInHand&) = delete;
  ~CaseInHand();

  const std::string& name() const { return name_; }

 private:
  std::string name_;
  const CaseInHand* outer_;
};

// Runs a kernel. If it crashes, aborts or throws, this prints the operation, the case and the
// operands' shapes, and the process ends with status 2. A sanitizer still gets to report first.
void run_watched(const KernelCall& call, const std::function<void()>& kernel);

}  // namespace nnconform
