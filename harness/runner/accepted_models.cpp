#include "harness/runner/accepted_models.h"

#include <string_view>

namespace nnconform {
namespace {

size_t hash_of_request(const protocol::Message& request) {
  const std::hash<std::string_view> hash;
  const auto* payload = reinterpret_cast<const char*>(request.payload.data());
  return hash(request.header) * 31 + hash({payload, request.payload.size()});
}

size_t size_of_request(const protocol::Message& request) {
  return request.header.size() + request.payload.size();
}

}  // namespace

void AcceptedModels::add(Entry entry) {
  const size_t hash = hash_of_request(entry.request);
  const std::scoped_lock lock(mutex_);
  hashes_.insert(hash);
  if (!smallest_ || size_of_request(entry.request) < size_of_request(smallest_->request)) {
    smallest_ = std::make_shared<const Entry>(std::move(entry));
  }
}

bool AcceptedModels::contains(const protocol::Message& request) const {
  const size_t hash = hash_of_request(request);
  const std::scoped_lock lock(mutex_);
  return hashes_.contains(hash);
}

std::shared_ptr<const AcceptedModels::Entry> AcceptedModels::smallest() const {
  const std::scoped_lock lock(mutex_);
  return smallest_;
}

}  // namespace nnconform
