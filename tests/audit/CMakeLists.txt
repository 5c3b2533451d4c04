gridjudge_test(audit_test SOURCES audit_test.cpp families_test.cpp USES judge_process gridjudge_cpp)
