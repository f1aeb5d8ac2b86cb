; The driving controller: follows the Gray code on pins 1 and 2, once a frame.

        include "lines.inc"

heading = $80
last    = $81

Test    PUT last, %1100
.frame  lda SWCHA
        lsr
        lsr
        lsr
        lsr
        and #%11
        ora last
        tax
        asl
        asl
        and #%1100
        sta last
        lda heading
        clc
        adc Turns,x
        sta heading
        LINES 129
        LINES 130
        jsr EndFrame
        jmp .frame

; By the last code and then the new one. Clockwise goes 11, 01, 00, 10.
Turns   .byte 0, -1, 1, 0
        .byte 1, 0, 0, -1
        .byte -1, 0, 0, 1
        .byte 0, 1, -1, 0

        VECTORS Reset
