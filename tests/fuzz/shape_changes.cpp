#include <algorithm>

#include "suite/common/case_edit.h"
#include "tests/fuzz/changes.h"
#include "tests/fuzz/extremes.h"

namespace nnconform::contract {
namespace {

constexpr int64_t kMostElementsFed = 1 << 12;

bool has_axes(const Site& site) {
  return site.extents != nullptr && !site.extents->empty() && !is_text(site.operand->type);
}

// Repeats or cuts the data to fill the new shape.
void reshape(const Site& site, const Extents& extents) {
  if (element_count(extents) > kMostElementsFed) return;
  Operand& operand = *site.operand;
  const Bytes old =
      std::exchange(*site.data, Bytes(static_cast<size_t>(byte_size(operand.type, extents))));
  for (size_t i = 0; i < site.data->size() && !old.empty(); ++i) {
    (*site.data)[i] = old[i % old.size()];
  }
  operand.shape = extents;
  *site.extents = extents;
  if (auto& channels = operand.channel_quant;
      channels && channels->dim < std::ssize(extents) && !site.data->empty()) {
    channels->scales.resize(extents[channels->dim], channels->scales.front());
  }
}

// In NNAPI no declaration can say that a tensor is empty: it has to be fed to an input of unknown
// extents.
void feed_empty_tensors(Case& test) {
  if (!test.model.op_set->zero_is_unknown) return;
  for (int index = 0; index < std::ssize(test.graph().operands); ++index) {
    Operand& operand = test.graph().operands[index];
    if (!operand.shape || element_count(*operand.shape) > 0) continue;
    if (operand.lifetime == Lifetime::Constant) make_input(test, index);
    std::ranges::fill(*operand.shape, kUnknownExtent);
  }
}

// Replaces one extent, and in some sites every extent that equals it.
template <class NewExtent>
void replace_extent(Case& test, Random& random, NewExtent new_extent) {
  std::vector<Site> sites = sites_of(test);
  std::erase_if(sites, [](const Site& site) { return !has_axes(site); });
  if (sites.empty()) return;
  const Site picked = pick_from(sites, random);
  const int64_t axis = random.between(0, std::ssize(*picked.extents) - 1);
  const int64_t old = (*picked.extents)[axis];
  const int64_t extent = new_extent(old);
  const int64_t spread = random.between(0, 2);  // To no other site, along that axis, or along any.
  for (const Site& site : sites) {
    if (spread == 0 && site.operand != picked.operand) continue;
    Extents extents = *site.extents;
    for (int64_t i = 0; i < std::ssize(extents); ++i) {
      if (extents[i] == old && (i == axis || spread == 2)) extents[i] = extent;
    }
    if (extents != *site.extents) reshape(site, extents);
  }
  feed_empty_tensors(test);
}

}  // namespace

void change_extent(Case& test, Random& random) {
  replace_extent(test, random, [&](int64_t old) { return small_extent(old, random); });
}

void make_empty_and_huge(Case& test, Random& random) {
  replace_extent(test, random, [](int64_t /*old*/) { return 0; });
  for (int64_t left = random.between(1, 4); left > 0; --left) {
    replace_extent(test, random, [&](int64_t old) { return old == 0 ? 0 : huge_extent(random); });
  }
}

void change_rank(Case& test, Random& random) {
  const auto same_rank = [](const Site& a, const Site& b) {
    return a.extents->size() == b.extents->size();
  };
  const std::vector<Site> sites = pick_sites(test, random, has_axes, same_rank);
  if (sites.empty()) return;
  const int64_t rank = std::ssize(*sites.front().extents);
  const bool shrinks = rank > (test.model.op_set->zero_is_unknown ? 1 : 0) && one_in(2, random);
  const int64_t axis = random.between(0, shrinks ? rank - 1 : rank);
  const int64_t added = one_in(4, random) ? random.between(2, 32) : 1;
  for (const Site& site : sites) {
    Extents extents = *site.extents;
    if (shrinks) {
      extents.erase(extents.begin() + axis);
    } else {
      extents.insert(extents.begin() + axis, added, 1);
    }
    reshape(site, extents);
  }
  feed_empty_tensors(test);
}

}  // namespace nnconform::contract
