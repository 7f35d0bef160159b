#pragma once

#include <map>
#include <string_view>

#include "suite/common/sampling.h"
#include "suite/sample/choice.h"

namespace nnconform {

struct Recipe;

// Makes and records the random choices of a recipe's draws. `site` numbers the calls in a draw.
// Like every expression, a choice is unknown if its arguments are.
class Chooser {
 public:
  explicit Chooser(const Recipe& recipe) : recipe_(recipe) {}

  // Starts a draw, or starts it again: it makes the same choices each time.
  void begin(std::string_view draw);
  void set_member(int member) { member_ = member; }
  const Choices& choices() const { return choices_; }

  expr::Int member() const { return expr::Int(member_); }
  expr::Int pick(int site, expr::Int lowest, expr::Int highest);
  expr::Int extent(int site, expr::Int lowest, expr::Int highest);
  expr::Bool flip(int site);
  expr::Int pick_from(int site, const expr::List<expr::Int>& options);
  expr::Real pick_from(int site, const expr::List<expr::Real>& options);
  expr::Real uniform(int site, expr::Real lowest, expr::Real highest);

  template <class T>
  expr::List<T> shuffled(int site, expr::List<T> list) {
    for (int64_t i = 0; i + 1 < std::ssize(list.items); ++i) {
      const int64_t ahead =
          choose(site, {Choice::Kind::Fraction, 0, 0, std::ssize(list.items) - 1 - i});
      std::swap(list.items[i], list.items[i + ahead]);
    }
    return list;
  }

 private:
  int64_t choose(int site, Choice choice);

  const Recipe& recipe_;
  std::string_view draw_;
  int member_ = 0;
  std::map<int, int> rounds_;  // By site.
  Choices choices_;
};

}  // namespace nnconform
