#include <cstdio>
#include <iostream>

#include "cli/commands.h"
#include "validator/pack_loader.h"

int main(int argc, char** argv) {
  namespace cli = nnconform::cli;
  try {
    std::ios::sync_with_stdio(false);
    nnconform::load_op_packs_from_environment();
    const int status = cli::dispatch(argc, argv);
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0 || !std::cout.flush()) {
      throw std::runtime_error("cannot write to standard output");
    }
    return status;
  } catch (const std::exception& error) {
    nnconform::print_error("nnconform", error.what());
    return nnconform::kCannotWork;
  }
}
