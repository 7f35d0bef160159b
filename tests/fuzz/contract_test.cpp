#include "tests/fuzz/contract.h"

#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>
#include <cstring>
#include <iostream>

#include <gtest/gtest.h>

#include "formats/case_json.h"
#include "suite/cases/op_suite.h"
#include "suite/cases/suite_options.h"
#include "suite/fuzz/random_recipe.h"
#include "suite/sample/sampler.h"
#include "tests/fuzz/mutator.h"
#include "validator/registry.h"
#include "validator/validator.h"

namespace nnconform::contract {
namespace {

int64_t setting(const char* name, int64_t usual) {
  const char* text = std::getenv(name);
  return text == nullptr ? usual : std::stoll(text);
}

// The mutants of one op's examples and drawn cases, of all its versions. Each depends only on the
// seed and its number.
class Mutants {
 public:
  Mutants(const OpTable& table, uint64_t seed) : name_(table.name), seed_(seed) {
    constexpr int kDraws = 16;
    const std::vector<int> versions = versions_to_test(table);
    for (const int version : versions) {
      const OpSuite suite(table, version);
      bases_.insert(bases_.end(), suite.examples().begin(), suite.examples().end());
    }
    const Sampling& sampling = sampling_of(table);
    Random random(seed, name_);
    for (int draw = 0; draw < kDraws && !sampling.draws.empty(); ++draw) {
      const int version = versions[draw % versions.size()];
      if (auto drawn = draw_inputs(random_recipe(sampling, version, random))) {
        bases_.push_back(std::move(drawn->test));
      }
    }
    std::erase_if(bases_, [](const Case& base) { return !validate(base.model).valid(); });
  }

  Case operator[](int64_t number) const {
    const std::string name = name_ + "/" + std::to_string(number);
    Random random(seed_, name);
    Case test = pick_from(bases_, random);
    test.name = name;
    // Some faults take many changes, so a round that the validator refuses is undone.
    for (int64_t kept = 0, wanted = random.between(1, 4), tries = 0; tries < kMostRounds; ++tries) {
      Case changed = test;
      mutate(changed, random);
      if (!validate(changed.model).valid()) {
        if (kept == 0 && tries + 1 == kMostRounds) return changed;
        continue;
      }
      test = std::move(changed);
      if (++kept == wanted) break;
    }
    return test;
  }

 private:
  static constexpr int kMostRounds = 8;

  std::string name_;
  uint64_t seed_;
  std::vector<Case> bases_;
};

struct Progress {
  int64_t next = 0;
  int64_t ran = 0;
};

// These turn endless work and unbounded allocation into a death, far above what a mutant needs.
void limit_one_mutant() {
  const itimerval processor_time = {.it_value = {.tv_sec = 20}};
  setitimer(ITIMER_PROF, &processor_time, nullptr);
#ifndef NNCONFORM_SANITIZED  // A sanitizer reserves terabytes, and has a limit of its own.
  const rlimit addresses = {1 << 30, 1 << 30};
  setrlimit(RLIMIT_AS, &addresses);
#endif
}

[[noreturn]] void check_the_rest(const Mutants& mutants, int64_t count, Progress& progress) {
  try {
    for (; progress.next < count; ++progress.next) {
      limit_one_mutant();
      const Case test = mutants[progress.next];
      if (check(test.model, inputs_of(test)).kind == Outcome::Kind::Ran) ++progress.ran;
    }
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    _exit(1);
  }
  _exit(0);
}

// In a child process, so that a crash names its mutant and does not hide the ones after it.
// Returns the wait status.
int check_in_child(const Mutants& mutants, int64_t count, Progress& progress) {
  void* shared =
      mmap(nullptr, sizeof progress, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (shared == MAP_FAILED) throw std::bad_alloc();
  auto* seen = new (shared) Progress(progress);
  const pid_t child = fork();
  if (child == 0) check_the_rest(mutants, count, *seen);
  int status = -1;
  if (child > 0) waitpid(child, &status, 0);
  progress = *seen;
  munmap(shared, sizeof progress);
  return status;
}

class Contract : public testing::TestWithParam<const OpTable*> {};

TEST_P(Contract, MutantsRunOrAreRefused) {
  constexpr int kMostReported = 3;
  const int64_t count = setting("NNCONFORM_MUTANTS", 1000);
  const Mutants mutants(*GetParam(), setting("NNCONFORM_MUTANT_SEED", 0));
  Progress progress;
  for (int reported = 0; reported < kMostReported; ++reported) {
    const int status = check_in_child(mutants, count, progress);
    if (status == 0) break;
    ADD_FAILURE() << "this mutant "
                  << (WIFSIGNALED(status) ? std::string("died: ") + strsignal(WTERMSIG(status))
                                          : "broke the contract")
                  << '\n'
                  << format_case(mutants[progress.next++]);
  }
  RecordProperty("ran", std::to_string(progress.ran));
  EXPECT_GE(progress.ran * 5, progress.next) << "under a fifth of the mutants reach a kernel";
}

// Two op sets may have one name.
std::string test_name(const testing::TestParamInfo<const OpTable*>& each) {
  const OpTable& table = *each.param;
  return (table.op_set == &kNnapi ? "" : std::string(table.op_set->name) + "_").append(table.name);
}

INSTANTIATE_TEST_SUITE_P(, Contract, testing::ValuesIn(all_ops().begin(), all_ops().end()),
                         test_name);

}  // namespace
}  // namespace nnconform::contract
