; A position reset while the object is starting or being drawn, at each pixel. The reset moves the clock
; phase that carries the start signal along, so it can delay, stretch or cut the copy in hand.

        include "../include/sweeps.inc"

Test
phase   SET 0
        REPEAT 3
            STAGE phase
            GIVEN NUSIZ0, $03
            SWEEP RESP0, 0, 25, 36
            SWEEP RESM0, 0, 43, 49
            SWEEP RESBL, 0, 61, 67

            STAGE phase
            GIVEN NUSIZ0, $37
            GIVEN CTRLPF, $30
            SWEEP RESP0, 0, 25, 40
            SWEEP RESM0, 0, 43, 51
            SWEEP RESBL, 0, 61, 69
phase       SET phase + 1
        REPEND

        jmp Finished
        VECTORS Reset
