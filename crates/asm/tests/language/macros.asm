        processor 6502
        org 0
        mac PAIR
        .byte {2}, {1}
        endm
        macro all
        .byte {0}
        endm
        mac Indexed
        {1} {2},{3}
        endm
        mac down
        if {1} > 0
        .byte {1}
        down [{1} - 1]
        endif
        endm
        mac name
{1}_end = {2}
        endm
        mac early
        .byte 1
        mexit
        .byte 2
        endm
        pair 1, 2               ;= 02 01
        ALL 1, 2, "c"           ;= 01 02 63
        indexed lda, $80, x     ;= B5 80
        down 3                  ;= 03 02 01
        name list, 9
        .byte list_end          ;= 09
        early                   ;= 01
