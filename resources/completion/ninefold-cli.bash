# shellcheck shell=bash
# The words come from the program itself, so they cannot fall behind it.

_ninefold_cli() {
    local program=${1/#\~/$HOME} word=$2 previous=$3 command=${COMP_WORDS[1]} words=
    if ((COMP_CWORD == 1)); then
        words="--help --version $("$program" --help | sed -n 's/^  \([a-z]*\) .*/\1/p')"
    elif [[ $previous =~ ^--(to|strategy|cells|digits|inference|level|symmetry|language|rules)$ ]]; then
        words=$("$program" "$command" "$previous" '?' 2>&1 </dev/null |
            sed -n 's/.* one of \(.*\), not .*/\1/p' | tr -d ,)
    elif [[ $word == -* ]]; then
        words=$("$program" "$command" --help 2>/dev/null |
            sed -n 's/^  \(-., \)\{0,1\}\(--[a-z-]*\) .*/\2/p')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}

complete -o default -F _ninefold_cli ninefold-cli
