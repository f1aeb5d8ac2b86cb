; What programs for this console ask of the CPU beyond the ordinary: decimal scores, BRK as a short call, the
; page wrap of JMP (), and the undocumented opcodes that kernels use.

        include "../include/checks.inc"

Test
        sed
        clc
        lda #$58
        adc #$46
        php
        cld
        EXPECT $04
        pla
        and #%11000011
        EXPECT %11000001                ; N and V come from the sum before its last correction
        sed
        sec
        lda #$12
        sbc #$21
        cld
        EXPECT $91

        ldx #0
        brk
        inx                             ; skipped
        txa
        EXPECT 0
        EXPECT_BITS scratch, $30, $30   ; the status that BRK pushed

        PUT scratch, $C3
        lax scratch
        txa
        EXPECT $C3
        lda #$0F
        sax scratch
        EXPECT_AT scratch, $03
        lda #$02
        dcp scratch
        php
        pla
        and #%10000011
        EXPECT %00000011

        jmp (Pointer)
Wrapped
        EXPECT_AT scratch, $02
        jmp Finished

Break   pla
        pha
        sta scratch
        rti

        ORG $F800
        .byte >Wrapped
        ORG $F8FF
Pointer .byte <Wrapped, >Finished

        VECTORS Break
