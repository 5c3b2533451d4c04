# One program, run as several CTest tests so that they share the cores.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
gridjudge_test(judge_test SOURCES ${sources} USES judge_process gridjudge_cpp
               APART Doubts Verdicts Types Commands Generated Safety Confinement Bench)
# COST is about the seconds of a first run. The longest tests start first, so that none is left to end alone.
set_tests_properties(judge_test_Verdicts judge_test_Generated judge_test_Commands PROPERTIES COST 50)

file(GLOB manifests CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/cases/*/problem.toml)
foreach(manifest ${manifests})
  cmake_path(GET manifest PARENT_PATH folder)
  cmake_path(GET folder FILENAME problem)
  # Without the written cases, so that the generators alone must catch every known-wrong solution.
  # Commands.EveryVariantPassesEveryWrittenCase covers those. CTest keeps the cores busy, and with one job the
  # judge makes and runs a checked build only where its verdict needs one.
  gridjudge_run_test(regress_${problem} judge regress ${problem} --skip-written -j 1 --root ${PROJECT_SOURCE_DIR})
  set_tests_properties(regress_${problem} PROPERTIES COST 15)
endforeach()
