# shellcheck shell=bash
# Completion for ringside. Commands and options come from its own --help, so they cannot go stale.

_ringside() {
    local program=$1 word=$2 command=${COMP_WORDS[1]} choices=
    if [[ $word == -* ]]; then
        [[ $COMP_CWORD -gt 1 && $command =~ ^[a-z]+$ ]] || command=watch
        choices="--help $("$program" "$command" --help 2>/dev/null | sed -nE 's/^  (-[a-z], )?(--[a-z-]+).*/\2/p')"
    elif ((COMP_CWORD == 1)); then
        choices=$("$program" --help 2>/dev/null | sed -nE 's/^  ([a-z]+) .*/\1/p')
        compopt -o filenames 2>/dev/null
    elif [[ $command == new ]]; then
        choices="theme $("$program" new --list 2>/dev/null)"
    fi
    mapfile -t COMPREPLY < <(
        compgen -W "$choices" -- "$word"
        ((COMP_CWORD > 1)) || compgen -f -- "$word"
    )
}

complete -o default -F _ringside ringside
