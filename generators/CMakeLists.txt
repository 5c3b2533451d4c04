add_library(gridjudge_shapes INTERFACE)
target_include_directories(gridjudge_shapes INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(gridjudge_shapes INTERFACE gridjudge_runtime)

file(GLOB shape_tests CONFIGURE_DEPENDS shapes/*_test.cpp)
if(BUILD_TESTING AND shape_tests)
  gridjudge_test(shapes_test SOURCES ${shape_tests} USES gridjudge_shapes)
endif()
