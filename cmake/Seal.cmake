# Joins an object library into one object file whose only global symbols start with tongs_, so that short internal
# names cannot clash with a program's own. GCC optimises across files on the way, and leaves plain machine code.
#
# Sets `out` to that file, which the target <objects>_sealed builds.
function(tongs_seal objects out)
    set(sealed ${PROJECT_BINARY_DIR}/tongs${CMAKE_C_OUTPUT_EXTENSION})
    set(joined ${PROJECT_BINARY_DIR}/CMakeFiles/joined${CMAKE_C_OUTPUT_EXTENSION})

    # Only the flags that choose the machine: others, such as -fsanitize, would pull a runtime into the object.
    separate_arguments(flags NATIVE_COMMAND "${CMAKE_C_FLAGS}")
    list(FILTER flags INCLUDE REGEX "^(-m[^l]|--target=|--sysroot=|-f(file|debug)-prefix-map=)")
    if(CMAKE_C_COMPILER_TARGET AND CMAKE_C_COMPILER_ID MATCHES "Clang")
        list(APPEND flags --target=${CMAKE_C_COMPILER_TARGET})
    endif()

    if(TONGS_LTO AND CMAKE_C_COMPILER_ID STREQUAL "GNU" AND CMAKE_C_COMPILER_VERSION VERSION_GREATER_EQUAL 9
       AND CMAKE_BUILD_TYPE MATCHES "^(Release|RelWithDebInfo|MinSizeRel)$" AND NOT TONGS_SANITIZE)
        target_compile_options(${objects} PRIVATE -flto -fno-ipa-icf)
        # Merging the copies of an inline function would stop it from being inlined.
        list(APPEND flags -fno-ipa-icf -flto -flto-partition=one -flinker-output=nolto-rel -fPIC)
    else()
        target_compile_options(${objects} PRIVATE -fno-lto)
    endif()

    if(CMAKE_EXECUTABLE_FORMAT STREQUAL "MACHO")
        list(APPEND flags "-Wl,-exported_symbol,_tongs_*")
        set(localise ${CMAKE_COMMAND} -E copy)
    else()
        # A section group (32-bit x86 has some) must be dissolved, or the final link may drop what is now local.
        list(APPEND flags -Wl,--force-group-allocation)
        set(localise ${CMAKE_OBJCOPY} --wildcard --keep-global-symbol=tongs_*)
    endif()

    add_custom_command(OUTPUT ${sealed}
                       COMMAND ${CMAKE_C_COMPILER} ${flags} -r -nostdlib -o ${joined} $<TARGET_OBJECTS:${objects}>
                       COMMAND ${localise} ${joined} ${sealed}
                       DEPENDS ${objects} $<TARGET_OBJECTS:${objects}>
                       COMMENT "Sealing the library" COMMAND_EXPAND_LISTS VERBATIM)
    add_custom_target(${objects}_sealed DEPENDS ${sealed})
    set(${out} ${sealed} PARENT_SCOPE)
endfunction()
