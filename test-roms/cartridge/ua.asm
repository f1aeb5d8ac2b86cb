; UA: the hot spots are below the window, on mirrors of the TIA.

        include "board.inc"

        MAC PROGRAM
        START
        TOUR $0220, 2, $20
        FRAMES
        ENDM

        BANKS 2, 0
