; Follows something that rolls, in the left jack, by reading it on every other scanline.
; The macro STEP makes a byte: the movement to the right when pins 1 to 4 change from `was` to `now`.

        include "lines.inc"

across  = $80
last    = $81

; QUADRATURE leading, trailing: STEP for two square waves on these bits.
        MAC QUADRATURE
        .byte [[[was & {2}] != 0] ^ [[now & {1}] != 0]] - [[[was & {1}] != 0] ^ [[now & {2}] != 0]]
        ENDM

Test    lda SWCHA
        and #$F0
        sta last
.frame  ldy #129
.line   sta WSYNC
        lda last
        lsr
        lsr
        lsr
        lsr
        sta last
        lda SWCHA
        and #$F0
        ora last
        tax
        and #$F0
        sta last
        lda across
        clc
        adc Steps,x
        sta across
        sta WSYNC
        dey
        bne .line
        sta WSYNC
        jsr EndFrame
        jmp .frame

Steps
pins    SET 0
        REPEAT 256
was     SET pins & 15
now     SET pins >> 4
        STEP
pins    SET pins + 1
        REPEND

        VECTORS Reset
