gridjudge_script_test(guide_test ${PROJECT_SOURCE_DIR}/docs/adding-a-problem.md $<TARGET_FILE:judge>)
