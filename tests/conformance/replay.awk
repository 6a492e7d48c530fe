# Replays a check's script, in which "# COLOUR MOVE" follows each move that the engine chose.
#   task=referee  prints the steps that check the board, or the first illegal move and fails
#   task=draw     draws the position before the last command, or before that illegal move
#   task=capture  prints the steps by which White captures the black `stones`

function objection(colour, word,    point) {
    point = point_of(word)
    if (point < 0)
        return "is no vertex of the board"
    if (point && stone[point] != ".")
        return "is on a stone"
    return point && colour != mover[moves] && point == ko_point() ? "retakes a ko at once" : ""
}

function obey(command,    word) {
    split(command, word)
    if (tolower(word[2]) ~ /^(b|black|w|white)$/)
        word[2] = tolower(substr(word[2], 1, 1))
    if (word[1] == "boardsize" || word[1] == "clear_board") {
        clear_board(word[2] ~ /^[0-9][0-9]?$/ ? word[2] + 0 : size)
        is_followed = word[1] == "clear_board"
    } else if (word[1] == "play" && word[2] in other && objection(word[2], word[3]) == "") {
        play(word[2], point_of(word[3]))
        # Whether the engine took a suicide is its own affair.
        if (lost[moves] != "")
            take_back()
    } else if (word[1] == "undo" && moves) {
        take_back()
    } else if (word[1] !~ /^(play|komi|genmove|reg_genmove|final_score|final_status_list)$/) {
        is_followed = 0
    }
}

function draw(    row, column, line) {
    symbol["b"] = "X"
    symbol["w"] = "O"
    symbol["."] = "."
    print "after " moves " moves, with X for Black, the board should be"
    for (row = size; row >= 0; row--) {
        line = sprintf("%2s", row ? row : "")
        for (column = 1; column <= size; column++)
            line = line " " (row ? symbol[stone[row * stride + column]] : substr(columns, column, 1))
        print line
    }
}

function print_capture(    word, count, i, side, point, liberties) {
    clear_board(size)
    for (i = count = split(stones, word); i > 0; i--)
        stone[point_of(word[i])] = "b"
    for (i = 1; i <= count; i++)
        for (side = 1; side <= 4; side++)
            if (stone[point = point_of(word[i]) + step[side]] == ".") {
                stone[point] = "w"
                liberties = liberties " " vertex(point)
            }
    print "white" liberties "\ncause @ was not captured by White, so it is not Black's\nempty w " stones
}

BEGIN { fewest_drawn = 5 }

pending != "" { obey(pending) }
{ pending = $1 == "#" ? "" : $0 }

$1 == "#" && $3 != "resign" {
    if ((illegal = objection($2, NF == 3 ? $3 : "")) != "") {
        illegal = "move " (moves + 1) ", " substr($0, 3) ", " illegal
        exit
    }
    play($2, point_of($3))
}

END {
    if (task == "draw" && is_followed && moves >= fewest_drawn)
        draw()
    else if (task == "capture")
        print_capture()
    else if (task == "referee" && illegal != "")
        print illegal
    else if (task == "referee")
        print_stone_check()
    exit illegal != ""
}
