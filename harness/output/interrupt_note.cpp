#include "harness/output/interrupt_note.h"

#include <unistd.h>

#include <atomic>
#include <csignal>

namespace nnconform {
namespace {

std::atomic<const std::string*> pending_note;

void print_note_and_end(int number) {
  if (const std::string* text = pending_note.exchange(nullptr)) {
    [[maybe_unused]] const ssize_t written = write(STDERR_FILENO, text->data(), text->size());
  }
  std::signal(number, SIG_DFL);
  std::raise(number);
}

}  // namespace

InterruptNote::InterruptNote(const std::string& line) : text_("\n" + line + "\n") {
  pending_note = &text_;
  for (const int number : {SIGINT, SIGTERM}) {
    // A shell's background job must go on ignoring Ctrl-C.
    if (std::signal(number, print_note_and_end) == SIG_IGN) std::signal(number, SIG_IGN);
  }
}

InterruptNote::~InterruptNote() { pending_note = nullptr; }

}  // namespace nnconform
