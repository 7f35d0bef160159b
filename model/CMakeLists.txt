add_library(model STATIC elements.cpp float16.cpp quantization.cpp shape.cpp)
target_include_directories(model PUBLIC "${PROJECT_SOURCE_DIR}")

add_library(model_json STATIC case_file.cpp case_json.cpp json_view.cpp model_json.cpp)
target_link_libraries(model_json PUBLIC model nlohmann_json::nlohmann_json)

add_unit_tests(model_test model_json)
