# Reads a file of src/, learns what it declares, and makes all of that static but the public functions.
#
# It relies on the layout that clang-format gives: a declaration at file scope starts at the left margin.
#
# Tables, by file:
#   code, literals  as take_literals gives them
#   seen            its headers at any depth, each after its own, and then itself
#   names, macros   what it declares and defines
#   objects         what it declares `extern`
#   arrays          those of them that have no size
#   switches        its lines that define a macro for the system's headers
# By name:
#   declarers       the files that declare it at file scope
#   mentioners      the headers that have it as a struct's tag, and so declare it if nothing else has
#   definer         the file that defines the shared object

# Sets `out` to the names that one declaration gives to functions, objects and types. Braces have become BODY.
function(read_declarators outline out)
    string(REGEX REPLACE "${OPEN}[^${CLOSE}]*${CLOSE}" "" outline " ${outline}")
    string(REGEX REPLACE "(${NO_WORD})(struct|union|enum) (${WORD})?" "\\1" outline "${outline}")
    string(REGEX REPLACE "\\(\\*(const )?(${WORD})" " \\2(" outline "${outline}")
    replace_all(outline "\\([^()]*\\)" "${GROUP}")
    string(REGEX REPLACE "${NO_WORD}([A-Z][A-Z0-9_]*|_[A-Z][a-z_]*|__attribute__)${GROUP}" " " outline "${outline}")
    string(REGEX REPLACE "[=${GROUP}][^,]*" "" outline "${outline}")
    find_all(names "(${WORD})[ \n]*," "${outline},")
    set(${out} "${names}" PARENT_SCOPE)
endfunction()

# Sets `out` to the tags and the enum's constants that a declaration defines.
function(read_types declaration out)
    string(REGEX MATCHALL "(struct|union|enum) ${WORD} {" tags "${declaration}")
    find_all(tags "(${WORD}) {" "${tags}")
    string(REGEX MATCHALL "enum (${WORD} )?{[^}]*}" enums "${declaration}")
    replace_all(enums "(${WORD})?\\([^()]*\\)" "")
    find_all(constants "[{,][ \n]*(${WORD})" "${enums}")
    list(APPEND tags ${constants})
    set(${out} "${tags}" PARENT_SCOPE)
endfunction()

# Sets `out` to the text of a declaration that starts with `extern`, as it must be for objects that are static.
function(make_objects_static file text names out)
    add(objects ${file} ${names})
    string(REGEX MATCH "^[^${SEMICOLON}]*${SEMICOLON}" declaration "${text}")
    find_all(arrays "(${WORD})${OPEN}${CLOSE}" "${declaration}")
    if(arrays STREQUAL "")
        string(SUBSTRING "${text}" 6 -1 rest)
        set(${out} "static${rest}" PARENT_SCOPE)
    elseif(arrays STREQUAL names)
        # C cannot declare a static array ahead without its size. Its definition will come before its uses instead.
        add(arrays ${file} ${arrays})
        string(REGEX REPLACE "[^\n${LITERAL}]" "" blank "${declaration}")
        string(REPLACE "${declaration}" "${blank}" text "${text}")
        set(${out} "${text}" PARENT_SCOPE)
    else()
        refuse(${file} "declare its arrays apart from other objects in `${declaration}`")
    endif()
endfunction()

# Takes one declaration, and the comments and directives that follow it. Sets `out` to the text that replaces it, or to
# nothing if the declaration has yet to end.
function(read_declaration file text out)
    set(${out} "" PARENT_SCOPE)
    string(REGEX REPLACE "${BACKSLASH}\n|${LITERAL}" "" bare "${text}")
    string(REGEX REPLACE "\n#[^\n]*" "" bare "${bare}")
    string(STRIP "${bare}" outline)
    replace_all(outline "{[^{}]*}" "${BODY}")
    if(outline MATCHES "^[^{}${SEMICOLON}]*\\) ${BODY}$")
        set(types "")
    elseif(outline MATCHES "^([^{}${SEMICOLON}]*)${SEMICOLON}$")
        set(outline "${CMAKE_MATCH_1}")
        read_types("${bare}" types)
    else()
        return()
    endif()
    read_declarators("${outline}" names)
    # What a .c file declares and does not define is another library's.
    set(is_private OFF)
    if(" ${outline}" MATCHES "[ \n](static|typedef) ")
        set(is_private ON)
    elseif(file MATCHES "\\.c$" AND NOT names STREQUAL "" AND outline MATCHES "^extern |^[^=]*\\)$")
        set(${out} "${text}" PARENT_SCOPE)
        return()
    endif()
    add(names ${file} ${names} ${types})

    if(names MATCHES "(^|;)(void|char|int|long|unsigned|double|bool|const|static|typedef)(;|$)"
       OR (names STREQUAL "" AND NOT outline MATCHES "^(struct|union|enum|_Static_assert)${NO_WORD}"))
        refuse(${file} "it is not clear what `${bare}` declares")
    elseif(outline MATCHES "^extern ")
        make_objects_static(${file} "${text}" "${names}" text)
    elseif(NOT names MATCHES "^(tongs_|$)" AND NOT is_private)
        string(PREPEND text "static ")
        if(file MATCHES "\\.c$")
            foreach(name IN LISTS names)
                put(definer ${name} ${file})
            endforeach()
        endif()
    endif()
    set(${out} "${text}" PARENT_SCOPE)
