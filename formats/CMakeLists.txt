file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "_test\\.cpp$")
add_part(formats ${sources})
unite_folders(formats)
target_link_libraries(formats PUBLIC model PRIVATE fmt::fmt $<BUILD_INTERFACE:protozero>)

add_unit_tests(formats_test formats protozero)
