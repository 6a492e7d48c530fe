#!/bin/sh
# loadsgf on files as servers and editors write them. Each file is given as a printf format.

. tests/lib/check.sh

file=$scratch/game.sgf

spar() {
    printf '%s\n' "$1" | tr '|' '\n' | "$SPARRING" --seed 1 2>"$scratch/warnings"
}

# Prints each failure, each board as "SIZE|BLACK|WHITE", and each reply to a command with an id.
summarise() {
    awk '/^\?/ { print }
        /^=[0-9]/ { print $2 }
        /^ ?[0-9]+ [.XO]/ {
            size = NF - 2
            for (i = 1; i <= size; i++)
                stones[$(i + 1)] = stones[$(i + 1)] " " substr("ABCDEFGHJKLMNOPQRSTUVWXYZ", i, 1) $1
            if ($1 != 1) next
            print size "|" substr(stones["X"], 2) "|" substr(stones["O"], 2)
            split("", stones)
        }' | tr '\n' ' ' | sed 's/ $//'
}

# after FORMAT COMMANDS: writes the file, and runs the commands on a game that has begun.
after() {
    # shellcheck disable=SC2059
    [ "$1" = same ] || printf "$1" >"$file"
    spar "boardsize 7|komi 0.5|play b D4|$2" | summarise
}

# loads CLAIM FORMAT [POSITION]
loads() {
    check_equal "$1" "${3-9|C7|G3}" "$(after "$2" "loadsgf $file|showboard")"
}

# refuses FORMAT CAUSE
refuses() {
    refusal=$(after "$1" "loadsgf $file|showboard|1 get_komi|undo|showboard")
    check_contains "refuses $1" "? cannot load file: $2" "$refusal"
    check_contains "keeps the game after $1" ' 7|D4| 0.5 7||' "$refusal"
}

moves=';B[cc];W[gg])'

# Syntax
loads 'a plain game' "(;FF[4]SZ[9]$moves"
loads 'long property names' '(;SiZe[9]CoPyright[x];Black[cc];White[gg])'
loads 'names in lower case' '(;sz[9];b[cc];w[gg])'
loads 'private properties' "(;SZ[9]BLACKX[aa]ABX[aa]B2[aa]MY_W[aa]$moves"
loads 'no first semicolon' "(\nTE[x]SZ[9]$moves"
loads 'blanks everywhere' '( ;\tSZ [ 9 ]\302\240;B\r[c\\\nc] ; W[gg\r\n] )\032'
loads 'escapes' '(;SZ[9]C[a\\];W[aa\\] \\\\];B[cc]C[\\\\\\]];W[gg])'
loads 'punctuation in a value' "(;SZ[9]C[);(;W[ :-(]$moves"
loads 'a comment that ends like a move' "(;SZ[9]C[\346\227\245\\\\];W[aa]$moves"
loads 'unescaped brackets' "(;SZ[9]PB[a[2k]]C[a [2k]: hi\nb [3d]; so (1 [1]) ok]$moves"
loads 'a NUL in a value' "(;SZ[9]C[a\000b]$moves"
loads 'text around the game' "Re: (final) ;-) (;-) (see [1]) B[aa]\n(;SZ[9]$moves\n-- \n(me) :]"
loads 'remarks that look like games' "Nice (;) (Dia[1]) (FF[4] record)\n(;SZ[9]$moves"
loads 'a surplus parenthesis' "(;SZ[9]$moves)"
loads 'the first game of a collection' "(;SZ[9]$moves(;SZ[5];B[aa]"
loads 'the first variation' '(;SZ[9](;B[cc](;W[gg])(;W[aa]))(;B[bb](;W[dd])))'
loads 'empty variations' '(;SZ[9];B[cc]()(;W[gg]())(;W[aa]))'
check_equal 'a whole file gets no warning' '' "$(cat "$scratch/warnings")"
for game in '(;SZ[9];B[cc];W[gg]' '(;SZ[9];B[cc];W[gg]\r\n' '(;SZ[9];B[cc](;W[gg])(;W[aa])'; do
    loads "no final parenthesis in $game" "$game"
    check 'gets a warning' grep -q "$file lacks its final ')'" "$scratch/warnings"
done

