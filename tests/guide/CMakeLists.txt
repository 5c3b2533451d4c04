find_package(Python3 REQUIRED COMPONENTS Interpreter)
add_test(NAME guide_test
         COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/guide_test.py
                 ${PROJECT_SOURCE_DIR}/docs/adding-a-problem.md $<TARGET_FILE:judge>)
set_tests_properties(guide_test PROPERTIES TIMEOUT 1200
                     ENVIRONMENT JUDGE_CACHE=${PROJECT_BINARY_DIR}/test-cache)
