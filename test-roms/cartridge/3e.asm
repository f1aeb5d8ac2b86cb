; 3E: a store to $3F picks ROM and one to $3E picks RAM. Other stores pick nothing.

        include "board.inc"

        SLICES 16, $800
        RORG $F801
Reset   START
        STORE $3E, 3
        STORE $F400, $11
        STORE $3E, 4
        STORE $F400, $22
        STORE $3F, 5
        NOTE $F000
        STORE $3E, 3
        NOTE $F000
        STORE $3F, 9
        STORE COLUBK, 0
        NOTE $F000
        FRAMES
        ORG $7FFC
        RORG $FFFC
        .word Reset, Reset
