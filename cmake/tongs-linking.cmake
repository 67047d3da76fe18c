# Used by the build of tongs, and by its installed package.

# Sets `out` to the way to link with the library that was found at `path`. A shared library in a folder that the linker
# searches anyway goes by its name, since under -static the linker then takes the archive beside it. Any other goes by
# `otherwise`.
function(tongs_link_item out otherwise path)
    set(searched ${CMAKE_C_IMPLICIT_LINK_DIRECTORIES} ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES})
    set(item "${otherwise}")
    if(path MATCHES "^(.*)/lib([^/]+)\\.(so|dll\\.a)$")
        list(FIND searched "${CMAKE_MATCH_1}" place)
        if(place GREATER -1)
            set(item "-l${CMAKE_MATCH_2}")
        endif()
    endif()
    set(${out} "${item}" PARENT_SCOPE)
endfunction()
