; How soon a write to an object shows, at each pixel: graphics, reflection, enabling and width.

        include "../include/sweeps.inc"

Test
phase   SET 0
        REPEAT 3
            STAGE phase
            SWEEP GRP0, %01001110, 27, 32
            SWEEP REFP0, $08, 27, 32
            SWEEP NUSIZ0, $30, 44, 49
            SWEEP CTRLPF, $30, 62, 67

            STAGE phase
            GIVEN NUSIZ0, $30
            GIVEN CTRLPF, $30
            SWEEP ENAM0, 0, 45, 50
            SWEEP ENABL, 0, 63, 68
            SWEEP NUSIZ0, $00, 45, 50
            SWEEP CTRLPF, $00, 63, 68
phase       SET phase + 1
        REPEND

        jmp Finished
        VECTORS Reset
