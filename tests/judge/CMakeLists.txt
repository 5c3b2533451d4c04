# One program, run as several CTest tests so that they share the cores.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
gridjudge_test(judge_test SOURCES ${sources} USES judge_process
               APART Verdicts Types Commands Generated Safety Bench)

file(GLOB manifests CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/cases/*/problem.toml)
foreach(manifest ${manifests})
  cmake_path(GET manifest PARENT_PATH folder)
  cmake_path(GET folder FILENAME problem)
  # Without the written cases, so that the generators alone must catch every known-wrong solution.
  # Commands.EveryVariantPassesEveryWrittenCase covers those.
  gridjudge_run_test(regress_${problem} judge regress ${problem} --skip-written --root ${PROJECT_SOURCE_DIR})
endforeach()
