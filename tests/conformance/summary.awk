# Sums up the verdicts: a line for each reason to skip, the failures by weight, and the counts.
# Also writes the failures to the file `list`, in the form that --known reads.

function say(text) {
    print margin text
}

function checks(number) {
    return number (number == 1 ? " check" : " checks")
}

# The details of a reason are board sizes.
function rising(numbers,    number, total, i, j, text) {
    total = split(numbers, number, " ")
    for (i = 1; i <= total; i++) {
        for (j = i + 1; j <= total; j++)
            if (number[j] + 0 < number[i] + 0) {
                number[0] = number[i]
                number[i] = number[j]
                number[j] = number[0]
            }
        text = text (i > 1 ? ", " : " ") number[i]
    }
    return text
}

function say_skips(    i) {
    for (i = 1; i <= reasons; i++)
        say("SKIP " checks(skips[reason[i]]) ": " reason[i] rising(details[reason[i]]))
}

function say_failures(weight, heading) {
    if (count["failed"])
        say(heading ": " (failures[weight] ? failures[weight] : "nothing") failure_lines[weight])
}

BEGIN {
    FS = "\t"
    print "# Known failures. The first word of a line is the id of a check." > list
}

{
    count[$1]++
    title = $0
    for (field = 1; field < 7; field++)
        sub(/^[^\t]*\t/, "", title)
    entry = sprintf("%-30s %s", $3, title)
}

$1 == "skipped" {
    if (!skips[$5]++)
        reason[++reasons] = $5
    if ($6 != "" && !has_detail[$5, $6]++)
        details[$5] = details[$5] " " $6
}

$1 == "failed" {
    failures[$4]++
    known += $2 == "known"
    failure_lines[$4] = failure_lines[$4] "\n" margin "  " entry ($2 == "known" ? " (known)" : "")
    print entry > list
}

$1 == "passed" && $2 == "known" { mended = mended " " $3 }

END {
    if (count["failed"] && margin == "")
        print ""
    say_skips()
    say_failures("games", "Breaks games")
    say_failures("specification", "Departs from the specification")
    say_failures("wording", "Wording")
    if (mended != "")
        say("Known failures that pass, and can leave the file:" mended)
    if (ENVIRON["known_file"] != "")
        say("Known failures: " (known + 0) ". New failures: " (count["failed"] - known) ".")
    say((count["passed"] + 0) " passed, " (count["failed"] + 0) " failed, " (count["skipped"] + 0) " skipped")
}
