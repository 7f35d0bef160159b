add_library(validator STATIC
  expr/operand.cpp
  explain.cpp
  frame.cpp
  graph_rules.cpp
  operand_rules.cpp
  operation_rules.cpp
  registry.cpp
  signature.cpp
  validator.cpp
  "${GENERATED}/all_tables.cpp")
add_generated_sources(validator "tables/<op>.cpp")
target_link_libraries(validator PUBLIC model PRIVATE fmt::fmt)

add_unit_tests(validator_test validator model_json)