# Character sets
loads 'a UTF-8 byte-order mark' "\357\273\277(;SZ[9]$moves"
loads 'UTF-16LE' '\377\376(\0;\0C\0[\0]\116]\0B\0[\0a\0a\0]\0)\0' '19|A19|'
loads 'UTF-16BE without a mark' '\0(\0;\0B\0[\0a\0a\0]\0)' '19|A19|'
loads 'UTF-32BE' '\0\0\0(\0\0\0;\0\0\0B\0\0\0[\0\0\0a\0\0\0a\0\0\0]\0\0\0)' '19|A19|'
for set in 'CA[Shift_JIS]' 'CA[GBK]' 'CA[big5]' 'CA[UTF-8]' ''; do
    loads "a trail byte like a backslash, with $set" "(;${set}PB[\225\\\\]SZ[9]C[\225\\\\]$moves"
    loads "a trail byte like a bracket, with $set" "(;${set}SZ[9]C[\203]]$moves"
    loads "a trail byte that was escaped, with $set" "(;${set}SZ[9]C[\225\\\\\\\\]$moves"
    loads "a trail byte before a parenthesis, with $set" "(;${set}SZ[9];B[cc];C[(\203])]W[gg])"
    loads "a trail byte before the next game, with $set" "(;${set}SZ[9];B[cc];W[gg]C[\225\\\\])\nNext\n(;GM[1];B[aa])"
    loads "half a character, with $set" "(;${set}PB[\225]SZ[9]C[\225]$moves"
done
loads 'punctuation after a trail byte' "(;CA[SJIS]SZ[9]C[\203]);W[aa\\\\] \261]$moves"
loads 'UTF-8 under another name' "(;CA[GB2312]SZ[9]C[\346\227\245]$moves"
loads 'an escape after a Latin-1 letter' "(;SZ[9]C[[caf\351\\\\];W[aa\\\\]]$moves"
loads 'ISO 2022' "(;CA[ISO-2022-JP]SZ[9]C[\033\$B0])0\033(B]$moves"

# Moves and setup
loads 'every pass' '(;SZ[9];B[cc];W[];B[tt];W[ ];B[jj];W[pass];B[zz];W[gg])'
loads 'tt as a point' '(;SZ[21];B[tt];W[vv])' '21|U2|'
loads 'the size after the moves' '(;B[cc];W[gg];B[jj];SZ[9:9])'
loads 'no size' "(;$moves" '19|C17|G13'
loads 'two moves in a node' '(;SZ[9];B[cc]W[gg])'
check_equal 'prisoners outlast a setup' '1 1' \
    "$(after '(;SZ[5]AB[aa][ed]AW[ab][ee];W[ba];B[de];AB[cc])' "loadsgf $file|1 captures b|2 captures w")"
loads 'rectangles' '(;SZ[5]AB[aa:bb]AW[ed:de][];AE[ba:bb])' '5|A5 A4|D2 E2 D1 E1'
loads 'setup before the move of its node' '(;SZ[5];B[ab]AW[aa]AB[ba])' '5|B5 A4|'
loads 'setup never captures' '(;SZ[5]AW[aa]AB[ab][ba])' '5|B5 A4|A5'
loads 'setup overwrites' '(;SZ[9];B[cc];AW[cc])' '9||C7'
loads 'a move on a stone' '(;SZ[5]AW[aa][ba]AB[ab];B[ba])' '5|B5 A4|'
loads 'suicide' '(;SZ[5]AB[ac][bd][be]AW[ad];W[ae])' '5|A3 B2 B1|'
loads 'a ko retaken at once' '(;SZ[5]AB[ab][ba]AW[ca][bb];W[aa];B[ba])' '5|B5 A4|C5 B4'
loads 'a handicap without its stones' '(;SZ[9]HA[2];W[ee])' '9||E5'

# Refusals
refuses '' 'the file ends without an SGF game, at line 1'
refuses '(;SZ[9]\n;B[cc]\r\n;W[g' 'the file ends inside a value, at line 3'
refuses '(;SZ[9]\r;B[cc]\n\r(;W[gg]\n' 'the file ends before the game does, at line 3'
refuses '(;SZ[9];B[cc];' 'the file ends before the game does'
refuses '(;SZ[9];B[cc]\n(;SZ[9];B[aa])' 'the file ends before the game does'
refuses "(;GM[2]$moves" 'the game is not Go'
refuses "(;KM[9]\nSZ[52]$moves" 'the board size is not from 2 to 25, at line 2'
refuses "(;SZ[9:13]$moves" 'the board is not square'
refuses "(;SZ[nine]$moves" 'the board size is not a number'
refuses "(;SZ[9];SZ[13]$moves" 'the game has two board sizes'
refuses '(;AB[ss]\nSZ[9])' 'a point is off the board, at line 1'
refuses '(;SZ[9];B[cc]\n;W[ck])' 'a point is off the board, at line 2'
refuses '(;SZ[9];B[ss])' 'a point is off the board'
refuses '(;B[ZZ])' 'a point is off the board'
refuses '(;B[Q16])' 'a move is neither a point nor a pass'
for property in 'B[cc' 'KM[6.5' 'HA[0' 'BL[290.1' 'PB[joe\\]'; do
    refuses "(;$property$moves" 'a value lacks its closing bracket'
