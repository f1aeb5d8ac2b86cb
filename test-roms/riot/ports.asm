; The two ports and RAM. An output register keeps all eight bits, but only output pins show them.

        include "../include/checks.inc"

Test
        EXPECT_AT SWCHA, $FF            ; nothing held
        EXPECT_BITS SWCHB, $CB, $0B     ; colour, difficulty B and B

        PUT SWCHA, $3C
        EXPECT_AT SWCHA, $FF
        PUT SWACNT, $F0
        EXPECT_AT SWCHA, $3F
        EXPECT_AT SWACNT, $F0
        PUT SWACNT, $0F
        EXPECT_AT SWCHA, $FC
        EXPECT_AT SWCHA + $0D78, $FC

        ; Port B's unconnected pins serve as three bits of memory.
        PUT SWBCNT, $34
        PUT SWCHB, $10
        EXPECT_AT SWCHB, $1B
        EXPECT_AT SWBCNT, $34

        ; RAM answers wherever A7 is high and A9 and A12 are low, and the 6507 has no pins above A12.
        PUT scratch + $0100, $5A
        EXPECT_AT scratch, $5A
        EXPECT_AT scratch + $0D00, $5A
        EXPECT_AT scratch + $E000, $5A

        jmp Finished
        VECTORS Reset
