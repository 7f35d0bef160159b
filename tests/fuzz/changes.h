#pragma once

#include <vector>

#include "model/case.h"
#include "suite/fuzz/random_recipe.h"

// The single changes that `mutate` picks from. Each keeps every index in range and every tensor's
// data as long as its shape says, and does nothing where it does not apply.
namespace nnconform::contract {

// An operand of any graph, with its data if it is a constant or is fed.
struct Site {
  Operand* operand;
  Bytes* data = nullptr;
  Extents* extents = nullptr;  // Those of the data.
};

std::vector<Site> sites_of(Case& test);

// A random site that is wanted, and now and then all others that are alike, since rules tie
// operands together. Empty if none is wanted.
template <class Wanted, class Alike>
std::vector<Site> pick_sites(Case& test, Random& random, Wanted wanted, Alike alike) {
  std::vector<Site> sites = sites_of(test);
  std::erase_if(sites, [&](const Site& site) { return !wanted(site); });
  if (sites.empty()) return {};
  const Site picked = pick_from(sites, random);
  if (one_in(2, random)) return {picked};
  std::erase_if(sites, [&](const Site& site) { return !alike(picked, site); });
  return sites;
}

// value_changes.cpp
void set_elements(Case& test, Random& random);
void multiply_elements(Case& test, Random& random);
void change_scale(Case& test, Random& random);
void change_zero_point(Case& test, Random& random);
void change_type(Case& test, Random& random);

// shape_changes.cpp
void change_extent(Case& test, Random& random);
void make_empty_and_huge(Case& test, Random& random);
void change_rank(Case& test, Random& random);

}  // namespace nnconform::contract
