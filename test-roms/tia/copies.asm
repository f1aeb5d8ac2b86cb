; Every number and size of players and missiles, plain and then reflected.

        include "../include/sweeps.inc"

Test
size    SET 0
        REPEAT 8
            STAGE 0
            GIVEN NUSIZ0, size | [size & 3] << 4
            GIVEN NUSIZ1, 7 - size
            SWEEP REFP0, $08, 3, 3
size        SET size + 1
        REPEND

        jmp Finished
        VECTORS Reset
