# Bash completion for nimber. It asks the program for its options and games.
# shellcheck shell=bash

_nimber() {
    local word=${COMP_WORDS[COMP_CWORD]} choices
    COMPREPLY=()
    case ${COMP_WORDS[COMP_CWORD - 1]} in
    -f | --file | -o | --output | --checkpoint | --edges | --graphs | --save | --resume)
        compopt -o default
        return
        ;;
    -r | --rules) choices=$("$1" rules --json | cut -d '"' -f 4) ;;
    --first) choices="human computer" ;;
    --level) choices="perfect medium easy random stubborn" ;;
    --preset) choices="marienbad matches 21" ;;
    *)
        if ((COMP_CWORD == 1)); then
            choices=$("$1" --help | awk '/^  / { print $1 }')
        else
            choices=$("$1" "${COMP_WORDS[1]}" --help 2>/dev/null | grep -oE '^ +(-., )?--[a-z-]+' | grep -oE -- '--.*')
        fi
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -F _nimber nimber
