add_part(model decimal.cpp elements.cpp floats.cpp op_set.cpp op_sets/nnapi.cpp op_sets/onnx.cpp
  quantization.cpp shape.cpp)
unite_folders(model)
# For the loops that pack and unpack whole tensors.
set_group_options(model -ftree-vectorize model)
target_include_directories(model PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>" $<INSTALL_INTERFACE:include/nnconform>)

add_unit_tests(model_test model)
