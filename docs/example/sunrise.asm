; Bands of colour that roll up the screen while fire is held.
        processor 6502
        include "vcs.h"
        include "macro.h"

height  = $80

        ORG $F000
Start   CLEAN_START
Frame   VERTICAL_SYNC
        bit INPT4
        bmi Still
        inc height
Still   ldx #36
        jsr Wait
        stx VBLANK
        ldy height
        ldx #192
Band    sty COLUBK
        sta WSYNC
        iny
        dex
        bne Band
        lda #2
        sta VBLANK
        ldx #30
        jsr Wait
        jmp Frame

Wait    sta WSYNC
        dex
        bne Wait
        rts

        ORG $FFFC
        .word Start, Start