done
refuses '(;AB[aa:b])' 'a setup value is neither'
refuses "(;KM[6.5SZ[9]$moves" 'the komi lacks its closing bracket'
refuses "(;C[x] oops $moves" 'stray text follows a value'
refuses "(;C[x], SZ[9]$moves" 'stray text follows a value'
refuses '(;;B;W[gg])' 'a property should stand here'
refuses '(;B[cc]);W[gg])' "a move lies outside the game's parentheses"
refuses '(;B[cc]);WL[10]W[gg])' "a move lies outside the game's parentheses"
refuses '(;#;B[cc](;W[gg]))' "a move lies outside the game's parentheses"
refuses '(;B[cc](;W[aa]);W[gg])' 'the game goes on after its variations'
check_contains 'a missing file' '? cannot load file: ' "$(after same "loadsgf $file.missing")"
check_contains 'a folder' '? cannot load file: ' "$(after same "loadsgf $scratch")"
dd if=/dev/null of="$scratch/huge" bs=1048576 seek=257 2>/dev/null
check_contains 'the size limit' 'larger than 256 MB' "$(after same "loadsgf $scratch/huge")"

# The command
check_equal 'it stops before a move, sets komi and names the colour' 'white 9|C7| 6.5' \
    "$(after "(;SZ[9]KM[6.5]$moves" "1 loadsgf $file 2|showboard|2 get_komi")"
check_equal 'undo walks back to the setup' '9|A9 C7| 9|A9| ? cannot undo' \
    "$(after "(;SZ[9]AB[aa]$moves" "loadsgf $file|undo|showboard|undo|showboard|undo")"
check_equal 'setup counts as before the next move' '9|C7|A9' \
    "$(after '(;SZ[9];B[cc];AW[aa];W[gg];AB[bb])' "loadsgf $file 2|showboard")"
check_equal 'PL names the colour' white "$(after '(;AB[aa]PL[W])' "1 loadsgf $file")"
check_equal 'so does a handicap' white "$(after '(;HA[2]AB[aa][bb])' "1 loadsgf $file")"
check_equal 'komi stays if the file has none' 0.5 "$(after '(;KM[])' "loadsgf $file|1 get_komi")"
check_contains 'a bad move number' '? syntax error' "$(after same "loadsgf $file x")"

mkdir "$scratch/Go" "$scratch/Go games"
for name in 'Go games/round 2.sgf' 'Go 2'; do
    printf '(;SZ[9]%s' "$moves" >"$scratch/$name"
    check_equal "the path '$name' loads whole, up to a move, and in GoGui's quotes" 'black white white' \
        "$(after same "1 loadsgf $scratch/$name|2 loadsgf $scratch/$name 2|3 loadsgf \"$scratch/$name\" 2")"
done
check_contains 'a missing file with spaces' '? cannot load file: ' "$(after same "loadsgf $scratch/Go games/round 3.sgf")"
check_contains 'too many arguments' '? syntax error' "$(after same "loadsgf $file 1 2")"

# Rules and handicap. Black has 28 points of area and White 21; of those, 14 and 7 are territory.
played='AB[ca:cg][da:dg]AW[ea:eg][fa:fg]'
# Five black stones, and all nine points.
next_game='boardsize 3|gogui-setup b A2 b B2 b C2 b B1 b B3|2 final_score'
# scores CLAIM PROPERTIES SCORES [COMMANDS BEFORE] [COMMANDS AFTER]
scores() {
    check_equal "$1" "$3" "$(after "(;SZ[7]KM[0.5]$2)" "$4|loadsgf $file|1 final_score|$5")"
}
scores 'without RU the count is by area' "$played" B+6.5
scores 'RU chooses territory' "RU[Japanese]${played}AB[aa][ab]" B+4.5
scores 'for that game only' "RU[Japanese]${played}AB[aa][ab]" 'B+4.5 B+8.5' '' "$next_game"
scores 'a command outranks RU' "RU[Japanese]${played}AB[aa][ab]" B+6.5 'kgs-rules area'
check_equal 'and so does a flag' '=1 B+6.5' "$(ask "loadsgf $file|1 final_score" "$SPARRING" --seed 1 --rules area)"
scores 'unknown rules count by area' "RU[Tibetan]$played" B+6.5
check 'with a warning' grep -q "'Tibetan', are unknown" "$scratch/warnings"
scores 'HA is compensated, whatever the stones' "RU[Chinese]HA[3]$played" B+3.5
scores "under the user's rules too" "RU[Chinese]HA[3]$played" B+4.5 'kgs-rules aga'
scores 'and is forgotten with the game' "HA[3]$played" 'B+3.5 B+3.5' 'kgs-rules chinese' "$next_game"
scores 'without HA the stones are counted' 'RU[Chinese]AB[ab:gb][ad:gd][af:gf]' B+27.5
for stones in 0 1; do
    scores "HA[$stones] is no handicap" "RU[Chinese]HA[$stones]AB[ab:gb][ad:gd][af:gf]" B+48.5
done

awk 'BEGIN {
    printf "(;SZ[9];B[cc]"
    for (i = 0; i < 200000; i++) printf "(;C[[x] y]"
    printf ";W[gg]"
    for (i = 0; i <= 200000; i++) printf ")"
}' >"$file"
loads '200,000 nested variations' same

finish
