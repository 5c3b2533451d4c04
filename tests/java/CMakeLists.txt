file(GLOB sources CONFIGURE_DEPENDS *.cpp)
gridjudge_test(java_judge_test SOURCES ${sources} USES judge_process APART JavaVerdicts JavaTypes JavaReplay Every/JavaDrivers)
set_tests_properties(java_judge_test_JavaVerdicts java_judge_test_Every/JavaDrivers PROPERTIES COST 90)
