        processor 6502
        org 0
one = 1
two     equ one + 1
three:  .equ 3
One     = 10
count   set 1
count   set count * 5
double  eqm count * 2
        .byte one, two, three, One, double  ;= 01 02 03 0A 0A
count   set 6
        .byte double                        ;= 0C
shifted eqm .. + 1
        dv shifted 1, "A"                   ;= 02 42
word    setstr hi
        .byte word                          ;= 68 69
item,count,"" = 7
        .byte item6                         ;= 07
lda     .byte lda                           ;= 0B
