; F4: eight banks.

        include "board.inc"

        MAC PROGRAM
        START
        TOUR $FFF4, 8, 1
        FRAMES
        ENDM

        BANKS 8, 0
