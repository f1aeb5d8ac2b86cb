; F6 starts in bank 0. The Superchip keeps its bytes across banks, and a read of its write port spoils one.

        include "board.inc"

        MAC PROGRAM
        START
        STORE $F000, $5A
        STORE $F07F, $A5
        NOTE marker
        TOUR $FFF6, 4, 1
        NOTE $F080
        NOTE $F0FF
        lda $F000               ; the bus still holds $F0, the operand's high byte
        NOTE $F080
        FRAMES
        ENDM

        BANKS 4, 128
