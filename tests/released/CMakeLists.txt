gridjudge_script_test(released_test $<TARGET_FILE:judge>)
