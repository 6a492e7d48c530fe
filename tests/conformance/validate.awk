# Finds mistakes in .checks files before any is run, so that none is blamed on the engine.

function complain(place, mistake) {
    print "conform: " place ": " mistake
    status = 1
}

function end_block() {
    if (check != "" && !asserts)
        complain(check, "the check expects nothing")
    check = ""
    asserts = 0
}

FNR == 1 { end_block(); in_block = 0 }
/^[ \t]*(#|$)/ { next }
{ here = FILENAME ":" FNR }
/\r$/ { complain(here, "the line ends in a carriage return"); exit }

$1 == "check" || $1 == "define" {
    end_block()
    in_block = 1
    if ($1 == "check")
        check = here
    if ($1 == "check" && (NF < 3 || $2 !~ /^[0-9][0-9.]*$/))
        complain(here, "expected: check SECTION TITLE")
    if ($1 == "define" && (NF != 2 || $2 !~ /^[a-z0-9-]+$/))
        complain(here, "expected: define NAME")
    if ($1 == "define")
        defined[$2] = 1
    next
}

!in_block { complain(here, "a step before the first check") }
$1 == "use" && !($2 in defined) { complain(here, "'" $2 "' is not defined") }
$1 == "for" && !/: .*@.* -> [=?]/ { complain(here, "expected: for WORDS: COMMAND WITH @ -> REPLY") }
$1 != ">" && $1 != "file" && /[=?][0-9]* </ &&
!/ <(any|ascii|move|among|vertices|stones|strings|score|names|diagram)( [^>]*)?>/ {
    complain(here, "unknown form of reply")
}
$1 ~ /^([=?][0-9]*|board|moves|black|white|empty|occupied|handicap|for|closed|use)$/ {
    asserts = 1
    next
}
$1 !~ /^(>|unless|needs|file|restart|relaunch)$/ { complain(here, "unknown step '" $1 "'") }

END {
    end_block()
    exit status
}
