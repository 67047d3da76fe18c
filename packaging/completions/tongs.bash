# bash completion for tongs. Commands and flags are read from its help, so they are never out of date.

_tongs() {
    local tongs=${COMP_WORDS[0]} command=${COMP_WORDS[1]} word=${COMP_WORDS[COMP_CWORD]}
    local flag=${COMP_WORDS[COMP_CWORD - 1]} choices
    # bash splits --flag=value into three words.
    if [[ $word == = ]]; then
        word=
    elif [[ $flag == = ]]; then
        flag=${COMP_WORDS[COMP_CWORD - 2]}
    fi

    if ((COMP_CWORD == 1)); then
        choices=$("$tongs" --help 2>/dev/null | sed -n '/^Commands:/,/^$/s/^  \([a-z][a-z]*\) .*/\1/p')
        [[ $word == -* ]] && choices='--help --version'
    elif [[ $word == -* ]]; then
        choices=$("$tongs" help "$command" 2>/dev/null | awk '/^  --/ { print $1 }')
    else
        choices=$("$tongs" help "$command" 2>/dev/null |
            awk -v flag="$flag" '$1 == flag && $2 ~ /\|/ { gsub(/\|/, " ", $2); print $2 }')
    fi
    # With no choices, `-o default` offers files.
    # shellcheck disable=SC2207 # the choices hold no spaces, and bash 3 has no mapfile
    COMPREPLY=($(compgen -W "$choices" -- "$word"))
}

complete -o default -F _tongs tongs
