; Each of the sixteen waveforms for a frame, from frame 1 on, against a pure tone on the other channel.

        include "../include/common.inc"

Test    SUBROUTINE
        jsr EndFrame
        PUT AUDF0, 1
        PUT AUDV0, 15
        PUT AUDC1, 4
        PUT AUDF1, 31
        PUT AUDV1, 3
        ldy #0
.frame  sty AUDC0
        ldx #0
.line   sta WSYNC
        inx
        bne .line
        jsr EndFrame
        iny
        cpy #16
        bne .frame
        jmp Finished

        VECTORS Reset
