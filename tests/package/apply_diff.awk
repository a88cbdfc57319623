# Applies one of the manual's diffs, which have no line numbers. A line "+++ FILE" names the file,
# and "@@" separates the hunks. Each hunk's old lines must be in the file.
function apply(at) {
    at = index(text, "\n" old)
    if (at == 0) {
        printf "%s does not hold:\n%s", file, old > "/dev/stderr"
        failed = 1
    }
    text = substr(text, 1, at) new substr(text, at + 1 + length(old))
    old = new = ""
}

/^\+\+\+ / {
    file = $2
    text = "\n"
    while ((getline line < file) > 0) text = text line "\n"
    close(file)
    next
}
/^@@$/ { apply(); next }
!/^\+/ { old = old substr($0, 2) "\n" }
!/^-/ { new = new substr($0, 2) "\n" }

END {
    apply()
    if (failed) exit 1
    printf "%s", substr(text, 2) > file
}
