# The judge finds its runtime and problems at ../share/gridjudge, in the build tree as after installing.
set(share ${PROJECT_BINARY_DIR}/share/gridjudge)
file(MAKE_DIRECTORY ${share})
foreach(folder cases solutions generators judge/runtime)
  get_filename_component(name ${folder} NAME)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${share}/${name} SYMBOLIC)
  install(DIRECTORY ${folder} DESTINATION share/gridjudge
          PATTERN CMakeLists.txt EXCLUDE PATTERN "*_test.cpp" EXCLUDE)
endforeach()
