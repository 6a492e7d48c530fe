# Lays out the parts of a failure. A line that starts with the byte 1 is the label of the next part.
# Lines are folded, and the middle of a long part is left out.

function print_part(    i, head, tail) {
    head = label == "sent:" ? 2 : label == "board:" ? lines : 8
    tail = label == "sent:" ? 8 : 1
    for (i = 1; i <= lines; i++)
        if (i <= head || i > lines - tail || lines == head + tail + 1)
            printf "%s  %-9s %s\n", margin, (i == 1 ? label : ""), line[i]
        else if (i == head + 1)
            printf "%s  %-9s (%d more lines)\n", margin, "", lines - head - tail
    lines = 0
}

# Breaks between commands if it can, and else between words.
function add_folded(text,    piece) {
    while (length(text) > width && label != "check:") {
        piece = substr(text, 1, width)
        if (match(piece, /^.*; /) || match(piece, /^.* /))
            piece = substr(text, 1, RLENGTH)
        text = substr(text, length(piece) + 1)
        add_line(piece)
    }
    add_line(text)
}

function add_line(text) {
    sub(/ +$/, "", text)
    if (text != "")
        line[++lines] = text
}

BEGIN { width = 88 }
index($0, "\001") == 1 { print_part(); label = substr($0, 2); next }
{ add_folded($0) }
END { print_part() }
