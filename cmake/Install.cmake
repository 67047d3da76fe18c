# What `cmake --install` lays down. It all works from whatever prefix it is given, or is later moved to.

include(CMakePackageConfigHelpers)

install(TARGETS tongs EXPORT tongs)
if(TONGS_SHARED)
    install(TARGETS tongs_shared EXPORT tongs)
endif()
install(FILES src/include/tongs.h TYPE INCLUDE)
install(FILES LICENSE TYPE DOC RENAME copyright)

if(TONGS_COMMAND)
    install(TARGETS tongs_command)
    install(FILES docs/tongs.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    set(data ${CMAKE_INSTALL_DATADIR})
    install(FILES packaging/completions/tongs.bash DESTINATION ${data}/bash-completion/completions RENAME tongs)
    install(FILES packaging/completions/_tongs DESTINATION ${data}/zsh/site-functions)
    install(FILES packaging/completions/tongs.fish DESTINATION ${data}/fish/vendor_completions.d)
endif()

# For find_package.
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/tongs)
install(EXPORT tongs NAMESPACE tongs:: FILE tongs-targets.cmake DESTINATION ${package_folder})
configure_file(packaging/tongs-config.cmake.in tongs-config.cmake @ONLY)
write_basic_package_version_file(tongs-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/tongs-config.cmake ${PROJECT_BINARY_DIR}/tongs-config-version.cmake
              cmake/tongs-linking.cmake DESTINATION ${package_folder})

# For pkg-config.
set(private_libraries "")
foreach(library ${TONGS_LINK_LIBRARIES})
    if(TARGET ${library})
        get_target_property(library ${library} LOCATION)
    endif()
    cmake_path(GET library PARENT_PATH folder)
    if(folder AND NOT folder IN_LIST CMAKE_C_IMPLICIT_LINK_DIRECTORIES)
        string(APPEND private_libraries " -L${folder}")
    endif()
    cmake_path(GET library STEM name)
    string(REGEX REPLACE "^(lib|-l)(.+)" "\\2" name ${name})
    string(APPEND private_libraries " -l${name}")
endforeach()
file(RELATIVE_PATH libdir_to_includedir ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(packaging/tongs.pc.in tongs.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/tongs.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(TONGS_IS_MAIN_PROJECT)
    include(packaging/CPack.cmake)
endif()
