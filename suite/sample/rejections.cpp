#include "suite/sample/rejections.h"

#include <functional>
#include <utility>

#include <fmt/core.h>

namespace nnconform {
namespace {

thread_local RejectedDraws* counted_rejections = nullptr;

}  // namespace

RejectedDraws::RejectedDraws() : outer_(std::exchange(counted_rejections, this)) {}

RejectedDraws::~RejectedDraws() { counted_rejections = outer_; }

void RejectedDraws::add(std::string_view cause) { ++by_cause_[std::string(cause)]; }

std::string RejectedDraws::text() const {
  std::multimap<size_t, std::string_view, std::greater<>> by_count;
  for (const auto& [cause, count] : by_cause_) by_count.emplace(count, cause);
  std::string lines;
  for (const auto& [count, cause] : by_count) lines += fmt::format("\n{:>8}  {}", count, cause);
  return lines;
}

std::nullopt_t reject(std::string_view cause) {
  if (counted_rejections != nullptr) counted_rejections->add(cause);
  return std::nullopt;
}

}  // namespace nnconform
