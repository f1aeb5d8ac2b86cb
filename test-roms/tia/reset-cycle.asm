; A position reset on every cycle. In horizontal blank it puts the object at the left edge. A player or a
; missile first appears on the next line, but the ball starts at once.

        include "../include/sweeps.inc"

Test
        STAGE 0
        SWEEP RESP0, 0, 3, 76
        SWEEP RESM0, 0, 18, 76
        SWEEP RESBL, 0, 18, 76

        jmp Finished
        VECTORS Reset
