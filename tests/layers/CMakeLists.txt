gridjudge_script_test(layers_test ${PROJECT_SOURCE_DIR})
