# Prints $text with {COUNT*TEXT} repeated, and {COUNT points} as that many vertices from A1 on.

function spell(macro,    count, star, i, spelled) {
    count = macro + 0
    star = index(macro, "*")
    for (i = 0; i < count; i++)
        if (star)
            spelled = spelled substr(macro, star + 1)
        else
            spelled = spelled (i ? " " : "") substr(columns, i % size + 1, 1) (int(i / size) + 1)
    return spelled
}

BEGIN {
    columns = "ABCDEFGHJKLMNOPQRSTUVWXYZ"
    text = ENVIRON["text"]
    while (match(text, /[{][0-9]+( points|[*][^}]*)[}]/)) {
        printf "%s%s", substr(text, 1, RSTART - 1), spell(substr(text, RSTART + 1, RLENGTH - 2))
        text = substr(text, RSTART + RLENGTH)
    }
    print text
}
