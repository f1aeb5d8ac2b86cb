; With bit 6 of VBLANK set, a press of fire is kept until that bit is cleared, even if no read saw it.
; The scenario holds fire during frames 1 and 4.

        include "../include/checks.inc"

Test
        jsr EndFrame
        EXPECT_BITS INPT4, $80, 0
        jsr EndFrame
        EXPECT_BITS INPT4, $80, $80

        PUT VBLANK, $40
        jsr EndFrame
        EXPECT_BITS INPT4, $80, $80
        jsr EndFrame
        jsr EndFrame
        EXPECT_BITS INPT4, $80, 0
        EXPECT_BITS INPT5, $80, $80
        PUT VBLANK, 0
        EXPECT_BITS INPT4, $80, $80

        jmp Finished
        VECTORS Reset
