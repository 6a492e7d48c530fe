# Exits 0 if $body, the text of a reply, has the $form, such as "<vertices D4 Q16>".
# Vertices may come in either case and in any order.

function is_point(word,    column) {
    column = index(columns, substr(word, 1, 1))
    return word ~ /^[A-Z][1-9][0-9]?$/ && column && column <= size && substr(word, 2) + 0 <= size
}

function has_word(text, word) {
    gsub(/\n/, " ", text)
    return index(" " text " ", " " word " ") > 0
}

function same_words(got, wanted,    word, count, i) {
    count = split(got, word)
    if (count != split(wanted, word))
        return 0
    for (i = 1; i <= count; i++)
        if (!has_word(got, word[i]))
            return 0
    return 1
}

# One line of from `fewest` to `most` different points.
function is_stone_list(fewest, most,    word, seen, count, i) {
    count = split(upper, word)
    for (i = 1; i <= count; i++)
        if (!is_point(word[i]) || seen[word[i]]++)
            return 0
    return lines == 1 && count >= fewest && count <= most
}

# A line for each of the strings, which commas separate.
function is_string_list(wanted,    string, count, i, j, found) {
    count = split(toupper(wanted), string, ",")
    for (i = 1; i <= count; i++)
        for (j = 1; j <= lines; j++)
            found += same_words(toupper(line[j]), string[i])
    return found == count && lines == count
}

# B+31 and B+31.0 are the same score.
function is_score(wanted) {
    return body ~ /^[BW][+][0-9]+([.][0-9]+)?$/ && substr(body, 1, 1) == substr(wanted, 1, 1) &&
           substr(body, 3) + 0 == substr(wanted, 3) + 0
}

# One word a line, the wanted ones among them.
function is_name_list(wanted,    word, i) {
    for (i = 1; i <= lines; i++)
        if (split(line[i], word) != 1)
            return 0
    for (i = split(wanted, word); i > 0; i--)
        if (!has_word(body, word[i]))
            return 0
    return 1
}

# Any drawing will do, unless its labels include column I or count the rows downwards.
function is_diagram(    i, packed, rows) {
    for (i = 1; i <= lines; i++) {
        packed = toupper(line[i])
        gsub(/ /, "", packed)
        if (packed ~ /ABCDEFGHI/)
            return 0
        if (match(line[i], /^ *[0-9]+/))
            rows = rows " " (substr(line[i], 1, RLENGTH) + 0)
    }
    return body != "" && rows !~ / 1 2 3 4 5/
}

function fits(name, wanted,    limit) {
    split(wanted, limit)
    if (name == "ascii") return lines <= 1 && body !~ /[^ -~]/
    if (name == "move") return is_point(upper) || upper == "PASS" || body == "resign"
    if (name == "among") return upper ~ /^[A-Z0-9]+$/ && has_word(toupper(wanted), upper)
    if (name == "vertices") return lines == 1 && same_words(upper, toupper(wanted))
    if (name == "stones") return is_stone_list(limit[1] + 0, limit[2] + 0)
    if (name == "strings") return is_string_list(wanted)
    if (name == "score") return is_score(wanted)
    if (name == "names") return is_name_list(wanted)
    return name == "diagram" && is_diagram()
}

BEGIN {
    columns = "ABCDEFGHJKLMNOPQRSTUVWXYZ"
    body = ENVIRON["body"]
    upper = toupper(body)
    lines = split(body, line, "\n")
    form = substr(ENVIRON["form"], 2, length(ENVIRON["form"]) - 2) " "
    exit !fits(substr(form, 1, index(form, " ") - 1), substr(form, index(form, " ") + 1))
}
