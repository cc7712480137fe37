#compdef ringside
# Commands and options come from the program's own --help, so they cannot go stale.

local program=$words[1] command=$words[2]
if [[ $PREFIX == -* ]]; then
    [[ $CURRENT -gt 2 && $command =~ '^[a-z]+$' ]] || command=watch
    compadd -- --help ${(f)"$($program $command --help 2>/dev/null | sed -nE 's/^  (-[a-z], )?(--[a-z-]+).*/\2/p')"}
elif ((CURRENT == 2)); then
    compadd -- ${(f)"$($program --help 2>/dev/null | sed -nE 's/^  ([a-z]+) .*/\1/p')"}
    _files
elif [[ $command == new ]]; then
    compadd -- theme ${(f)"$($program new --list 2>/dev/null)"}
else
    _files
fi
