; How soon a colour or VBLANK shows. VBLANK also stops collisions.

        include "../include/sweeps.inc"

Test
        STAGE 0
        GIVEN PF1, $FF
        SWEEP COLUBK, $1E, 21, 28
        SWEEP COLUP0, $1E, 28, 32
        SWEEP COLUPF, $1E, 31, 35
        SWEEP_AFTER VBLANK, 2, 10, VBLANK, 0, 20, 34
        SWEEP VBLANK, 2, 26, 34
        SWEEP VBLANK, 2, 73, 76

        jmp Finished
        VECTORS Reset
