; A position reset while HMOVE is counting. The object takes the extra clocks that are still to come.

        include "../include/sweeps.inc"

Test
        STAGE 0
        GIVEN HMP0, $70
        GIVEN HMM0, $70
        GIVEN HMBL, $70
        SWEEP_AFTER HMOVE, 0, 3, RESP0, 0, 6, 28
        SWEEP_AFTER HMOVE, 0, 3, RESM0, 0, 6, 28
        SWEEP_AFTER HMOVE, 0, 3, RESBL, 0, 6, 28

        STAGE 0
        SWEEP_AFTER HMOVE, 0, 3, RESP0, 0, 6, 28
        SWEEP_AFTER HMOVE, 0, 3, RESM0, 0, 6, 28
        SWEEP_AFTER HMOVE, 0, 3, RESBL, 0, 6, 28

        jmp Finished
        VECTORS Reset
