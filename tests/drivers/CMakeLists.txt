add_executable(faulty-driver faulty_driver.cpp)
target_link_libraries(faulty-driver PRIVATE reference_driver)
add_test_program(faulty-driver)

add_library(unruly MODULE unruly_plugin.c)
target_link_libraries(unruly PRIVATE plugin_header)
set_target_properties(unruly PROPERTIES PREFIX "")
add_test_program(unruly)
