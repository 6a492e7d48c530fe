# Reads the .checks files named in $files, and writes to the folder $work:
#   steps   the checks that $only selects, with their definitions and diagrams spelled out
#   list    a line for each of them
#   choices a line for each pattern of $only, with the ids that fit it
#   known   the ids in $known_file
# The lines of the files are source[1..lines], and place[] says where each stands.

function complain(where, mistake) {
    print ENVIRON["program"] ": " (where == "" ? "" : where ": ") mistake
    status = 1
}

# Appends the file's lines, less comments. Editors differ in line ends and byte-order marks.
function read_lines(file,    path, record, piece, pieces, number, i) {
    path = file ~ /^\// ? file : "./" file
    while ((getline record < path) > 0) {
        if (!number && (index(record, "\377\376") == 1 || index(record, "\376\377") == 1)) {
            complain(file, "the file is in UTF-16; save it as UTF-8 or ASCII")
            exit status
        }
        sub(/\r+$/, "", record)
        pieces = record ~ /^[ \t]*(>|file) / ? 0 : split(record, piece, "\r")
        if (!pieces)
            piece[pieces = 1] = record
        for (i = 1; i <= pieces; i++) {
            number++
            if (index(piece[i], "\357\273\277") == 1)
                piece[i] = substr(piece[i], 4)
            if (piece[i] !~ /^[ \t]*(#|$)/) {
                source[++lines] = piece[i]
                place[lines] = file ":" number
            }
        }
    }
    close(path)
}

function after_first_word(text) {
    sub(/^[ \t]*[^ \t]+[ \t]*/, "", text)
    sub(/[ \t]+$/, "", text)
    return text
}

# ---- Spelling out one check, in `steps`, `bases` and `likes` ----

# A check builds on an earlier one that is named after a command that it sends, or after "id".
# One that is not run hands on what it builds on itself.
function build_on(ids,    id, count, i, bare) {
    count = split(ids, id)
    for (i = 1; i <= count; i++) {
        bare = substr(id[i], 1 + (id[i] ~ /^~/))
        if ((bare in check_at || bare ~ /[*]/) && !index(bases " ", " " id[i] " ")) {
            bases = bases " " id[i]
            if (bare in bases_of_unchosen)
                build_on(bases_of_unchosen[bare])
        }
    }
}

function build_on_commands(text,    command, count, i, word) {
    count = split(text, command, /\\n/)
    for (i = 1; i <= count; i++)
        if (split(command[i], word) && command[i] !~ /[*]/)
            build_on(word[1] ~ /^[0-9]/ ? "id " word[2] : word[1] == "play" ? "~play" : word[1])
}

function add_step(text,    word) {
    steps = steps text "\n"
    split(text, word)
    if (word[1] in relies_on)
        build_on(relies_on[word[1]])
    else if (word[1] == ">")
        build_on_commands(after_first_word(text))
    else if (word[1] == "for")
        build_on_commands(substr(text, index(text, ": ") + 2))
}

# The rows from `top` to `bottom` become the stones that they show, with A1 at the lower left.
function add_diagram(top, bottom,    i, column, width, word, stones) {
    for (i = bottom; i >= top; i--) {
        width = split(after_first_word(source[i]), word)
        for (column = 1; column <= width; column++)
            stones[word[column]] = stones[word[column]] " " substr(columns, column, 1) (bottom - i + 1)
    }
    if ("X" in stones)
        add_step("black" stones["X"])
    if ("O" in stones)
        add_step("white" stones["O"])
}

# Adds the steps of the check or definition that starts at `head`.
function add_block(head,    i, top, word) {
    if (head in open_blocks)
        return complain(place[head], "the definition uses itself")
    open_blocks[head] = 1
    for (i = head + 1; i <= block_end[head]; i++) {
        split(source[i], word)
        if (word[1] == "use") {
            add_block(defined_at[word[2]])
        } else if (word[1] == "row") {
            for (top = i; i < block_end[head] && source[i + 1] ~ /^[ \t]*row[ \t]/; i++)
                continue
            add_diagram(top, i)
        } else if (word[1] == "after") {
            build_on(after_first_word(source[i]))
        } else if (word[1] == "like") {
            likes = likes " " after_first_word(source[i])
        } else if (!is_property(word[1])) {
            add_step(source[i])
        }
    }
    delete open_blocks[head]
}

# ---- Choosing and writing ----

# For a check that gives none. It lasts as long as the section and title do.
function id_from_title(title,    stem, id, copy) {
    stem = tolower(title)
    gsub(/[^a-z0-9.]+/, "-", stem)
    stem = substr(stem, 1, longest_id)
    sub(/[-.]+$/, "", stem)
    for (id = stem; id in check_at; id = stem "-" (++copy + 1))
        continue
    return id
}

function fits_pattern(id, pattern) {
    gsub(/[.]/, "[.]", pattern)
    gsub(/[*]/, ".*", pattern)
    return id ~ ("^" pattern "$")
}

function is_chosen(id,    i, chosen) {
    for (i = 1; i <= choices; i++)
        if (fits_pattern(id, choice[i]))
            chosen = choice_fits[i] = choice_fits[i] " " id
    return chosen != "" || !choices
}

function list_check(id, weight, title) {
    printf "%-32s %-13s %s\n", id, weight, title > (work "/list")
}

function write_rounds(head,    round, spelling, spellings) {
    spellings = split(property[head, "spellings"], spelling)
    for (round = 1; round <= spellings; round++)
        printf "spelling %s\n%s", spelling[round], steps > (work "/steps")
    for (round = 1; !spellings && (round == 1 || round <= property[head, "rounds"] + 0); round++)
        printf "%s%s", (round > 1 ? "again\n" : ""), steps > (work "/steps")
}

function write_check(head,    title, id, weight) {
    title = after_first_word(source[head])
    id = (head, "id") in property ? property[head, "id"] : id_from_title(title)
    weight = (head, "weight") in property ? property[head, "weight"] : "specification"
    if (id in check_at)
        complain(place[head], "the id '" id "' is taken by " check_at[id])
    steps = bases = likes = ""
    add_block(head)
    if (is_chosen(id)) {
        printf "id %s\nweight %s\nplace %s\nbases%s\nlikes%s\ncheck %s\n", \
            id, weight, place[head], bases, likes, title > (work "/steps")
        write_rounds(head)
        chosen_ids = chosen_ids " " id
        print "end" > (work "/steps")
        list_check(id, weight, title)
    } else {
        bases_of_unchosen[id] = bases
    }
    check_at[id] = place[head]
    checks++
}

function write_checks(    head, word) {
    # The suite makes this check itself, whatever the files say.
    check_at["first-reply"] = "the suite"
    printf "" > (work "/steps")
    if (is_chosen("first-reply"))
        list_check("first-reply", "games", "2.6 The engine answers its first command")
    for (head = 1; head <= lines; head = block_end[head] + 1) {
        split(source[head], word)
        if (word[1] == "define")
            defined_at[word[2]] = head
        else
            write_check(head)
    }
    if (!checks)
        complain("", "the files hold definitions, but no check")
}

function write_known(file,    i, word) {
    printf "" > (work "/known")
    lines = 0
    if (file != "")
        read_lines(file)
    for (i = 1; i <= lines; i++) {
        split(source[i], word)
        if (word[1] in check_at)
            print word[1] > (work "/known")
        else
            print ENVIRON["program"] ": " place[i] ": warning: no check has the id '" word[1] "'"
    }
}

function write_choices(    i) {
    for (i = 1; i <= choices; i++) {
        if (choice_fits[i] == "")
            complain("", "no check has the id '" choice[i] "'; --list prints them")
        print "the check '" choice[i] "'\t" choice_fits[i] > (work "/choices")
    }
    print "every check\t" (choices ? "" : chosen_ids) > (work "/choices")
}

function read_choices(text,    i) {
    gsub(/,/, " ", text)
    choices = split(text, choice)
    if (text != "" && (!choices || text ~ /[^-a-z0-9_.* ]/))
        complain("", "--only takes ids, in lower case; --list prints them")
}

BEGIN {
    work = ENVIRON["work"]
    columns = "ABCDEFGHJKLMNOPQRSTUVWXYZ"
    longest_id = 80
    # A "~" marks a check whose failure the probes may have found a way around.
    relies_on["board"] = relies_on["resize"] = "~boardsize ~clear_board"
    relies_on["moves"] = relies_on["passes"] = relies_on["colours-differ"] = "~play"
    relies_on["black"] = relies_on["white"] = relies_on["empty"] = "~play ~play-out-of-turn"
    relies_on["surround"] = relies_on["black"]
    relies_on["occupied"] = relies_on["game"] = relies_on["capture"] = relies_on["black"] " ~play-occupied"
    relies_on["selfplay"] = relies_on["occupied"] " genmove"
    relies_on["handicap"] = relies_on["occupied"] " fixed_handicap"

    files = split(ENVIRON["files"], file_name, "\n") - 1
    for (f = 1; f <= files; f++) {
        first = lines + 1
        read_lines(file_name[f])
        validate_file(file_name[f], first, lines)
    }
    read_choices(ENVIRON["only"])
    if (status)
        exit status
    write_checks()
    write_choices()
    write_known(ENVIRON["known_file"])
    if (ENVIRON["earlier_file"] != "")
        read_lines(ENVIRON["earlier_file"]) # --save-known keeps its lines, so they must be readable
    exit status
}
