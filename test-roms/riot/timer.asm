; The timer counts down on the cycle after it is set, and then once an interval. After it passes zero it
; counts every cycle, until a read of INTIM clears its flag.

        include "../include/checks.inc"

; AFTER register, count, cycles, register to read: reads so many cycles after the write.
        MAC AFTER
        PUT {1}, {2}
        WAIT {3} - 4
        lda {4}
        ENDM

Test
        ; Each interval, on the last cycle of its first count and the first of its second.
        AFTER TIM1T, 100, 4, INTIM
        EXPECT 96
        AFTER TIM8T, 100, 8, INTIM
        EXPECT 99
        AFTER TIM8T, 100, 9, INTIM
        EXPECT 98
        AFTER TIM64T, 100, 64, INTIM
        EXPECT 99
        AFTER TIM64T, 100, 65, INTIM
        EXPECT 98

        ; It runs on while WSYNC halts the CPU: 13 lines are less than 1024 cycles, and 14 are more.
        sta WSYNC
        PUT T1024T, 100
        REPEAT 13
            sta WSYNC
        REPEND
        ldx INTIM
        sta WSYNC
        EXPECT_AT INTIM, 98
        txa
        EXPECT 99

        ; Through zero.
        AFTER TIM8T, 2, 16, INTIM
        EXPECT 0
        AFTER TIM8T, 2, 17, INTIM
        EXPECT $FF
        AFTER TIM8T, 2, 27, INTIM
        EXPECT $F5
        AFTER TIM64T, 0, 4, INTIM
        EXPECT $FC

        ; The flag rises on the cycle of the wrap. Reading TIMINT leaves it, and setting the timer clears it.
        AFTER TIM8T, 2, 16, TIMINT
        EXPECT 0
        AFTER TIM8T, 2, 17, TIMINT
        EXPECT $80
        EXPECT_AT TIMINT, $80
        AFTER TIM64T, 9, 4, TIMINT
        EXPECT 0

        ; A read after the wrap brings the interval back.
        AFTER TIM64T, 0, 10, INTIM
        WAIT 20
        EXPECT_AT INTIM, $F6

        ; The timer answers wherever A2, A7 and A9 are high and A12 is low.
        AFTER TIM1T + $0D68, 100, 4, INTIM + $0D7A
        EXPECT 96

        jmp Finished
        VECTORS Reset
