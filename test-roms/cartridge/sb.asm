; SB: the bank number is the low bits of an address from $0800 up.

        include "board.inc"

        MAC PROGRAM
        START
        TOUR $0800, 32, 1
        FRAMES
        ENDM

        BANKS 32, 0
