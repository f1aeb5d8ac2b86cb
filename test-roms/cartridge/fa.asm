; FA: three banks and 256 bytes of RAM. A hot spot works only while D0 is high.

        include "board.inc"

        MAC PROGRAM
        START
        STORE $F0FF, $5A
        STORE $FFFA, 1
        NOTE marker
        STORE $FFF8, 0
        NOTE marker
        STORE $FFF8, 1
        NOTE marker
        STORE $FFF9, 1
        NOTE marker
        NOTE $F1FF
        FRAMES
        ENDM

        BANKS 3, 256
