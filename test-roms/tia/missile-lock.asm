; RESMP hides a missile and keeps it at the centre of its player. It is placed only when the beam draws the
; player, so a lock that is released before then leaves it where it was.

        include "../include/sweeps.inc"

Test
        STAGE 0
        SWEEP_AFTER RESMP0, 2, 10, RESMP0, 0, 24, 50

        STAGE 1
        GIVEN NUSIZ0, $05
        SWEEP_AFTER RESMP0, 2, 10, RESMP0, 0, 24, 50

        STAGE 2
        GIVEN NUSIZ0, $07
        SWEEP_AFTER RESMP0, 2, 10, RESMP0, 0, 24, 50

        STAGE 0
        GIVEN NUSIZ0, $03
        SWEEP_AFTER RESMP0, 2, 32, RESMP0, 0, 35, 50

        jmp Finished
        VECTORS Reset
