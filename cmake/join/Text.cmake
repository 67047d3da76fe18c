# C as text that CMake can work on. Its lists give a meaning to ; [ ] and \, so control characters stand in for them.

string(ASCII 1 SEMICOLON)
string(ASCII 2 OPEN)
string(ASCII 3 CLOSE)
string(ASCII 4 BACKSLASH)
string(ASCII 5 LITERAL) # where a comment, a string, a character or a system's header was taken out
string(ASCII 6 BODY)    # for what stood in braces
string(ASCII 7 GROUP)   # for what stood in parentheses
string(ASCII 8 MEMBER)  # before a word that names a member

set(WORD "[A-Za-z_][A-Za-z0-9_]*")
set(NO_WORD "[^A-Za-z0-9_${MEMBER}]")

function(refuse file)
    string(CONCAT cause ${ARGN})
    unmask(cause)
    message(FATAL_ERROR "src/${file} cannot be joined with the other files: ${cause}")
endfunction()

function(mask variable)
    string(REPLACE ";" "${SEMICOLON}" masked "${${variable}}")
    string(REPLACE "[" "${OPEN}" masked "${masked}")
    string(REPLACE "]" "${CLOSE}" masked "${masked}")
    string(REPLACE "\\" "${BACKSLASH}" masked "${masked}")
    set(${variable} "${masked}" PARENT_SCOPE)
endfunction()

function(unmask variable)
    string(REPLACE "${SEMICOLON}" ";" plain "${${variable}}")
    string(REPLACE "${OPEN}" "[" plain "${plain}")
    string(REPLACE "${CLOSE}" "]" plain "${plain}")
    string(REPLACE "${BACKSLASH}" "\\" plain "${plain}")
    set(${variable} "${plain}" PARENT_SCOPE)
endfunction()

# Parts masked text into code, in which every word is a name or a keyword, and the list of what was taken out.
function(take_literals text code_out literals_out)
    set(pattern "/\\*[^*]*\\*+([^/*][^*]*\\*+)*/|//[^\n]*|#include <[^>]*>")
    foreach(quote "\"" "'")
        set(ordinary "[^${quote}${BACKSLASH}\n]*")
        string(APPEND pattern "|${quote}${ordinary}(${BACKSLASH}.${ordinary})*${quote}")
    endforeach()
    string(REGEX MATCHALL "${pattern}" literals "${text}")
    string(REGEX REPLACE "${pattern}" "${LITERAL}" code "${text}")
    set(${code_out} "${code}" PARENT_SCOPE)
    set(${literals_out} "${literals}" PARENT_SCOPE)
endfunction()

function(restore_literals code literals out)
    string(REPLACE "${LITERAL}" ";" pieces "${code}")
    set(text "")
    foreach(piece literal IN ZIP_LISTS pieces literals)
        string(APPEND text "${piece}${literal}")
    endforeach()
    set(${out} "${text}" PARENT_SCOPE)
endfunction()

# Replaces until nothing matches, as nested brackets and matches that overlap need.
function(replace_all variable pattern replacement)
    set(replaced "${${variable}}")
    while(replaced MATCHES "${pattern}")
        string(REGEX REPLACE "${pattern}" "${replacement}" replaced "${replaced}")
    endwhile()
    set(${variable} "${replaced}" PARENT_SCOPE)
endfunction()

# Sets `out` to the first group of each match, without repeats.
function(find_all out pattern text)
    string(REGEX MATCHALL "${pattern}" found "${text}")
    list(TRANSFORM found REPLACE "${pattern}" "\\1")
    list(REMOVE_DUPLICATES found)
    set(${out} "${found}" PARENT_SCOPE)
endfunction()

# What is known of each file and each name is kept in tables: `get(out code base/arena.c)`. An entry is stored after a
# semicolon, lest set_property take a name such as APPEND for its own keyword.
function(get out table key)
    get_property(entry GLOBAL PROPERTY "${table} ${key}")
    if(NOT "${entry}" STREQUAL "")
        string(SUBSTRING "${entry}" 1 -1 entry)
    endif()
    set(${out} "${entry}" PARENT_SCOPE)
endfunction()

function(put table key entry)
    set_property(GLOBAL PROPERTY "${table} ${key}" ";${entry}")
endfunction()

function(add table key)
    if(ARGC GREATER 2)
        set_property(GLOBAL APPEND_STRING PROPERTY "${table} ${key}" ";${ARGN}")
    endif()
endfunction()
