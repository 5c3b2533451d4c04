foreach(name standard_test finding_test workspace_test browsing_test)
  gridjudge_script_test(${name} $<TARGET_FILE:judge>)
endforeach()
gridjudge_script_test(changed_test)

# A test for each problem. scripts/test leaves out those labelled `unchanged`.
set(GRIDJUDGE_CHANGED_PROBLEMS "" CACHE STRING "Practice problems that scripts/test regresses besides its sample")
set(sample two-sum lru-cache)
set(core_list ${PROJECT_SOURCE_DIR}/cases/core.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${core_list})
file(STRINGS ${core_list} core REGEX "^[^#]")
set(chosen ${core} ${sample} ${GRIDJUDGE_CHANGED_PROBLEMS})

file(GLOB manifests CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/cases/*/problem.toml)
foreach(manifest ${manifests})
  cmake_path(GET manifest PARENT_PATH folder)
  cmake_path(GET folder FILENAME problem)
  gridjudge_run_test(regress_${problem}
    Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/problem_test.py $<TARGET_FILE:judge> ${problem})
  set_tests_properties(regress_${problem} PROPERTIES COST 15)
  if(NOT problem IN_LIST chosen)
    set_tests_properties(regress_${problem} PROPERTIES LABELS unchanged)
  endif()
endforeach()
