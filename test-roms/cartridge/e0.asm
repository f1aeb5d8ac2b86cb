; E0: any of eight 1K slices in each of three segments.

        include "board.inc"

        SLICES 8, $400
        RORG $FC01
Reset   START
        bit $FFE2
        bit $FFE8
        bit $FFF5
        NOTE $F000
        NOTE $F400
        NOTE $F800
        sta $FFE7
        sta $FFEE
        sta $FFF1
        NOTE $F000
        NOTE $F400
        NOTE $F800
        FRAMES
        ORG $1FFC
        RORG $FFFC
        .word Reset, Reset
