#include "harness/suite/coverage.h"

#include <set>

#include <fmt/core.h>

#include "model/format_error.h"
#include "validator/signature.h"

namespace nnconform {
namespace {

bool is_raised(const OpSuite& suite, const Check& check,
               const std::function<bool(const Case&)>& passes) {
  try {
    return passes(suite.negative(check));
  } catch (const FormatError&) {
    return false;
  }
}

}  // namespace

void Coverage::add(const OpSuite& suite, const std::function<bool(const Case&)>& passes) {
  const OpTable& table = suite.table();
  std::set<const void*> reached;
  for (const Case& example : suite.examples()) {
    if (!passes(example)) continue;
    const Signature signature = signature_of(example.graph(), example.graph().operations.front());
    reached.insert({signature.form, signature.row});
  }
  const auto record = [&](Count& count, bool covered, std::string_view lack,
                          std::string_view what) {
    ++count.total;
    if (covered) {
      ++count.covered;
    } else {
      gaps.push_back(fmt::format("{}: {} {}", table.name, lack, what));
    }
  };
  for (const Form& form : table.forms) {
    record(forms, reached.contains(&form), "no passing example has the form", form.label);
  }
  for (const TypeRow& row : table.rows) {
    record(rows, reached.contains(&row), "no passing example has the type row", row.label);
  }
  for (const Check& check : table.checks) {
    record(rules, is_raised(suite, check, passes), "no negative test raises", check.id);
  }
}

}  // namespace nnconform
