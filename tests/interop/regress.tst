# For gogui-regress. Black has two eyes, and White has one stone in atari.
#
#   3 . X O
#   2 X X .
#   1 . X X
#     A B C

boardsize 3
clear_board
komi 0.5
set_free_handicap B3 A2 B2 B1 C1
play w C3

1 reg_genmove b
#? [C2]

2 reg_genmove w
#? [PASS]

3 final_status_list dead
#? [C3]

4 final_score
#? [B\+8\.5]
