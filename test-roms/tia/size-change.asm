; NUSIZ rewritten while a player is starting or being drawn, at each pixel: between single, double and
; quadruple size, and taking away a copy that is about to start.

        include "../include/sweeps.inc"

Test
phase   SET 0
        REPEAT 3
            STAGE phase
            SWEEP NUSIZ0, $05, 26, 32
            SWEEP NUSIZ0, $07, 26, 32

            STAGE phase
            GIVEN NUSIZ0, $05
            SWEEP NUSIZ0, $00, 26, 35

            STAGE phase
            GIVEN NUSIZ0, $07
            SWEEP NUSIZ0, $00, 26, 37
            SWEEP NUSIZ0, $05, 26, 37

            STAGE phase
            GIVEN NUSIZ0, $01
            SWEEP NUSIZ0, $00, 30, 37
phase       SET phase + 1
        REPEND

        jmp Finished
        VECTORS Reset
