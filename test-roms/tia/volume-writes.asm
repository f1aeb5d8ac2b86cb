; The volume acts at once, not at the next of the two sound clocks in a line. Each line here has a pulse of
; three cycles, in frames 1 to 4 at different places, that lies wholly between two of those clocks.

        include "../include/common.inc"

; PULSES cycle
        MAC PULSES
        lda #15
        ldx #0
        ldy #0
.line   STROBE AUDV0, {1}
        stx AUDV0
        iny
        bne .line
        jsr EndFrame
        ENDM

Test    jsr EndFrame
        PULSES 6
        PULSES 20
        PULSES 40
        PULSES 60
        jmp Finished

        VECTORS Reset
