        processor 6502
        org $F000
        ifconst After
        ds 1 - [After & 1]
        endif
        .word After
After   nop                 ;! never settles
