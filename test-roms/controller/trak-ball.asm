; The trak-ball: pin 2 changes with each step, and pin 1 is high going right.

        MAC STEP
        .byte [[[was ^ now] & %0010] != 0] * [[now & 1] * 2 - 1]
        ENDM

        include "rolling.inc"
