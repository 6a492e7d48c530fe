# Part of load.awk. Finds mistakes in .checks files before any is run, so that none is blamed on the
# engine, and notes each block's end and properties.

function is_head(text) {
    return text ~ /^[ \t]*(check|define)([ \t]|$)/
}

function is_property(word) {
    return word == "id" || word == "weight" || word == "rounds" || word == "spellings"
}

# What is wrong with the step in $0, if anything.
function step_mistake() {
    if ($1 == "use" && !($2 in is_defined))
        return "'" $2 "' is not defined"
    if ($1 == "for" && !/: .*@.* -> [=?]/)
        return "expected: for WORDS: COMMAND WITH @ -> REPLY"
    if ($1 == "id" && (NF != 2 || $2 !~ /^[a-z0-9][-a-z0-9_.]*$/ || length($2) > longest_id))
        return "expected: id NAME, of small letters, digits and hyphens"
    if ($1 == "weight" && (NF != 2 || $2 !~ /^(games|specification|wording)$/))
        return "expected: weight games, weight specification or weight wording"
    if (($1 == "after" || $1 == "like") && (NF < 2 || /[^-a-z0-9_.* \t]/))
        return "expected: " $1 " ID..."
    if ($1 == "spellings" && tolower($0) !~ /^[ \t]*spellings([ \t]+(b|black|w|white|pass|a1))+[ \t]*$/)
        return "expected: spellings, and forms of b, black, w, white, pass or A1"
    if ($1 == "komi" && NF != 2)
        return "expected: komi NUMBER"
    if ($1 == "row" && (!/^[ \t]*row([ \t]+[.XO])+[ \t]*$/ || NF > length(columns) + 1))
        return "expected: row, and X, O or . for each point"
    if ($1 == "surround" && !/^[ \t]*surround +[bw] +[1-9][0-9]?[ \t]*$/)
        return "expected: surround b|w SIZE"
    if ($1 == "game" && !/^[ \t]*game +[1-9][0-9]*( +(ko|undo))*[ \t]*$/)
        return "expected: game MOVES [ko] [undo]"
    if (($1 == "selfplay" || $1 == "rounds") && (NF != 2 || $2 !~ /^[1-9][0-9]*$/))
        return "expected: " $1 " NUMBER"
    if ($1 !~ /^(>|file|cause)$/ && /[=?][0-9]* </ &&
        !/ <(any|ascii|move|among|except|vertices|stones|strings|listing|points|score|names|including|diagram)( [^>]*)?>/)
        return "unknown form of reply"
    if (!asserts() && !is_property($1) &&
        $1 !~ /^(>|unless|needs|file|restart|relaunch|after|like|cause|komi|out-of-turn)$/)
        return "unknown step '" $1 "'"
    return ""
}

function asserts() {
    return $1 ~ /^([=?][0-9]*|board|moves|black|white|empty|occupied|handicap|for|closed|use)$/ ||
           $1 ~ /^(row|surround|game|selfplay|resize|passes|capture|colours-differ)$/
}

function validate_block(head,    i, is_check, expects, mistake) {
    $0 = source[head]
    is_check = $1 == "check"
    if (is_check && (NF < 3 || $2 !~ /^[0-9][0-9.]*$/))
        complain(place[head], "expected: check SECTION TITLE")
    if (!is_check && (NF != 2 || $2 !~ /^[a-z0-9-]+$/))
        complain(place[head], "expected: define NAME")
    if (!is_check)
        is_defined[$2] = 1
    for (i = head + 1; i <= block_end[head]; i++) {
        $0 = source[i]
        if ((mistake = step_mistake()) != "")
            complain(place[i], mistake)
        if (!is_check && is_property($1))
            complain(place[i], "only a check can have '" $1 "'")
        if (is_property($1))
            property[head, $1] = after_first_word($0)
        expects += asserts()
    }
    if (is_check && !expects)
        complain(place[head], "the check expects nothing")
}

function validate_file(file, first, last,    head, i) {
    if (first > last)
        return complain(file, "the file holds no check")
    for (head = first; head <= last; head = i) {
        for (i = head + 1; i <= last && !is_head(source[i]); i++)
            continue
        block_end[head] = i - 1
        if (is_head(source[head]))
            validate_block(head)
        else
            complain(place[head], "a step before the first check")
    }
}
