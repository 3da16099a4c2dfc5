# Bash completion for warren.

_warren() {
    # @TABLES@
    local current=${COMP_WORDS[COMP_CWORD]} command=warren option='' word key words=''

    # Finds the command so far, and the option that awaits a value. Bash splits `--a=b` in three.
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        if [[ $word == = ]]; then
            continue
        elif [[ $option ]]; then
            option=
        elif [[ ${values["$command $word"]+set} ]]; then
            option=$word
        else
            for key in "${!options[@]}"; do
                [[ "$key " == "$command $word "* ]] && command+=" $word" && break
            done
        fi
    done

    local kind=
    if [[ $option ]]; then
        [[ $current == = ]] && current=
        words=${values["$command $option"]}
        [[ $words == FILE ]] && words='' kind=-f
        [[ $words == DIR ]] && words='' kind=-d
    elif [[ $current == -* ]]; then
        words=${options[$command]---help}
    else
        for key in "${!options[@]}"; do
            [[ $key == "$command "* ]] && key=${key#"$command "} && words+=" ${key%% *}"
        done
        [[ ${takes_file[$command]-} ]] && kind=-f
    fi

    mapfile -t COMPREPLY < <(compgen -W "$words" ${kind:+"$kind"} -- "$current")
    [[ -z $kind ]] || compopt -o filenames 2>/dev/null || true
}

complete -F _warren warren
