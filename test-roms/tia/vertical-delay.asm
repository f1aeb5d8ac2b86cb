; A delayed object shows its old graphics, which a write to the other player replaces with the new.

        include "../include/sweeps.inc"

Test
phase   SET 0
        REPEAT 3
            STAGE phase
            GIVEN CTRLPF, $30
            GIVEN GRP0, %01001110
            GIVEN VDELP0, 1
            GIVEN VDELP1, 1
            GIVEN VDELBL, 1
            SWEEP GRP1, $FF, 27, 32
            SWEEP GRP1, $FF, 63, 68
            SWEEP VDELP0, 0, 27, 32
            SWEEP VDELBL, 0, 63, 68

            STAGE phase
            GIVEN VDELP1, 1
            SWEEP GRP0, $FF, 36, 41
phase       SET phase + 1
        REPEND

        jmp Finished
        VECTORS Reset
