        processor 6502
        seg.u variables
        org $80
first   ds 2
        seg code
        org $1000
        rorg $F000
Start   jmp Start           ;= 4C 00 F0
        seg.u variables
second  .byte 9
        seg code
        lda second          ;= A5 82
        .word .             ;= 05 F0
        rend
        .word .             ;= 07 10
. = $100B                   ;= FF FF
        .byte first         ;= 80
