; A motion register rewritten while HMOVE counts. An object stops when the counter matches its value. If the
; new value has already gone by, its latch sticks, and it takes an extra clock every four on every line
; after: the stars of Cosmic Ark.

        include "../include/sweeps.inc"

Test
        STAGE 0
        GIVEN HMM0, $70
        SWEEP_AFTER HMOVE, 0, 3, HMM0, $60, 6, 28
        SWEEP_AFTER HMOVE, 0, 3, HMCLR, 0, 6, 28

        STAGE 0
        GIVEN HMP0, $70
        SWEEP_AFTER HMOVE, 0, 3, HMP0, $60, 6, 28
        SWEEP_AFTER HMOVE, 0, 3, HMP0, $90, 6, 28

        STAGE 0
        GIVEN HMBL, $70
        SWEEP_AFTER HMOVE, 0, 3, HMBL, $60, 6, 28

        jmp Finished
        VECTORS Reset
