; Each pair of objects has one latch, which holds until CXCLR. VBLANK stops collisions, but horizontal blank
; does not.

        include "../include/checks.inc"

; PAIR graphics register, graphics register, collision register, bit
        MAC PAIR
        lda #$FF
        sta {1}
        sta {2}
        jsr DrawLine
        lda #0
        sta {1}
        sta {2}
        EXPECT_BITS {3}, $80 | {4}, {4}
        jsr CountLatches
        EXPECT 1
        ENDM

Test
        ; Everything at the left edge, eight pixels wide, over PF0.
        PUT NUSIZ0, $30
        sta NUSIZ1
        sta CTRLPF
        STROBE RESP0, 3
        sta RESP1
        sta RESM0
        sta RESM1
        sta RESBL

        PAIR ENAM0, GRP1, CXM0P, $80
        PAIR ENAM0, GRP0, CXM0P, $40
        PAIR ENAM1, GRP0, CXM1P, $80
        PAIR ENAM1, GRP1, CXM1P, $40
        PAIR GRP0, PF0, CXP0FB, $80
        PAIR GRP0, ENABL, CXP0FB, $40
        PAIR GRP1, PF0, CXP1FB, $80
        PAIR GRP1, ENABL, CXP1FB, $40
        PAIR ENAM0, PF0, CXM0FB, $80
        PAIR ENAM0, ENABL, CXM0FB, $40
        PAIR ENAM1, PF0, CXM1FB, $80
        PAIR ENAM1, ENABL, CXM1FB, $40
        PAIR ENABL, PF0, CXBLPF, $80
        PAIR GRP0, GRP1, CXPPMM, $80
        PAIR ENAM0, ENAM1, CXPPMM, $40

        PUT ENAM0, 2
        sta ENAM1
        sta VBLANK
        jsr DrawLine
        EXPECT_BITS CXPPMM, $40, 0
        PUT VBLANK, 0

        ; HMOVE's extra clocks draw missiles at the left edge early, while the beam is still off.
        sta NUSIZ0
        sta NUSIZ1
        STROBE HMOVE, 3
        sta CXCLR
        WAIT 11
        EXPECT_BITS CXPPMM, $40, $40    ; on cycle 20
        STROBE CXCLR, 6                 ; the control: no HMOVE
        WAIT 11
        EXPECT_BITS CXPPMM, $40, 0
        jmp Finished

DrawLine
        sta WSYNC
        STROBE CXCLR, 3
        sta WSYNC
        rts

CountLatches SUBROUTINE
        ldy #0
        ldx #CXPPMM
.next   lda.w 0,x                       ; absolute, so that the undriven bits are clear
        and #$C0
        beq .none
        iny
.none   dex
        bpl .next
        tya
        rts

        VECTORS Reset
