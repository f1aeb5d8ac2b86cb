        processor 6502
        org $F000
Twice   nop
Twice   nop                 ;! 'Twice' is defined twice | the other definition
Round = Round + 1           ;! 'Round' is defined in terms of itself
        .byte Round
