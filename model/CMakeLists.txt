add_part(model elements.cpp floats.cpp op_set.cpp op_sets/nnapi.cpp op_sets/onnx.cpp
  quantization.cpp shape.cpp)
unite_folders(model)
target_include_directories(model PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>" $<INSTALL_INTERFACE:include/nnconform>)

add_part(model_json case_file.cpp case_json.cpp json_parser.cpp json_view.cpp model_json.cpp text_input.cpp)
unite_folders(model_json)
target_link_libraries(model_json PUBLIC model $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

add_unit_tests(model_test model_json)
