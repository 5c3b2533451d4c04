# One program, run as several CTest tests so that they share the cores.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
gridjudge_test(judge_test SOURCES ${sources} USES judge_process gridjudge_cpp
               APART Doubts Verdicts Types Commands Generated Safety Confinement Bench)
# COST is about the seconds of a first run. The longest tests start first, so that none is left to end alone.
set_tests_properties(judge_test_Verdicts judge_test_Generated judge_test_Commands PROPERTIES COST 50)
