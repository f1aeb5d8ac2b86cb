; The TIA drives at most two bits of a read. The others keep the last byte that was on the data bus.

        include "../include/checks.inc"

Test
        sta CXCLR
        EXPECT_AT $0E, $0E              ; no register: the operand
        EXPECT_AT $7F, $7F
        EXPECT_AT $053F, $05            ; the high byte of the address comes last
        EXPECT_AT CXM0P + $70, $30      ; two bits driven
        EXPECT_AT CXBLPF + $70, $76     ; one bit driven
        EXPECT_AT INPT4 + $60, $EC

        ; A read through a pointer follows the fetch of the pointer's high byte.
        PUT scratch, $0E
        PUT scratch + 1, $0C
        ldy #0
        lda (scratch),y
        EXPECT $0C

        ; An indexed read follows a dummy read, here of RAM.
        PUT scratch, $A7
        ldx #$0E - scratch + $100
        lda scratch,x
        EXPECT $A7

        jmp Finished
        VECTORS Reset
