gridjudge_script_test(released_test $<TARGET_FILE:judge>)
set_tests_properties(released_test PROPERTIES COST 30)
