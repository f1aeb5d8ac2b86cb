; With its motion latch stuck, an object is drawn wider, narrower or not at all, by where its start falls
; among the extra clocks. Each width at each of the four phases.

        include "../include/sweeps.inc"

; STUCK pixels of shift, size bits
        MAC STUCK
        STAGE {1}
        GIVEN NUSIZ0, {2}
        GIVEN CTRLPF, {2} & $30
        GIVEN HMP0, $70
        GIVEN HMM0, $70
        GIVEN HMBL, $70
        SWEEP_AFTER HMOVE, 0, 3, HMCLR, 0, 23, 24
        ENDM

Test
phase   SET 0
        REPEAT 4
            STUCK phase, $00
            STUCK phase, $13
            STUCK phase, $25
            STUCK phase, $37
phase       SET phase + 1
        REPEND

        jmp Finished
        VECTORS Reset
