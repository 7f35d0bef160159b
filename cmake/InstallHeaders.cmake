# Run at install time, with SOURCE_DIR set. Installs the headers that the manual shows, those that an
# op pack's generated code needs, and all that these include.
file(GLOB pending RELATIVE "${SOURCE_DIR}" "${SOURCE_DIR}/kernels/common/*.h" "${SOURCE_DIR}/kernels/math/*.h"
  "${SOURCE_DIR}/generated/*/calls/*.h")
list(APPEND pending
  validator/validator.h kernels/executor.h kernels/fast/kernels.h kernels/stored.h kernels/tensor.h
  library/cases.h library/reference.h library/standard_names.h
  # For generated code.
  kernels/call.h suite/common/examples.h suite/common/pack.h suite/common/sampling.h
  suite/common/spec_lines.h suite/common/spec_tests.h suite/sample/chooser.h validator/frame.h)

set(installed "")
while(pending)
  list(POP_FRONT pending header)
  list(APPEND installed "${header}")
  cmake_path(GET header PARENT_PATH folder)
  file(INSTALL "${SOURCE_DIR}/${header}" DESTINATION "${CMAKE_INSTALL_PREFIX}/include/nnconform/${folder}")
  file(STRINGS "${SOURCE_DIR}/${header}" included REGEX "^#include \"")
  list(TRANSFORM included REPLACE "^#include \"([^\"]+)\".*" "\\1")
  list(APPEND pending ${included})
  list(REMOVE_DUPLICATES pending)
  list(REMOVE_ITEM pending ${installed})
endwhile()
