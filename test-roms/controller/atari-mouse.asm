; The Atari mouse: going right, pin 2 leads pin 1.

        MAC STEP
        QUADRATURE %0010, %0001
        ENDM

        include "rolling.inc"
