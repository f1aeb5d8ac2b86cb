; FE: with the stack at the top of RAM, JSR and RTS switch to the bank that the address is in.

        include "board.inc"

        ORG 0
        RORG $F000
        .byte $B0
Reset   START
        NOTE $F000
        jsr Far
        sta seen + noted
noted   SET noted + 1
        NOTE $F000
        FRAMES
        ORG $FFC
        RORG $FFFC
        .word Reset, Reset

        RORG $D000
        .byte $B1
Far     jmp Fetch
Fetch   lda $D000
        rts
        ORG $1FFF
        .byte 0
