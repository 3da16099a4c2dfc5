# Fills @TABLES@ in the second file from the first, the rows of help.sh.

# The words that a value may be: its name if that is `a|b`, or else the lists in its help.
function choices(value, help,    parts, count, i, words) {
    if (value ~ /^[a-z0-9]+(\|[a-z0-9]+)+$/) { gsub(/\|/, " ", value); return value }
    if (value == "FILE" || value == "DIR") return value
    gsub(/ \([^)]*\)/, "", help)
    gsub(/ or /, ", ", help)
    sub(/^One of /, "", help)
    count = split(help, parts, /[:;] /)
    for (i = 1; i <= count; ++i)
        if (parts[i] ~ /^[a-z][a-z-]*(, [a-z][a-z-]*)+$/) words = words " " parts[i]
    gsub(/,/, "", words)
    return substr(words, 2)
}

NR == FNR {
    key = "warren" ($2 == "" ? "" : " " $2)
    if ($1 == "command") keys[++key_count] = key
    if ($1 != "option") next
    if ($3 !~ /^-/) { files = files "        ['" key "']=1\n"; next }
    sub(/.*,/, "", $3)
    options[key] = options[key] " " $3
    if ($4 != "") values = values "        ['" key " " $3 "']='" choices($4, $5) "'\n"
    next
}
/@TABLES@/ {
    print "    local -A options=("
    for (n = 1; n <= key_count; ++n) print "        ['" keys[n] "']='" substr(options[keys[n]], 2) "'"
    print "    )\n    local -A values=(\n" values "    )\n    local -A takes_file=(\n" files "    )"
    next
}
{ print }
