; WSYNC halts the CPU until the next line begins. A write on the last cycle of a line halts nothing.

        include "../include/checks.inc"

; CYCLES_WITH cycle: the cycles from cycle 6 of a line to a read just after WSYNC on that cycle of it.
        MAC CYCLES_WITH
        sta WSYNC
        PUT TIM1T, 255
        WAIT {1} - 9
        sta WSYNC
        lda INTIM
        eor #255
        ENDM

Test
        CYCLES_WITH 9
        EXPECT 74
        CYCLES_WITH 75
        EXPECT 74
        CYCLES_WITH 76
        EXPECT 74
        CYCLES_WITH 77
        EXPECT 74 + 76

        jmp Finished
        VECTORS Reset
