; E7: 2K of ROM or 1K of RAM below, then one of four pages of RAM.

        include "board.inc"

        SLICES 8, $800
        ORG $3A00
        RORG $FA00
Reset   START
        bit $FFE7
        STORE $F000, $11
        bit $FFE8
        STORE $F800, $22
        bit $FFEB
        STORE $F800, $33
        bit $FFE4
        NOTE $F000
        bit $FFE6
        NOTE $F000
        bit $FFE7
        NOTE $F400
        bit $FFE8
        NOTE $F900
        bit $FFEB
        NOTE $F900
        FRAMES
        ORG $3FFC
        RORG $FFFC
        .word Reset, Reset
