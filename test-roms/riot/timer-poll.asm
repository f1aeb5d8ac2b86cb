; A loop that polls the timer leaves on the first turn that sees its condition, whatever the phase. An
; emulator that jumps over such loops must come out on the same cycle.

        include "../include/checks.inc"

; POLL cycles of delay, register, branch: gives in A the count some time after the loop.
        MAC POLL
        ALIGN 32, $EA                   ; the branch must not cross a page
        PUT TIM64T, 3
        WAIT {1}
.poll   lda {2}
        {3} .poll
        WAIT 64
        lda INTIM
        ENDM

; A turn of the loop is 7 cycles, and its first read is on cycle delay + 4. The count is 0 from cycle 129 and
; wraps on 193. INTIM is read 70 cycles after the loop's last read.
        MAC EXPECT_LEAVING              ; delay, the first cycle that ends the loop
last    SET {2} + [{1} + 4 + 7 * 100 - {2}] % 7
        EXPECT $FF - [last + 70 - 193]
        ENDM

Test
delay   SET 2
        REPEAT 7
            POLL delay, INTIM, bne
            EXPECT_LEAVING delay, 129
            POLL delay, TIMINT, bpl
            EXPECT_LEAVING delay, 193
delay       SET delay + 1
        REPEND

        jmp Finished
        VECTORS Reset
