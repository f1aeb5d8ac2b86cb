; A playfield register written while it is drawn. Each bit is sampled once for its four pixels.

        include "../include/sweeps.inc"

Test
        STAGE 0
        SWEEP PF0, $FF, 20, 29
        SWEEP PF1, $FF, 26, 40
        SWEEP PF2, $FF, 36, 56

        STAGE 0
        GIVEN CTRLPF, $01
        SWEEP PF2, $FF, 46, 61
        SWEEP PF0, $FF, 68, 76

        jmp Finished
        VECTORS Reset
