; The program that version-1.state was saved from, for an F8SC board. It keeps every object, both sound
; channels, the timer, a paddle, both banks and the cartridge's RAM busy. Its bytes must never change.

        processor 6502
        include "vcs.h"

count   = $80
sum     = $81

        mac bank
        org $1000 * {1}
        rorg $F000
        ds 256, 0
.frame  lda #2
        sta VSYNC
        sta WSYNC
        sta WSYNC
        sta WSYNC
        lda #$80
        sta VSYNC
        sta VBLANK
        asl
        sta VBLANK
        inc count
        ldx count
        stx TIM64T
        bit $FFF9 - {1}         ; goes on in the other bank
        txa
        and #$7F
        tax
        lda sum
        sta $F000,x
        ldy #240
.line   sta WSYNC
        sta HMOVE
        adc INTIM
        adc INPT0
        adc CXPPMM
        adc SWCHA
        adc $F080,x
        adc #{1}
        sta sum
        tya
        and #$1F
        tax
        lda sum
        sta NUSIZ0,x            ; each register from NUSIZ0 to HMM1 in turn
        dey
        bne .line
        sta CXCLR
        jmp .frame
        org $1000 * {1} + $FFC
        rorg $FFFC
        .word .frame, .frame
        endm

        bank 0
        bank 1
