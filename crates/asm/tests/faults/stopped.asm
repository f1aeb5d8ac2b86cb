        processor 6502
        org $F000
        if . > $E000
        err                 ;! ERR stopped the assembly
        endif
