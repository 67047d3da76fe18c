# Joins objects into one object file whose only global symbols start with tongs_, so that short internal names cannot
# clash with a program's own.

# Builds `name`.o from the arguments of a partial link, once `target` and `inputs` are made. Appends it to the list `out`.
function(tongs_join name target inputs out)
    set(sealed ${PROJECT_BINARY_DIR}/${name}${CMAKE_C_OUTPUT_EXTENSION})
    set(joined ${PROJECT_BINARY_DIR}/CMakeFiles/joined_${name}${CMAKE_C_OUTPUT_EXTENSION})

    # Only the flags that choose the machine: others, such as -fsanitize, would pull a runtime into the object.
    separate_arguments(flags NATIVE_COMMAND "${CMAKE_C_FLAGS}")
    list(FILTER flags INCLUDE REGEX "^(-m[^l]|--target=|--sysroot=|-f(file|debug)-prefix-map=)")
    if(CMAKE_C_COMPILER_TARGET AND CMAKE_C_COMPILER_ID MATCHES "Clang")
        list(APPEND flags --target=${CMAKE_C_COMPILER_TARGET})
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
                       COMMAND ${CMAKE_C_COMPILER} ${flags} -r -nostdlib -o ${joined} ${ARGN} ${inputs}
                       COMMAND ${localise} ${joined} ${sealed}
                       DEPENDS ${target} ${inputs}
                       COMMENT "Sealing ${name}" COMMAND_EXPAND_LISTS VERBATIM)
    set(${out} ${${out}} ${sealed} PARENT_SCOPE)
endfunction()

# Seals a whole object library. GCC optimises across its files on the way, and leaves plain machine code.
function(tongs_seal name objects out)
    set(flags "")
    if(TONGS_LTO AND CMAKE_C_COMPILER_ID STREQUAL "GNU" AND CMAKE_C_COMPILER_VERSION VERSION_GREATER_EQUAL 9
       AND CMAKE_BUILD_TYPE MATCHES "^(Release|RelWithDebInfo|MinSizeRel)$" AND NOT TONGS_SANITIZE)
        target_compile_options(${objects} PRIVATE -flto -fno-ipa-icf)
        # Merging the copies of an inline function would stop it from being inlined.
        set(flags -fno-ipa-icf -flto -flto-partition=one -flinker-output=nolto-rel -fPIC)
    else()
        target_compile_options(${objects} PRIVATE -fno-lto)
    endif()
    tongs_join(${name} ${objects} $<TARGET_OBJECTS:${objects}> ${out} ${flags})
    set(${out} ${${out}} PARENT_SCOPE)
endfunction()

# Seals the file of a static library that defines the function `name`, with the files that it needs. As a member of the
# archive by itself, it stays out of a program that calls nothing in it.
function(tongs_seal_part name library out)
    set(symbol ${name})
    if(CMAKE_EXECUTABLE_FORMAT STREQUAL "MACHO")
        set(symbol _${name})
    endif()
    tongs_join(${name} ${library} $<TARGET_FILE:${library}> ${out} -Wl,-u,${symbol})
    set(${out} ${${out}} PARENT_SCOPE)
endfunction()
