        processor 6502
        org $F000
        .byte 256           ;! does not fit in a byte
        .byte 1 / 0         ;! division by zero
        .byte [1 + 2        ;! this [ is never closed
        .byte "open         ;! is never closed
        .byte 1 +           ;! expected a value
        .byte 08            ;! not a number in base 8 | a leading 0 means octal
        hex 123             ;! HEX takes pairs
        ds -1               ;! a size of -1
