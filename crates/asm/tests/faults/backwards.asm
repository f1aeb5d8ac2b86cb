        processor 6502
        org $F000
        ds 3
        org $F002
        nop                 ;! origin reverse-indexed | the origin was set here
