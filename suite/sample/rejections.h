#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace nnconform {

// While it lives, counts the draws that this thread throws away.
class RejectedDraws {
 public:
  RejectedDraws();
  RejectedDraws(const RejectedDraws&) = delete;
  RejectedDraws& operator=(const RejectedDraws&) = delete;
  ~RejectedDraws();

  void add(std::string_view cause);
  // A line for each cause with its count, commonest first. Each starts with a newline.
  std::string text() const;

 private:
  std::map<std::string, size_t> by_cause_;
  RejectedDraws* outer_;
};

// Gives up on a draw. `cause` completes "it was thrown away because ...".
std::nullopt_t reject(std::string_view cause);

}  // namespace nnconform
