; An access to the timer clears its flag, except on the very cycle that the timer wraps: the wrap wins.

        include "../include/checks.inc"

; FLAG_AFTER instruction, register, cycle: the timer wraps on cycle 17. Leaves the flag in A.
        MAC FLAG_AFTER
        ldx #50
        PUT TIM8T, 2
        WAIT {3} - 4
        {1} {2}
        lda TIMINT
        ENDM

Test
        FLAG_AFTER ldx, INTIM, 16       ; too early: the wrap is still to come
        EXPECT $80
        FLAG_AFTER ldx, INTIM, 17
        EXPECT $80
        FLAG_AFTER ldx, INTIM, 18
        EXPECT 0

        FLAG_AFTER stx, TIM64T, 16      ; in time: there is no wrap
        EXPECT 0
        FLAG_AFTER stx, TIM64T, 17
        EXPECT $80
        FLAG_AFTER stx, TIM64T, 18
        EXPECT 0

        jmp Finished
        VECTORS Reset
