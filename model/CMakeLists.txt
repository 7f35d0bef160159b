add_part(model decimal.cpp elements.cpp floats.cpp op_set.cpp op_sets/nnapi.cpp op_sets/onnx.cpp
  quantization.cpp shape.cpp)
unite_folders(model)
target_include_directories(model PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>" $<INSTALL_INTERFACE:include/nnconform>)

add_unit_tests(model_test model)
