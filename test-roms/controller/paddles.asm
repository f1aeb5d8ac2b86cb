; Paddles: counts the scanlines for which each of the four inputs stays low after VBLANK lets go of it.

        include "lines.inc"

lines   = $80                   ; for each paddle, up to 200
buttons = $84
counts  = $90

Test    PUT VBLANK, $80
        LINES 58
        sty VBLANK
        ldy #200
.line   sta WSYNC
        COUNT_IF_LOW INPT0, counts
        COUNT_IF_LOW INPT1, counts + 1
        COUNT_IF_LOW INPT2, counts + 2
        COUNT_IF_LOW INPT3, counts + 3
        dey
        bne .line
        jsr EndFrame
        ldx #3
.keep   lda counts,x
        sta lines,x
        sty counts,x
        dex
        bpl .keep
        lda SWCHA
        sta buttons
        jmp Test

        VECTORS Reset
