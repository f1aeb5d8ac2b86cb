; EF: sixteen banks.

        include "board.inc"

        MAC PROGRAM
        START
        TOUR $FFE0, 16, 1
        FRAMES
        ENDM

        BANKS 16, 0
