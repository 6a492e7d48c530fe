# Prints the steps of a random game of up to `most` moves on `size`, the same in every awk. It holds
# no suicide and repeats no position, so every rule set allows it. `tests` may hold the words:
#   ko    every ko that is taken must be refused to the other side
#   undo  then ever more moves are taken back and played again

# The Park-Miller generator, which is exact in doubles.
function random(below) {
    seed = seed * 16807 % 2147483647
    return seed % below
}

function code_of(list, colour,    point, i, sum) {
    for (i = split(list, point); i > 0; i--) {
        if (!((colour, point[i]) in code))
            code[colour, point[i]] = 1 + random(2000000000)
        sum += code[colour, point[i]]
    }
    return sum
}

function is_eye(colour, point,    side) {
    for (side = 1; side <= 4; side++)
        if (stone[point + step[side]] == "." || stone[point + step[side]] == other[colour])
            return 0
    return 1
}

function try_move(colour, point,    key) {
    play(colour, point)
    hash[moves] = hash[moves - 1] + code_of(point, colour) - code_of(captured[moves], other[colour])
    key = sprintf("%.0f", hash[moves])
    if (lost[moves] == "" && !(key in has_occurred))
        return has_occurred[key] = 1
    take_back()
    return 0
}

function try_any_move(colour, fills_eyes,    start, i, point) {
    start = random(points)
    for (i = 0; i < points; i++) {
        point = point_list[(start + i) % points + 1]
        if (stone[point] == "." && (fills_eyes || !is_eye(colour, point)) && try_move(colour, point))
            return 1
    }
    return 0
}

# A pass is answered with a stone, in an eye if need be, so that the game is never over.
function invent_game(    colour) {
    for (colour = "b"; moves < most; colour = other[colour]) {
        if (try_any_move(colour, 0))
            continue
        if (played[moves]) {
            play(colour, 0)
            hash[moves] = hash[moves - 1]
        } else if (!try_any_move(colour, 1)) {
            break
        }
    }
    for (last = 0; last < moves; last++)
        record[last + 1] = played[last + 1]
}

function flush_moves() {
    if (unsent != "")
        print "moves" unsent
    unsent = ""
}

function print_ko_check(    point) {
    if (tests !~ /ko/ || !(point = ko_point()))
        return
    flush_moves()
    print "cause " vertex(point) " retakes the ko that move " moves " took"
    print "> play " other[mover[moves]] " " vertex(point) "\n?\ncause"
}

function print_moves_up_to(end) {
    while (moves < end) {
        play(moves % 2 ? "w" : "b", record[moves + 1])
        if (unsent == "" && mover[moves] == "w")
            print "white " vertex(played[moves])
        else
            unsent = unsent " " vertex(played[moves])
        print_ko_check()
    }
    flush_moves()
}

function print_undos(depth) {
    while (depth-- > 0) {
        take_back()
        print "> undo\nunless ? -> the engine keeps only part of the history\n="
        print_ko_check()
    }
}

BEGIN {
    stages = 3
    depth_factor = 4
    seed = size * 100000 + most
    clear_board(size)
    invent_game()
    clear_board(size)
    for (stage = 1; stage <= stages; stage++) {
        print_moves_up_to(int(last * stage / stages))
        if (tests !~ /undo/)
            print_stone_check()
    }
    for (depth = depth_factor; tests ~ /undo/ && depth < last * depth_factor; depth *= depth_factor) {
        print_undos(depth < last ? depth : last)
        print_stone_check()
        print_moves_up_to(last)
    }
    if (tests ~ /undo/)
        print_stone_check()
}
