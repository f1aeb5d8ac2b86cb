        processor 6502
        org $F000
        .byte 1             ;= 01
        org $F003           ;= FF FF
        ds 2                ;= 00 00
        ds 2, 7             ;= 07 07
        ds.w 1, $1234       ;= 34 12
        align 4             ;= 00 00 00
        align 4
        .byte 2             ;= 02
        align 2, $EA        ;= EA
        org $F010, $55      ;= 55 55
        .byte 3             ;= 03
        org $F012           ;= 55
        .byte 4             ;= 04
; An ORG with nothing after it adds nothing.
        org $F100
