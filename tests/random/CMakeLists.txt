gridjudge_test(random_test SOURCES random_test.cpp USES judge_process)
set_tests_properties(random_test PROPERTIES COST 80)
