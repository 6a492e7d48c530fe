# Exits 0 if $body, the text of a reply, has the $form, such as "<vertices D4 Q16>". If not, it
# prints why, and exits 2 if the fault is in the syntax. Vertices may come in either case and in any order.
# Each function that is named for a form returns what is wrong, or "".

function is_point(word,    column) {
    column = index(columns, substr(word, 1, 1))
    return word ~ /^[A-Z][1-9][0-9]?$/ && column && column <= size && substr(word, 2) + 0 <= size
}

function has_word(text, word) {
    gsub(/\n/, " ", text)
    return index(" " text " ", " " word " ") > 0
}

# The words of `these` that are not in `those`.
function words_lacking(these, those,    word, count, i, found) {
    count = split(these, word)
    for (i = 1; i <= count; i++)
        if (!has_word(those, word[i]))
            found = found " " word[i]
    return found
}

function difference(got, wanted,    missing, surplus) {
    missing = words_lacking(wanted, got)
    surplus = words_lacking(got, wanted)
    return (missing == "" ? "" : "missing:" missing) (missing != "" && surplus != "" ? "; " : "") \
           (surplus == "" ? "" : "not expected:" surplus)
}

function either(first, second) {
    return first != "" ? first : second
}

function malformed(how) {
    is_malformed = 1
    return how
}

function one_line() {
    return lines > 1 ? malformed("the reply has " lines " lines, and should have one") : ""
}

function different_points(    word, seen, count, i) {
    count = split(upper, word)
    for (i = 1; i <= count; i++) {
        if (!is_point(word[i]))
            return malformed(word[i] " is no point of the board")
        if (seen[word[i]]++)
            return malformed(word[i] " is named twice")
    }
    return ""
}

function stones(fewest, most,    word, count) {
    count = split(upper, word)
    return count >= fewest && count <= most ? "" : "the number of stones is " count
}

# A line for each of the strings, which commas separate.
function strings(wanted,    string, count, i, j, found) {
    count = split(wanted, string, ",")
    for (j = 1; j <= lines; j++) {
        for (found = i = 0; i < count; i++)
            found += difference(toupper(line[j]), string[i + 1]) == ""
        if (!found)
            return "line " j " is not one whole string"
    }
    return lines == count ? "" : "there are " count " strings, and " lines " lines"
}

# B+31 and B+31.0 are the same score.
function score(wanted) {
    if (body !~ /^([BW][+][0-9]+([.][0-9]+)?|0)$/)
        return malformed("a score is written as B+31, W+2.5 or 0")
    return lead(body) == lead(wanted) ? "" : "the count is off by " magnitude(lead(body) - lead(wanted))
}

function lead(text) {
    return (text ~ /^W/ ? -1 : 1) * substr(text, 3)
}

function magnitude(error) {
    return error > 0 ? error " in Black's favour" : -error " in White's favour"
}

# One word a line, the wanted ones among them.
function names(wanted,    word, i) {
    for (i = 1; i <= lines; i++)
        if (split(line[i], word) != 1)
            return "line " i ", '" line[i] "', is not one name"
    return including(wanted)
}

function including(wanted,    missing) {
    missing = words_lacking(wanted, body)
    return missing == "" ? "" : "missing:" missing
}

# Any drawing will do, unless its labels include column I or count the rows downwards.
function diagram(    i, packed, rows) {
    for (i = 1; i <= lines; i++) {
        packed = toupper(line[i])
        gsub(/ /, "", packed)
        if (packed ~ /ABCDEFGHI/)
            return "line " i " has a column I"
        if (match(line[i], /^ *[0-9]+/))
            rows = rows " " (substr(line[i], 1, RLENGTH) + 0)
    }
    if (rows ~ / 1 2 3 4 5/)
        return "row 1 is at the top, and belongs at the bottom"
    return body == "" ? "the drawing is empty" : ""
}

function move() {
    if (is_point(upper) || upper == "PASS" || body == "resign")
        return ""
    if (upper ~ /^[A-HJ-Z][1-9][0-9]?$/)
        return malformed(body " is beyond the edge of the board")
    return malformed(body == "" ? "the reply is empty" : "a move is a vertex of the board, pass or resign")
}

function among(wanted) {
    if (upper ~ /^[A-Z0-9]+$/ && has_word(wanted, upper))
        return ""
    return either(wanted ~ /PASS|[0-9]/ ? move() : "", "the reply is none of these words")
}

# The points after the word EXCEPT may be named or not.
function listing(wanted,    part) {
    split(wanted, part, "EXCEPT")
    return difference(words_lacking(upper, part[2]), words_lacking(part[1], part[2]))
}

function objection(name, wanted,    limit, points) {
    split(wanted, limit)
    points = toupper(wanted)
    if (name == "ascii") return either(one_line(), body ~ /[^ -~]/ ? "a byte is not ASCII" : "")
    if (name == "move") return move()
    if (name == "except") return either(move(), has_word(points, upper) ? body " is illegal here" : "")
    if (name == "among") return among(points)
    if (name == "stones") return either(one_line(), either(different_points(), stones(limit[1] + 0, limit[2] + 0)))
    if (name == "vertices") return either(one_line(), either(different_points(), difference(upper, points)))
    if (name == "listing") return either(different_points(), listing(points))
    if (name == "points") return different_points()
    if (name == "strings") return either(different_points(), strings(points))
    if (name == "score") return score(wanted)
    if (name == "names") return names(wanted)
    if (name == "including") return including(wanted)
    return name == "diagram" ? diagram() : "unknown form"
}

BEGIN {
    columns = "ABCDEFGHJKLMNOPQRSTUVWXYZ"
    body = ENVIRON["body"]
    upper = toupper(body)
    lines = split(body, line, "\n")
    form = substr(ENVIRON["form"], 2, length(ENVIRON["form"]) - 2) " "
    wrong = objection(substr(form, 1, index(form, " ") - 1), substr(form, index(form, " ") + 1))
    if (wrong != "")
        print wrong
    exit wrong == "" ? 0 : 1 + is_malformed
}
