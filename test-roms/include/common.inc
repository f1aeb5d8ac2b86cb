; What every test has: the registers, exact delays, a start from a clean state, and an end.

        processor 6502
        include "vcs.h"

; PUT register, value
        MAC PUT
        lda #{2}
        sta {1}
        ENDM

; WAIT cycles: 0, or from 2 to 91. Registers and flags are kept.
        MAC WAIT
.left   SET {1}
        IF .left < 0 || .left == 1 || .left > 91
            ERR
        ENDIF
        IF .left & 1
            .byte $04, $80      ; a read of RAM that takes three cycles and changes nothing
.left       SET .left - 3
        ENDIF
        IF .left >= 12
            jsr Return - [.left - 12] / 2
        ELSE
            ds .left / 2, $EA
        ENDIF
        ENDM

; STROBE register, cycle: writes A on that cycle of the next scanline. The first cycle is 1.
        MAC STROBE
        sta WSYNC
        WAIT {2} - 3
        sta {1}
        ENDM

        SEG code
        ORG $F000

        ds 40, $EA              ; WAIT calls into these NOPs
Return  rts

; Makes three lines of VSYNC, which end a frame.
EndFrame
        PUT VSYNC, 2
        sta WSYNC
        sta WSYNC
        sta WSYNC
        PUT VSYNC, 0
        rts

; Every test jumps here at its end, and makes empty frames from then on.
Finished
        jsr EndFrame
        jmp Finished

; Clears RAM and the TIA, then goes on to the test.
Reset   SUBROUTINE
        cld
        lda #0
        tax
.clear  sta 0,x
        inx
        bne .clear
        dex
        txs
        jmp Test

; VECTORS break: the last line of every test. It names where BRK goes.
        MAC VECTORS
        ORG $FFFC
        .word Reset, {1}
        ENDM
