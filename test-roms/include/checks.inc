; For tests that judge themselves. The scenario asks that `failure` is clear and that every check ran.

        include "../include/common.inc"

checks  = $80                   ; how many have run
failure = $81                   ; of the first that failed: its number from 1, what it saw, what it expected
wanted  = $84
scratch = $90                   ; sixteen bytes for the test

; EXPECT value: checks A. X and Y are kept.
        MAC EXPECT
        pha
        PUT wanted, {1}
        pla
        jsr Check
        ENDM

; EXPECT_AT address, value
        MAC EXPECT_AT
        lda {1}
        EXPECT {2}
        ENDM

; EXPECT_BITS address, mask, value
        MAC EXPECT_BITS
        lda {1}
        and #{2}
        EXPECT {3}
        ENDM

Check   SUBROUTINE
        inc checks
        cmp wanted
        beq .done
        pha
        lda failure
        cmp #1
        pla
        bcs .done
        sta failure + 1
        lda wanted
        sta failure + 2
        lda checks
        sta failure
.done   rts
