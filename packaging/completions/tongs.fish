# fish completion for tongs. Commands and flags are read from its help, so they are never out of date.

function __tongs_commands
    tongs --help | string replace -rf '^  ([a-z]+)  +' '$1'\t
end

function __tongs_flags
    tongs help (commandline -opc)[2] 2>/dev/null | string replace -rf '^  (--[a-z-]+)( \S+)? *' '$1'\t
end

# The words that the flag before the cursor, or before its `=`, takes; fails if it has no such list.
function __tongs_choices
    set -l words (commandline -opc)
    set -l joined (string match -r -- '^--[a-z-]+(?==)' (commandline -ct))
    set -l prefix $joined=
    set -a words $joined
    set -l flag (string escape --style=regex -- $words[-1])
    tongs help $words[2] 2>/dev/null | string replace -rf -- "^  $flag (\S+\|\S+).*" '$1' | string split '|' |
        string replace -r -- '^(.)' "$prefix"'$1'
end

complete -c tongs -n __fish_use_subcommand -f -a '(__tongs_commands)'
complete -c tongs -n __fish_use_subcommand -l version -d 'print the version'
complete -c tongs -n 'not __fish_use_subcommand; and string match -q -- "-*" (commandline -ct)' -f -a '(__tongs_flags)'
complete -c tongs -n 'not __fish_use_subcommand; and __tongs_choices >/dev/null' -f -a '(__tongs_choices)'
