        processor 6502
        org $F000
        mac inner
        lda #{1}
        endm
        mac outer
        inner {1}
        endm
        outer 300           ;! does not fit in a byte | lda #300 | in macro inner | in macro outer
        inner 1
        mac two
        .byte {2}
        endm
        two 1               ;! needs argument {2}
        include absent.h    ;! cannot find 'absent.h'
        mac open            ;! this MAC has no ENDM
