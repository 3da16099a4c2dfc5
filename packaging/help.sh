#!/bin/sh
# Usage: help.sh WARREN    prints every command's --help as rows with tabs between the fields:
#   command  COMMAND  SUMMARY  USAGE
#   option   COMMAND  NAME     VALUE  HELP
#   example  COMMAND  LINE
# Plain `warren` is the command with no name. Fails if a command has no example.
set -eu
warren=$1

rows() {
    # shellcheck disable=SC2086 # A command may be two words.
    "$warren" $1 --help | awk -v OFS='\t' -v command="$1" '
        NR == 1 { summary = $0; next }
        /^Usage: / { print "command", command, summary, substr($0, 8); next }
        /^[A-Z]/ { section = $1; next }
        NF == 0 { next }
        section == "Examples:" { print "example", command, substr($0, 3); ++examples }
        section == "Options:" || section == "Positionals:" {
            # The help starts in column 27, on the next line if the name reaches that far.
            head = substr($0, 1, 26)
            if (head !~ / $/) { head = $0; getline }
            sub(/ REQUIRED/, "", head)
            split(head, words, " ")
            print "option", command, words[1], words[2], substr($0, 27)
        }
        END { if (!examples) { print "warren " command " --help shows no example" > "/dev/stderr"; exit 1 } }'
}

rows ''
"$warren" --help | sed -n '/^Commands/,/^$/s/^  \([a-z][a-z ]*[a-z]\)   *[A-Z].*/\1/p' |
    while read -r command; do rows "$command"; done
