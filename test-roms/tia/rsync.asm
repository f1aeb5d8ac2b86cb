; RSYNC on every cycle. It cuts the line short, and the objects, whose counters run on, shift by what it lost.

        include "../include/sweeps.inc"

Test
        STAGE 0
        GIVEN PF1, %10100000
        SWEEP RSYNC, 0, 3, 76

        jmp Finished
        VECTORS Reset
