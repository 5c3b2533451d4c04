add_library(judge_process STATIC judge_process.cpp)
gridjudge_defaults(judge_process)
target_compile_options(judge_process PRIVATE -O0)
target_compile_definitions(judge_process PRIVATE JUDGE_BINARY="$<TARGET_FILE:judge>"
                                                 JUDGE_TEST_CACHE="${gridjudge_test_cache}"
                                                 JUDGE_TEST_CACHE_MIB="${gridjudge_test_cache_mib}")
target_include_directories(judge_process PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(judge_process PUBLIC gridjudge_process nlohmann_json::nlohmann_json)
add_dependencies(judge_process judge)
