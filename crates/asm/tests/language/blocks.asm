        processor 6502
        org 0
YES = 1
        if YES
        .byte 1                 ;= 01
        if !YES
        this is never read
        else
        .byte 2                 ;= 02
        eif
        .else
        .byte 3
        .endif
#ifconst YES
        .byte 4                 ;= 04
#endif
        ifnconst NEVER
        .byte 5                 ;= 05
        endif
row     set 0
        repeat 2
        repeat 2
        .byte row               ;= 00 00 01 01
        repend
row     set row + 1
        repend
        repeat 0
        .byte 6
        repend
        /* .byte 7
        .byte 8 */ .byte 9      ;= 09
        end
        .byte 10
