; 3F: a store below $40 picks the lower 2K, so the TIA is reached from $40 up.

        include "board.inc"

        SLICES 4, $800
        RORG $F801
Reset   START
        STORE $3F, 2
        NOTE $F000
        STORE $3F, 1
        NOTE $F000
        STORE COLUBK + $40, 2
        NOTE $F000
        STORE COLUBK, 0
        NOTE $F000
        IDLE $40
        ORG $1FFC
        RORG $FFFC
        .word Reset, Reset
