; Keypads: pulls each row low in turn, waits for the inputs to settle, and reads the three columns.

        include "lines.inc"

left    = $80                   ; the key that is down, from 1 to 12, or 0
right   = $81

; COLUMN input, key, column: row X is low.
        MAC COLUMN
        bit {1}
        bmi .up
        lda FirstKeys,x
        clc
        adc #{3}
        sta {2}
.up
        ENDM

Test    PUT SWACNT, $FF
        PUT left, 0
        sta right
        ldx #3
.row    lda Rows,x
        sta SWCHA
        LINES 7
        COLUMN INPT0, left, 0
        COLUMN INPT1, left, 1
        COLUMN INPT4, left, 2
        sta WSYNC
        COLUMN INPT2, right, 0
        COLUMN INPT3, right, 1
        COLUMN INPT5, right, 2
        sta WSYNC
        dex
        bpl .row
        LINES 223
        jsr EndFrame
        jmp Test

Rows    .byte $EE, $DD, $BB, $77
FirstKeys
        .byte 1, 4, 7, 10

        VECTORS Reset
