; HMOVE on every cycle of the line. In horizontal blank it moves each object by its HM value and blanks
; eight pixels. In the visible part its extra clocks are lost among the ordinary ones. Near the end of the
; line it moves objects eight pixels further left, with no bar.

        include "../include/sweeps.inc"

Test
        STAGE 0
        GIVEN HMP0, $70
        GIVEN HMM0, $80
        GIVEN HMM1, $30
        GIVEN HMBL, $C0
        SWEEP HMOVE, 0, 3, 76

        STAGE 0
        GIVEN HMP0, $80
        GIVEN HMP1, $10
        GIVEN HMM0, $70
        GIVEN HMM1, $F0
        SWEEP HMOVE, 0, 3, 76

        jmp Finished
        VECTORS Reset
