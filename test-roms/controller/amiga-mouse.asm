; The Amiga mouse: going right, pin 2 leads pin 4.

        MAC STEP
        QUADRATURE %0010, %1000
        ENDM

        include "rolling.inc"
