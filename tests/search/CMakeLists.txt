gridjudge_test(search_test SOURCES search_test.cpp USES judge_process)
set_tests_properties(search_test PROPERTIES COST 40)
