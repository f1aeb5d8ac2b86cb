; Reflection, score mode and priority, changed around the middle of the line and over the objects. The
; right half takes its direction once, as it begins.

        include "../include/sweeps.inc"

Test
        STAGE 0
        GIVEN PF0, %10110000
        GIVEN PF1, %11110110
        GIVEN PF2, %00111101
        SWEEP CTRLPF, $01, 44, 53
        SWEEP CTRLPF, $02, 44, 53
        SWEEP CTRLPF, $04, 27, 41
        SWEEP CTRLPF, $06, 36, 41

        jmp Finished
        VECTORS Reset
