#pragma once

#include <string>

namespace nnconform {

// While one exists, Ctrl-C or SIGTERM prints this line before it ends the program.
class InterruptNote {
 public:
  explicit InterruptNote(const std::string& line);
  InterruptNote(const InterruptNote&) = delete;
  InterruptNote& operator=(const InterruptNote&) = delete;
  ~InterruptNote();

 private:
  const std::string text_;
};

}  // namespace nnconform
