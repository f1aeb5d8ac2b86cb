        processor 6502
        org 0
First   subroutine
.here   .byte .here, .later     ;= 00 02
.later
Second  subroutine
.here   .byte .here             ;= 02
Between .byte .here             ;= 02
1$      .byte 1$                ;= 04
Third
1$      .byte 1$                ;= 05
        mac own
.here   .byte .here
        endm
        own                     ;= 06
        own                     ;= 07
        .byte .here             ;= 02
