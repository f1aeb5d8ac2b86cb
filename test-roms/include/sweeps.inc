; For tests that are judged by their picture. A sweep makes the same write on one cycle after another.
;
; Each case is a frame of its own, from frame 1 on. It shows an undisturbed scanline, the disturbed one,
; two more, and then the collision latches as sixteen playfield bits.
;
; The objects stand where these cycles draw them: player 0 (red) from 29, player 1 (blue) from 38,
; missile 0 from 47, missile 1 from 56, and the ball (green) from 65.

        include "../include/common.inc"

cases   = $80                   ; how many have run
shift   = $81
latches = $82                   ; two bytes
givens  = $84                   ; how many pairs there are in the next two tables
givenRegisters = $88
givenValues    = $98

; STAGE pixels: starts a new arrangement, with every object moved left by so much. A cycle is three pixels,
; so 0, 1 and 2 reach every phase.
        MAC STAGE
        lda #[{1}] << 4
        jsr NewStage
        ENDM

; GIVEN register, value: written before each case of this stage, in order.
        MAC GIVEN
        ldx #{1}
        lda #{2}
        jsr Give
        ENDM

; SWEEP register, value, first cycle, last cycle
        MAC SWEEP
swept   SET {3}
        REPEAT {4} - {3} + 1
            jsr BeginCase
            lda #{2}
            sta WSYNC
            STORE_AFTER sta, {1}, swept
            jsr EndCase
swept       SET swept + 1
        REPEND
        ENDM

; SWEEP_AFTER register, value, cycle, register, value, first cycle, last cycle:
; a write on a fixed cycle, then a swept one.
        MAC SWEEP_AFTER
swept   SET {6}
        REPEAT {7} - {6} + 1
            jsr BeginCase
            lda #{2}
            ldx #{5}
            sta WSYNC
            STORE_AFTER sta, {1}, {3}
            STORE_AFTER stx, {4}, swept - {3}
            jsr EndCase
swept       SET swept + 1
        REPEND
        ENDM

; STORE_AFTER instruction, register, cycles: the write is the last of so many cycles, at least 3.
        MAC STORE_AFTER
        IF {3} == 4
            {1}.w {2}
        ELSE
            WAIT {3} - 3
            {1} {2}
        ENDIF
        ENDM

NewStage SUBROUTINE
        sta shift
        PUT givens, 0
        lda cases
        bne .done
        PUT VBLANK, 2
        jsr EndFrame            ; frame 0 holds only the start
.done   rts

Give    ldy givens
        stx givenRegisters,y
        sta givenValues,y
        inc givens
        rts

; Arranges the stage, and returns during the undisturbed line.
BeginCase SUBROUTINE
        inc cases
        jsr ClearObjects
        sta HMCLR
        STROBE HMOVE, 3         ; ends any motion that the last case left running
        sta WSYNC
        WAIT 24
        sta RESP0
        WAIT 6
        sta RESP1
        WAIT 6
        sta RESM0
        WAIT 6
        sta RESM1
        WAIT 6
        sta RESBL
        lda shift
        ldx #HMBL - HMP0
.shift  sta HMP0,x
        dex
        bpl .shift
        STROBE HMOVE, 3
        PUT COLUP0, $46
        PUT COLUP1, $88
        PUT COLUPF, $CA
        PUT COLUBK, $02
        PUT GRP0, %10110101
        PUT GRP1, %11001101
        lda #2
        sta ENAM0
        sta ENAM1
        sta ENABL
        sta HMCLR
        ldy #0
.given  cpy givens
        beq .show
        ldx givenRegisters,y
        lda givenValues,y
        sta 0,x
        iny
        bne .given
.show   lda #0
        sta WSYNC
        sta WSYNC
        sta VBLANK
        sta CXCLR
        rts

EndCase SUBROUTINE
        sta WSYNC
        sta WSYNC
        sta WSYNC
        PUT VBLANK, 2
        ldx #CXPPMM
.gather lda 0,x
        asl
        rol latches
        rol latches + 1
        asl
        rol latches
        rol latches + 1
        dex
        bpl .gather
        jsr ClearObjects
        sta COLUBK
        PUT COLUPF, $1C
        lda latches
        sta PF1
        lda latches + 1
        sta PF2
        lda #0
        STROBE VBLANK, 3
        lda #2
        STROBE VBLANK, 3
        jmp EndFrame

; Returns with A = 0.
ClearObjects
        lda #0
        sta NUSIZ0
        sta NUSIZ1
        sta CTRLPF
        sta REFP0
        sta REFP1
        sta PF0
        sta PF1
        sta PF2
        sta ENAM0
        sta ENAM1
        sta ENABL
        sta GRP0
        sta GRP1
        sta GRP0                ; again, for the delayed copy of GRP1
        sta VDELP0
        sta VDELP1
        sta VDELBL
        sta RESMP0
        sta RESMP1
        rts
