# A project of its own, so that the judge's libraries are built with coverage and sanitizers. scripts/fuzz
# builds and runs it.
cmake_minimum_required(VERSION 3.22)
project(gridjudge_fuzz LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_BUILD_TYPE Fuzz)
set(BUILD_TESTING OFF)
set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
add_compile_options(-O1 -g1 -D_GLIBCXX_ASSERTIONS -fsanitize=fuzzer-no-link ${sanitizers})
add_subdirectory(.. gridjudge EXCLUDE_FROM_ALL)

foreach(name literals case_files constraints source)
  add_executable(fuzz_${name} ${name}.cpp)
  gridjudge_defaults(fuzz_${name})
  target_link_libraries(fuzz_${name} PRIVATE gridjudge_cpp)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer ${sanitizers})
endforeach()
