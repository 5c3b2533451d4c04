# How modules and tests are declared.

function(gridjudge_defaults target)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow -Wno-missing-field-initializers
    $<$<BOOL:${GRIDJUDGE_WERROR}>:-Werror>
    # g++ 12 and 13 report these falsely inside the standard library.
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict -Wno-maybe-uninitialized -Wno-stringop-overflow -Wno-array-bounds>
    # clang 19 reports libstdc++ 12's own use of a deprecated function in std::stable_sort.
    $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${GRIDJUDGE_UNITY} UNITY_BUILD_BATCH_SIZE 0)
endfunction()

# All tests share one cache. A run fills more than the default limit, under which each run would evict what the
# next one needs first.
set(gridjudge_test_cache ${PROJECT_BINARY_DIR}/test-cache)
set(gridjudge_test_cache_mib 3072)

# gridjudge_run_test(NAME COMMAND...): a seeded CTest test.
function(gridjudge_run_test name)
  add_test(NAME ${name} COMMAND ${ARGN})
  set_tests_properties(${name} PROPERTIES TIMEOUT 1200
    ENVIRONMENT "RC_PARAMS=seed=1;JUDGE_CACHE=${gridjudge_test_cache};JUDGE_CACHE_MIB=${gridjudge_test_cache_mib}")
endfunction()

# gridjudge_script_test(NAME ARGUMENT...): NAME.py as a test.
function(gridjudge_script_test name)
  gridjudge_run_test(${name} Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/${name}.py ${ARGN})
endfunction()

# gridjudge_test(NAME SOURCES ... [USES ...] [APART ...] [OPTIONAL ...]): a GoogleTest program, which fails if it
# skips a test or runs none. Each suite or Suite.Test in APART is a CTest test of its own, so that they share the
# cores. So is each single test in OPTIONAL, which may skip itself and is then listed as not run.
function(gridjudge_test name)
  cmake_parse_arguments(ARG "" "" "SOURCES;USES;APART;OPTIONAL" ${ARGN})
  add_executable(${name} ${ARG_SOURCES})
  gridjudge_defaults(${name})
  target_compile_options(${name} PRIVATE -O0)
  target_compile_definitions(${name} PRIVATE GRIDJUDGE_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                             GRIDJUDGE_BUILD_DIR="${PROJECT_BINARY_DIR}")
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR})
  target_link_libraries(${name} PRIVATE ${ARG_USES} fmt::fmt GTest::gmock GTest::gtest_main rapidcheck)

  set(skipped "\\[  SKIPPED \\]")
  set(incomplete "${skipped}|\\[  PASSED  \\] 0 tests")
  set(rest "*-")
  foreach(part ${ARG_APART} ${ARG_OPTIONAL})
    gridjudge_run_test(${name}_${part} ${name} --gtest_brief=1 --gtest_filter=${part}:${part}.*)
    set_tests_properties(${name}_${part} PROPERTIES FAIL_REGULAR_EXPRESSION ${incomplete})
    if(part IN_LIST ARG_OPTIONAL)
      set_tests_properties(${name}_${part} PROPERTIES SKIP_REGULAR_EXPRESSION ${skipped})
    endif()
    string(APPEND rest :${part}:${part}.*)
  endforeach()
  gridjudge_run_test(${name} ${name} --gtest_brief=1 --gtest_filter=${rest})
  set_tests_properties(${name} PROPERTIES FAIL_REGULAR_EXPRESSION ${incomplete})
endfunction()

# gridjudge_module(FOLDER [FLAT] [USES ...] [TESTS_USE ...]): the library gridjudge_NAME from the sources under
# judge/FOLDER, and NAME_test from the *_test.cpp files among them. NAME is the folder's last part. With FLAT,
# its subfolders are modules of their own.
function(gridjudge_module folder)
  cmake_parse_arguments(ARG "FLAT" "" "USES;TESTS_USE" ${ARGN})
  get_filename_component(name ${folder} NAME)
  if(ARG_FLAT)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  else()
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  endif()
  set(tests ${sources})
  list(FILTER tests INCLUDE REGEX "_test\\.cpp$")
  list(FILTER sources EXCLUDE REGEX "(_test|/main)\\.cpp$")
  add_library(gridjudge_${name} STATIC ${sources})
  gridjudge_defaults(gridjudge_${name})
  target_include_directories(gridjudge_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(gridjudge_${name} PUBLIC ${ARG_USES})
  if(BUILD_TESTING AND tests)
    gridjudge_test(${name}_test SOURCES ${tests} USES gridjudge_${name} ${ARG_TESTS_USE})
  endif()
endfunction()

# gridjudge_list_preconditions(TARGET FOLDER): gives TARGET the definition of preconditions(), which holds
# NAME_precondition for each NAME.cpp in FOLDER.
function(gridjudge_list_preconditions target folder)
  file(GLOB names CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/${folder} ${folder}/*.cpp)
  list(FILTER names EXCLUDE REGEX "_test\\.cpp$")
  list(TRANSFORM names REPLACE "(.+)\\.cpp" "\\1_precondition" OUTPUT_VARIABLE objects)
  list(TRANSFORM names REPLACE "(.+)\\.cpp" "{\"\\1\", &\\1_precondition}" OUTPUT_VARIABLE entries)
  list(JOIN objects ", " objects)
  list(JOIN entries ", " entries)
  file(CONFIGURE OUTPUT preconditions.cpp CONTENT [[
#include "rules/precondition.h"
namespace gridjudge {
extern const Precondition ${objects};
Preconditions& preconditions() {
    static Preconditions all{${entries}};
    return all;
}
}
]])
  target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/preconditions.cpp)
endfunction()
