; What the controller tests share. Each reads its controller as a game would, in frames of 262 lines.
; No scenario names its controller, so each is a test of detection too.

        include "../include/common.inc"

; LINES count: waits for that many scanlines, up to 256.
        MAC LINES
        ldy #<{1}
.line   sta WSYNC
        dey
        bne .line
        ENDM

; COUNT_IF_LOW input, counter
        MAC COUNT_IF_LOW
        bit {1}
        bmi .high
        inc {2}
.high
        ENDM
