# The solutions are optimised, since the published counts take millions of calls; the tests are not.
add_library(grid_solvers STATIC solvers.cpp)
gridjudge_defaults(grid_solvers)
target_compile_options(grid_solvers PRIVATE -O2)
target_include_directories(grid_solvers PRIVATE ${PROJECT_SOURCE_DIR})

gridjudge_test(grids_test SOURCES cycles_test.cpp inputs_test.cpp moves_test.cpp small_rings_test.cpp
               USES grid_solvers gridjudge_shapes gridjudge_runtime)
