; Shows eight bytes as rows of bits, so that a test can read the console's state off the screen,
; and sounds a steady tone. MARK and PADDLE come from mark.h, which the tests write.

        processor 6502
        include "mark.h"

VSYNC   = $00
VBLANK  = $01
WSYNC   = $02
COLUPF  = $08
COLUBK  = $09
PF1     = $0E
AUDC0   = $15
AUDF0   = $17
AUDV0   = $19
INPT0   = $38
INPT4   = $3C
SWCHA   = $280
SWCHB   = $282

ROWS    = 8
HEIGHT  = 24

        seg.u ram
        org $80
sticks   ds 1           ; port A, with 1 for held
switches ds 1           ; port B
presses  ds 1           ; how often fire has gone down
frames   ds 2
digest   ds 1           ; depends on the sticks in every frame so far
paddle   ds 1           ; the rows of the picture that the first paddle took to charge
mark     ds 1
fire     ds 1
charging ds 1

        seg code
        org $F000
start   cld
        ldx #$FF
        txs
        ldy digest      ; left as it powered on, so that the seed shows
        lda #0
clear   sta 0,x
        dex
        bne clear
        sty digest
        lda #MARK
        sta mark
        lda #$0E
        sta COLUPF
        lda #$92
        sta COLUBK
        lda #4          ; a square wave of 31.4 kHz / 2 / 16
        sta AUDC0
        lda #15
        sta AUDF0
        lda #8
        sta AUDV0

frame   lda #2
        sta WSYNC
        sta VSYNC
        sta WSYNC
        sta WSYNC
        sta WSYNC
        lda #0
        sta VSYNC

        lda SWCHA
        eor #$FF
        sta sticks
        asl digest
        adc digest
        sta digest
        lda SWCHB
        sta switches
        lda INPT4
        and #$80
        cmp fire
        sta fire
        bcs count
        inc presses
count   inc frames
        bne blank
        inc frames+1
blank   sta WSYNC
        ldx #35
        jsr wait

        stx VBLANK
        stx charging
row     lda sticks,x
        sta PF1
        ldy #HEIGHT
line
        ifconst PADDLE  ; timing a paddle is what gets one plugged in
        bit INPT0
        bmi charged
        inc charging
        endif
charged sta WSYNC
        dey
        bne line
        inx
        cpx #ROWS
        bne row

        lda #$82
        sta VBLANK
        lda charging
        sta paddle
        ldx #30
        jsr wait
        jmp frame

wait    sta WSYNC
        dex
        bne wait
        rts

        org $FFFC
        .word start, start
