#include "kernels/watch.h"

#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <mutex>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "kernels/call.h"

namespace nnconform {
namespace {

struct FatalSignal {
  int number;
  const char* means;
  struct sigaction earlier;
};

std::array<FatalSignal, 6> fatal_signals = {{{SIGSEGV, "touched memory that is not its own"},
                                             {SIGBUS, "touched memory that is not its own"},
                                             {SIGFPE, "divided an integer by zero"},
                                             {SIGILL, "reached an illegal instruction"},
                                             {SIGTRAP, "reached a trap"},
                                             {SIGABRT, "was stopped by a failed check"}}};

thread_local const CaseInHand* case_in_hand = nullptr;
thread_local const KernelCall* watched_call = nullptr;

// Allocates nothing, since the heap may be what is broken.
class CrashNote {
 public:
  template <class... Values>
  void add(fmt::format_string<Values...> format, Values&&... values) {
    end_ = fmt::format_to_n(end_, text_.data() + text_.size() - end_, format,
                            std::forward<Values>(values)...)
               .out;
  }

  bool print() const { return write(STDERR_FILENO, text_.data(), end_ - text_.data()) > 0; }

 private:
  std::array<char, 4096> text_{};
  char* end_ = text_.data();
};

void note_operands(CrashNote& note, const Frame& frame) {
  const char* joint = "\n  with ";
  frame.signature().for_each_operand([&](int slot, int index) {
    const expr::Facts& facts = frame.scope().facts[index];
    const TypeInfo& type = info(frame.scope().graph().operands[index].type);
    if (!type.tensor || !facts.shape || is_false(facts.present)) return;
    note.add("{}'{}' of shape [{}]", std::exchange(joint, ", "), frame.table().slots[slot].name,
             fmt::join(*facts.shape, ", "));
  });
}

void report_crash(const KernelCall& call, const FatalSignal& signal, const void* address) {
  CrashNote note;
  note.add("error: the kernel of {} ", call.frame().table().name);
  const auto& fences = call.fences();
  const auto hit = std::ranges::find_if(fences, [&](const kernels::Fence& fence) {
    return (signal.number == SIGSEGV || signal.number == SIGBUS) && fence.stops(address);
  });
  if (hit == fences.end()) {
    note.add("{}", signal.means);
  } else {
    note.add("went out of bounds, {} of '{}'",
             std::less<const void*>()(address, hit->data()) ? "before the start" : "past the end",
             hit->name());
  }
  if (case_in_hand != nullptr) note.add("\n  in the case {}", case_in_hand->name());
  note_operands(note, call.frame());
  note.add("\n");
  note.print();
}

void on_fatal_signal(int number, siginfo_t* details, void* /*context*/) {
  constexpr int kCannotWork = 2;
  const FatalSignal& signal = *std::ranges::find(fatal_signals, number, &FatalSignal::number);
  sigaction(number, &signal.earlier, nullptr);
  if (watched_call != nullptr) {
    report_crash(*watched_call, signal, details->si_addr);
    if (signal.earlier.sa_handler == SIG_DFL) _exit(kCannotWork);
  }
  // A fault comes again by itself, with its address, and goes to whoever had it before.
  if (details->si_code <= 0 || number == SIGTRAP) raise(number);
}

void catch_fatal_signals() {
  struct sigaction action = {};
  action.sa_sigaction = on_fatal_signal;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK;
  for (FatalSignal& signal : fatal_signals) sigaction(signal.number, &action, &signal.earlier);
}

// Lets the handler run when the kernel has used up the thread's own stack.
class SignalStack {
 public:
  SignalStack() {
    stack_t stack = {};
    if (sigaltstack(nullptr, &stack) != 0 || (stack.ss_flags & SS_DISABLE) == 0) return;
    memory_.resize(size_t{1} << 17);
    stack = {.ss_sp = memory_.data(), .ss_size = memory_.size()};
    sigaltstack(&stack, nullptr);
  }
  ~SignalStack() {
    const stack_t none = {.ss_flags = SS_DISABLE};
    if (!memory_.empty()) sigaltstack(&none, nullptr);
  }

 private:
  std::vector<std::byte> memory_;
};

}  // namespace

CaseInHand::CaseInHand(std::string name)
    : name_(std::move(name)), outer_(std::exchange(case_in_hand, this)) {}

CaseInHand::~CaseInHand() { case_in_hand = outer_; }

void run_watched(const KernelCall& call, const std::function<void()>& kernel) {
  static std::once_flag caught;
  std::call_once(caught, catch_fatal_signals);
  thread_local const SignalStack stack;
  const KernelCall* outer = std::exchange(watched_call, &call);
  try {
    kernel();
  } catch (const std::exception& error) {
    fmt::print(stderr, "error: the kernel threw an exception: {}\n", error.what());
    std::abort();
  } catch (...) {
    // A subgraph was refused, which is no fault of the kernel's.
    watched_call = outer;
    throw;
  }
  watched_call = outer;
}

}  // namespace nnconform
