gridjudge_script_test(install_test ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR} ${CMAKE_COMMAND} ${CMAKE_CPACK_COMMAND})
gridjudge_script_test(scripts_test ${PROJECT_SOURCE_DIR})
