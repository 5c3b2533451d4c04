gridjudge_test(linked_test SOURCES linked_test.cpp USES judge_process)
set_tests_properties(linked_test PROPERTIES COST 80)
