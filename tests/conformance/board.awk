# A Go board for game.awk and replay.awk. stone[] holds "b", "w" or ".", and nothing off the board.
# Move n was mover[n] at played[n], and a pass is point 0.

BEGIN {
    columns = "ABCDEFGHJKLMNOPQRSTUVWXYZ"
    stride = 32
    split(-stride " -1 1 " stride, step)
    other["b"] = "w"
    other["w"] = "b"
}

function clear_board(new_size,    row, column) {
    size = new_size
    moves = points = 0
    split("", stone)
    for (row = 1; row <= size; row++)
        for (column = 1; column <= size; column++)
            stone[point_list[++points] = row * stride + column] = "."
}

function vertex(point) {
    return point ? substr(columns, point % stride, 1) int(point / stride) : "pass"
}

# -1 for a word that is neither on the board nor a pass.
function point_of(word,    column, row) {
    word = toupper(word)
    if (word == "PASS")
        return 0
    column = word ~ /^[A-Z][1-9][0-9]?$/ ? index(columns, substr(word, 1, 1)) : 0
    row = substr(word, 2) + 0
    return column && column <= size && row <= size ? row * stride + column : -1
}

# The points of the string at `start` if it has no liberty, and else "".
function smothered(start,    member, members, i, side, point, found) {
    if (stone[start - 1] == "." || stone[start + 1] == "." || stone[start + stride] == ".")
        return ""
    visit[member[members = 1] = start] = ++visits
    for (i = 1; i <= members; i++) {
        found = found " " member[i]
        for (side = 1; side <= 4; side++) {
            point = member[i] + step[side]
            if (stone[point] == ".")
                return ""
            if (stone[point] == stone[start] && visit[point] != visits)
                visit[member[++members] = point] = visits
        }
    }
    return found
}

function set_points(list, content,    point, i) {
    if (list == "")
        return ""
    for (i = split(list, point); i > 0; i--)
        stone[point[i]] = content
    return list
}

# Sets captured[] and lost[], the stones that the move took from the other side and from its own.
function play(colour, point,    side) {
    mover[++moves] = colour
    played[moves] = point
    captured[moves] = lost[moves] = ""
    if (!point)
        return
    stone[point] = colour
    for (side = 1; side <= 4; side++)
        if (stone[point + step[side]] == other[colour])
            captured[moves] = captured[moves] set_points(smothered(point + step[side]), ".")
    lost[moves] = set_points(smothered(point), ".")
}

function take_back() {
    set_points(captured[moves], other[mover[moves]])
    set_points(lost[moves], mover[moves])
    if (played[moves])
        stone[played[moves]] = "."
    moves--
}

# Where the last move took a ko, or 0.
function ko_point(    point, retakes) {
    if (!moves || captured[moves] !~ /^ [0-9]+$/)
        return 0
    point = captured[moves] + 0
    play(other[mover[moves]], point)
    retakes = captured[moves] == " " played[moves - 1]
    take_back()
    return retakes ? point : 0
}

# The step that finds every stone of this board on the engine's.
function print_stone_check(    i, list) {
    for (i = 1; i <= points; i++)
        if (stone[point_list[i]] != ".")
            list = list " " vertex(point_list[i])
    print "occupied" list
}
