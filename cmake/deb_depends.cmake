# Run by CPack: adds the packages of the judge's libraries to the .deb's dependencies. CPack's own option for this
# starts `file` on each of the catalogue's thousands of files, to find the one program among them.
if(NOT CPACK_GENERATOR STREQUAL DEB)
  return()
endif()

set(scratch ${CPACK_GRIDJUDGE_BUILD}/shlibdeps)
file(WRITE ${scratch}/debian/control "")
execute_process(COMMAND dpkg-shlibdeps -O --ignore-missing-info ${CPACK_GRIDJUDGE_BUILD}/bin/judge
                WORKING_DIRECTORY ${scratch} RESULT_VARIABLE status OUTPUT_VARIABLE found ERROR_VARIABLE errors)
if(NOT status EQUAL 0 OR NOT found MATCHES "shlibs:Depends=([^\n]+)")
  message(FATAL_ERROR "dpkg-shlibdeps, of the package dpkg-dev, could not list the libraries: ${status}\n${errors}")
endif()
string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", ${CMAKE_MATCH_1}")
