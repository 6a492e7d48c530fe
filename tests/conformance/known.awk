# Brings a file of known failures up to date with the verdicts in $verdicts, and loses nothing that
# its user wrote. New failures go at the end. The line of a check that now passes is dropped, or
# becomes a comment if it holds more than the check's title. Every other line stays as it is.

function read_verdicts(    line, field, id) {
    while ((getline line < ENVIRON["verdicts"]) > 0) {
        split(line, field, "\t")
        verdict[id = field[3]] = field[1]
        title[id] = field[7]
        if (field[1] == "failed")
            failure[++failures] = id
    }
}

function update(line,    mark, note, word) {
    if (index(line, byte_order_mark) == 1)
        line = substr(line, length(mark = byte_order_mark) + 1)
    split(note = line, word)
    is_named[word[1]] = 1
    sub(/^[ \t]*[^ \t]+[ \t]*/, "", note)
    if (verdict[word[1]] != "passed")
        printf "%s%s%s", mark, line, line_end
    else if (note != "" && note != title[word[1]] && note !~ /^[0-9.]+ The .*(is missing|long session|of pass|started again)$/)
        printf "%s# passes now: %s%s", mark, line, line_end
}

BEGIN {
    byte_order_mark = "\357\273\277"
    line_end = "\n"
    read_verdicts()
}

{
    has_return = sub(/\r+$/, "")
    if (NR == 1 && has_return)
        line_end = "\r\n"
    pieces = split($0, piece, "\r")
    for (i = 1; i <= pieces || i == 1; i++)
        update(piece[i])
}

END {
    if (!NR)
        print "# Known failures. The first word of a line is the id of a check."
    for (i = 1; i <= failures; i++)
        if (!(failure[i] in is_named))
            printf "%-30s %s%s", failure[i], title[failure[i]], line_end
}
