# The library gridjudge_generation_digest: a digest of the sources that decide which inputs are generated, which
# answers they get and how they are stored. Cached inputs are keyed by it, so they outlive any other change.
if(CMAKE_SCRIPT_MODE_FILE)
  foreach(source ${SOURCES})
    file(SHA256 ${source} digest)
    string(APPEND digests ${digest})
  endforeach()
  string(SHA256 digest ${digests})
  file(WRITE ${OUTPUT} "#include <string_view>\n\nnamespace gridjudge {\n\n"
       "std::string_view generation_digest() {\n    return \"${digest}\";\n}\n\n}  // namespace gridjudge\n")
  return()
endif()

set(patterns base/hash value/* rules/* inputs/* check/cases/* check/oracle/* check/search/*
             check/execute/feeder runtime/*
             ../generators/shapes/*)
list(TRANSFORM patterns APPEND .*)
file(GLOB_RECURSE generating CONFIGURE_DEPENDS ${patterns})
list(FILTER generating EXCLUDE REGEX "(_test\\.cpp|/test_[a-z_]+\\.h)$")
set(output ${CMAKE_CURRENT_BINARY_DIR}/generation_digest.cpp)
add_custom_command(OUTPUT ${output} DEPENDS ${generating} ${CMAKE_CURRENT_LIST_FILE} VERBATIM
  COMMAND ${CMAKE_COMMAND} "-DSOURCES=${generating}" -DOUTPUT=${output} -P ${CMAKE_CURRENT_LIST_FILE})
add_library(gridjudge_generation_digest STATIC ${output})
