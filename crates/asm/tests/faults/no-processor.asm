        org $F000
        nop                 ;! an instruction comes before PROCESSOR
        nop
