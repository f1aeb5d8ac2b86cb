; Every cycle of the 6507 is an access, and the chips cannot tell a dummy one from a real one.

        include "../include/checks.inc"

LONG_WAIT = 200

Test
        ; An indexed read that crosses a page first reads from the old page. Here that is INTIM, and reading
        ; it clears the timer's flag. The real read is of RAM.
        PUT TIM1T, 0
        ldx #$94
        lda $03F0,x                     ; $0384, then $0484
        EXPECT_AT TIMINT, 0
        PUT TIM1T, 0
        lda $0484                       ; the control: the real read alone
        EXPECT_AT TIMINT, $80

        ; An indexed store always reads its address first.
        PUT TIM1T, 0
        ldx #0
        sta INTIM,x
        EXPECT_AT TIMINT, 0

        ; RDY halts only reads, so both writes of INC reach WSYNC on one line.
        sta WSYNC
        PUT TIM1T, LONG_WAIT            ; on cycle 6
        inc WSYNC
        lda INTIM                       ; on cycle 76 + 4
        EXPECT LONG_WAIT - 74

        ; The second write of DEC, on cycle 41, is the one that places a missile.
        PUT ENAM0, 2
        sta ENAM1
        sta WSYNC
        WAIT 36
        dec RESM0
        STROBE RESM1, 40
        jsr MissilesMeet
        EXPECT 0
        STROBE RESM1, 41
        jsr MissilesMeet
        EXPECT $40

        ; The stack's page holds the TIA too, and kernels enable a missile by pushing the zero flag.
        PUT ENAM0, 0
        ldx #ENAM0
        txs
        lda #0
        php
        ldx #$FF
        txs
        jsr MissilesMeet
        EXPECT $40
        jmp Finished

MissilesMeet
        sta WSYNC
        sta CXCLR
        sta WSYNC
        lda CXPPMM
        and #$40
        rts

        VECTORS Reset
