// Writes <android/NeuralNetworks.h>: the API's declarations, and a constant for each operation.
#include <fstream>
#include <iostream>
#include <map>

#include "validator/registry.h"

int main(int argc, char** argv) {
  if (argc != 2) {
    std::cerr << "usage: nnapi-header FILE\n";
    return 2;
  }
  std::map<int, std::string_view> names;
  for (const nnconform::OpTable* table : nnconform::ops_of(nnconform::kNnapi)) {
    names.emplace(table->code, table->name);
  }
  std::ofstream header(argv[1]);
  header << "/* Generated from the specs. */\n#pragma once\n\n#include \"nnconform/nnapi.h\"\n\n"
         << "typedef enum {\n";
  for (const auto& [code, name] : names) {
    header << "  ANEURALNETWORKS_" << name << " = " << code << ",\n";
  }
  header << "} OperationCode;\n";
  if (header.flush()) return 0;
  std::cerr << "cannot write " << argv[1] << '\n';
  return 2;
}
