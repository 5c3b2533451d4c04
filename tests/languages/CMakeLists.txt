gridjudge_test(languages_test SOURCES languages_test.cpp USES judge_process)
set_tests_properties(languages_test PROPERTIES COST 40)
