; DPC: a fetcher counts down through the graphics, and three free-running voices play a chord of A major.

        include "board.inc"

AMPLITUDE = $1006
DATA    = $1008
MASKED  = $1010
TOP     = $1040
BOTTOM  = $1048
LOW     = $1050
HIGH    = $1058

; VOICE fetcher, hertz
        MAC VOICE
        STORE TOP + {1}, 20000 / {2} - 1
        STORE BOTTOM + {1}, 10000 / {2}
        STORE HIGH + {1}, $30
        sta LOW + {1}
        ENDM

; LINE: plays the next sample.
        MAC LINE
        sta WSYNC
        lda AMPLITUDE
        sta AUDV0
        ENDM

        MAC PROGRAM
        START
        STORE HIGH, 0
        STORE LOW, 3
        STORE TOP, 1
        NOTE DATA
        NOTE MASKED
        NOTE MASKED
        NOTE DATA
        VOICE 5, 220
        VOICE 6, 277
        VOICE 7, 330
.frame  STORE VSYNC, 2
        LINE
        LINE
        LINE
        ldx #0
        stx VSYNC
.line   LINE
        dex
        bne .line
        LINE
        LINE
        LINE
        jmp .frame
        ENDM

        BANKS 2, 0

        ORG $2800 - 4           ; the graphics are stored last byte first
        .byte $C3, $C2, $C1, $C0
