gridjudge_test(outputs_test SOURCES outputs_test.cpp USES judge_process)
