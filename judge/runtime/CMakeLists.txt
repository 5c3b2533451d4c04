add_library(gridjudge_runtime INTERFACE)
target_include_directories(gridjudge_runtime INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})

# The judge compiles these files with the solutions' compiler. Building them here holds them to our warnings.
if(BUILD_TESTING)
  add_library(gridjudge_runtime_check OBJECT codecs.cpp crashes.cpp lapses.cpp main_loop.cpp nodes.cpp prints.cpp
              tracing.cpp)
  set(headers checked_library.h repro_main.h gridjudge/iterator.h gridjudge/kept_addresses.h
              gridjudge/nested_integer.h gridjudge/provided.h)
  add_library(gridjudge_repro_check OBJECT ${headers})
  set_source_files_properties(${headers} PROPERTIES LANGUAGE CXX)
  foreach(target gridjudge_runtime_check gridjudge_repro_check)
    gridjudge_defaults(${target})
    target_compile_options(${target} PRIVATE -O0)
    target_link_libraries(${target} PRIVATE gridjudge_runtime)
  endforeach()
endif()
