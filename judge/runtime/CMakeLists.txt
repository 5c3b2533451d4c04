add_library(gridjudge_runtime INTERFACE)
target_include_directories(gridjudge_runtime INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})

# The judge compiles these files with the solutions' compiler. Building them here holds them to our warnings.
if(BUILD_TESTING)
  add_library(gridjudge_runtime_check OBJECT codecs.cpp crashes.cpp main_loop.cpp prints.cpp)
  gridjudge_defaults(gridjudge_runtime_check)
  target_compile_options(gridjudge_runtime_check PRIVATE -O0)
  target_link_libraries(gridjudge_runtime_check PRIVATE gridjudge_runtime)
endif()