endfunction()

function(read_declarations file variable)
    string(REGEX REPLACE "([^${BACKSLASH}]\n)([A-Za-z_])" "\\1;\\2" pieces "${${variable}}")
    list(POP_FRONT pieces done)
    set(pending "")
    foreach(piece IN LISTS pieces)
        string(APPEND pending "${piece}")
        read_declaration(${file} "${pending}" declaration)
        if(NOT declaration STREQUAL "")
            string(APPEND done "${declaration}")
            set(pending "")
        endif()
    endforeach()
    if(pending MATCHES "^[^\n]+")
        refuse(${file} "the end of `${CMAKE_MATCH_0}` was not found. Each declaration must start a line, and each "
                       "branch of an #if must close the braces that it opens.")
    endif()
    set(${variable} "${done}" PARENT_SCOPE)
endfunction()

function(read_macros file text code)
    find_all(macros "\n#define (${WORD})" "${code}")
    # A guard, or a macro that the system may have defined, is not this file's alone.
    find_all(defaults "\n#ifndef (${WORD})[ ${LITERAL}]*\n#define " "${code}")
    set(switches "")
    if(file MATCHES "\\.c$")
        string(REGEX MATCHALL "#define (_[^\n/]*|${WORD} *[\n/])" switches "${text}")
        list(TRANSFORM switches REPLACE "[ \n/]+$" "")
        put(switches ${file} "${switches}")
        find_all(switches "#define (${WORD})" "${switches}")
    endif()
    list(REMOVE_ITEM macros "" ${defaults} ${switches})
    put(macros ${file} "${macros}")
endfunction()

# Reads the file and its headers, unless that has been done.
function(read_file file)
    get(state state ${file})
    if(state STREQUAL "reading")
        refuse(${file} "it includes itself")
    elseif(state STREQUAL "read")
        return()
    endif()
    put(state ${file} reading)

    file(READ ${SOURCE_FOLDER}/${file} text)
    mask(text)
    set(include "\n#include \"([^\"]+)\"")
    find_all(headers "${include}" "\n${text}")
    list(REMOVE_ITEM headers tongs.h)
    set(seen "")
    foreach(header IN LISTS headers)
        if(NOT header MATCHES "\\.h$" OR NOT EXISTS ${SOURCE_FOLDER}/${header})
            refuse(${file} "it includes ${header}, which is no header's path from src/")
        endif()
        read_file(${header})
        get(theirs seen ${header})
        list(APPEND seen ${theirs})
    endforeach()
    list(APPEND seen ${file})
    list(REMOVE_DUPLICATES seen)
    put(seen ${file} "${seen}")

    # The code starts with two line ends that the file lacks, so that its first line is like any other.
    string(REGEX REPLACE "${include}" "\n" text "\n\n${text}")
    take_literals("${text}" code literals)
    if(file MATCHES "\\.h$" AND NOT code MATCHES "^[\n${LITERAL}]*#ifndef ${WORD}\n#define ")
        refuse(${file} "it has no include guard, and yet it can be included only once")
    endif()
    read_macros(${file} "${text}" "${code}")
    read_declarations(${file} code)
    put(code ${file} "${code}")
    put(literals ${file} "${literals}")

    get(names names ${file})
    list(REMOVE_DUPLICATES names)
    foreach(name IN LISTS names)
        add(declarers ${name} ${file})
    endforeach()
    if(file MATCHES "\\.h$")
        find_all(tags "${NO_WORD}struct (${WORD})" "${code}")
        foreach(tag IN LISTS tags)
            add(mentioners ${tag} ${file})
        endforeach()
    endif()
    put(state ${file} read)
endfunction()
