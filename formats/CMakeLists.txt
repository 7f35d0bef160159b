# All that a driver's side of the protocol needs.
sources_below(json_sources json)
add_part(json_formats ${json_sources})
unite_folders(json_formats)
target_link_libraries(json_formats PUBLIC model $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
if(NOT NNCONFORM_PARTS STREQUAL all)
  return()
endif()

sources_below(sources .)
list(FILTER sources EXCLUDE REGEX "/json/[^/]*$")
add_part(formats ${sources})
unite_folders(formats)
target_link_libraries(formats PUBLIC json_formats PRIVATE fmt::fmt)

add_unit_tests(formats_test formats)
