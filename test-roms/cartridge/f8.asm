; F8 starts in bank 1. Reads, writes and the dummy read of an indexed store all switch, at any mirror.

        include "board.inc"

        MAC PROGRAM
        START
        NOTE marker
        lda $FFF8
        NOTE marker
        sta $1FF9
        NOTE marker
        ldx #$FF
        sta $1FF9,x             ; reads $1FF8 before the carry sends the write to RAM at $20F8
        NOTE marker
        FRAMES
        ENDM

        BANKS 2, 0
