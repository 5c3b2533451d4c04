# The solutions run on every small board, so they are optimised apart from the tests.
add_library(go_variants STATIC variants.cpp)
gridjudge_defaults(go_variants)
target_compile_options(go_variants PRIVATE -O1)
target_include_directories(go_variants PRIVATE ${PROJECT_SOURCE_DIR})

gridjudge_test(go_test SOURCES board_test.cpp gnugo_test.cpp positions_test.cpp
               USES go_variants gridjudge_shapes)
