; Each of these needs a value that only a later line gives. An address that is not known yet is taken to be
; long, and the first stays so although it would fit in a byte if it were short.
        processor 6502
        org $FA
        lda Near                ;= AD 00 01
        lda Far                 ;= AD 02 01
Near    ds Size                 ;= 00 00
Far     if Wanted
        .byte Chain             ;= 03
        endif
Chain = Link + 1
Link = Size
Size = 2
Wanted = 1
