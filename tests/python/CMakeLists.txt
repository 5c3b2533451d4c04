gridjudge_test(python_test SOURCES kinds_test.cpp files_test.cpp verdicts_test.cpp USES judge_process
               APART Kinds/PythonKind PythonFiles)
set_tests_properties(python_test_Kinds/PythonKind PROPERTIES COST 80)
