find_package(Python3 REQUIRED COMPONENTS Interpreter)
add_test(NAME install_test
         COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/install_test.py
                 ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR} ${CMAKE_COMMAND} ${CMAKE_CPACK_COMMAND})
set_tests_properties(install_test PROPERTIES TIMEOUT 1200)

add_test(NAME scripts_test
         COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/scripts_test.py ${PROJECT_SOURCE_DIR})
