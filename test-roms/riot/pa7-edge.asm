; The edge detector on pin 7 of port A. The address of a write chooses the direction it watches. Its flag is
; bit 6 of TIMINT, and reading TIMINT clears it. The test drives the pin itself, as an output.

        include "../include/checks.inc"

FALLING = $284
RISING  = $285

; DRIVE level, flag that is then expected
        MAC DRIVE
        PUT SWCHA, {1} << 7
        EXPECT_AT TIMINT, {2} << 6
        ENDM

Test
        PUT T1024T, 255
        PUT SWCHA, $80
        PUT SWACNT, $80
        sta FALLING
        bit TIMINT

        DRIVE 1, 0
        DRIVE 0, 1
        DRIVE 0, 0
        DRIVE 1, 0

        ; Choosing a direction is not an edge.
        sta RISING
        DRIVE 1, 0
        DRIVE 0, 0
        sta FALLING
        DRIVE 0, 0
        sta RISING
        DRIVE 1, 1

        ; Letting go of a low pin is an edge, as it floats high.
        DRIVE 0, 0
        PUT SWACNT, 0
        EXPECT_AT TIMINT, $40

        ; The two flags are cleared apart.
        PUT SWACNT, $80
        PUT SWACNT, 0
        sta TIM1T
        EXPECT_AT TIMINT, $C0
        EXPECT_AT TIMINT, $80

        jmp Finished
        VECTORS Reset
