# Sums up the verdicts: a line for each reason to skip, the failures by weight, and the counts.
# A line of the file `choices` names something that the user asked for, and after a tab the checks
# that it stands for. If they were all skipped, the file `unrun` says so.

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
        say(heading ": " (failures[weight] ? failures[weight] : "nothing") breakdown_lines[weight] \
            failure_lines[weight])
}

function note_unrun_choice(    line, part, id, i, has_run) {
    while ((getline line < choices) > 0) {
        split(line, part, "\t")
        has_run = 0
        for (i = split(part[2], id, " "); i > 0; i--)
            has_run += !(id[i] in excuse)
        if (!has_run && part[2] != "") {
            print part[1] " was skipped: " excuse[id[1]] > unrun
            return
        }
    }
}

BEGIN {
    FS = "\t"
    breakdown["closed"] = " (crash)"
    breakdown["silent"] = " (hang)"
}

{
    count[$1]++
    title = $0
    for (field = 1; field < 7; field++)
        sub(/^[^\t]*\t/, "", title)
    entry = sprintf("%-30s %s", $3, title)
}

$1 == "skipped" {
    excuse[$3] = $5 ($6 == "" ? "" : " " $6)
    if (!skips[$5]++)
        reason[++reasons] = $5
    if ($6 != "" && !has_detail[$5, $6]++)
        details[$5] = details[$5] " " $6
}

$1 == "failed" {
    failures[$4]++
    known += $2 == "known"
    entry = "\n" margin "  " entry ($6 in breakdown ? breakdown[$6] : "") ($2 == "known" ? " (known)" : "")
    if ($6 in breakdown)
        breakdown_lines[$4] = breakdown_lines[$4] entry
    else
        failure_lines[$4] = failure_lines[$4] entry
}

$1 == "passed" && $2 == "known" { mended = mended " " $3 }

END {
    note_unrun_choice()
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
