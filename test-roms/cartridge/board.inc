; What the cartridge tests share. Each lists what it sees at `seen`, and its scenario says what that must be.
; No scenario names its scheme, so each is a test of detection too.

        processor 6502
        include "vcs.h"

seen    = $80

; START: clears RAM and the TIA, and starts the list.
        MAC START
        cld
        lda #0
        tax
.clear  sta 0,x
        inx
        bne .clear
        dex
        txs
noted   SET 0
        ENDM

; NOTE address: reads it, and adds the byte to the list.
        MAC NOTE
        lda {1}
        sta seen + noted
noted   SET noted + 1
        ENDM

; STORE address, value
        MAC STORE
        lda #{2}
        sta {1}
        ENDM

; IDLE mirror: makes frames of 262 lines for ever, through the TIA's registers at this offset.
        MAC IDLE
.frame  STORE VSYNC + {1}, 2
        ldx #3
.sync   sta WSYNC + {1}
        dex
        bne .sync
        stx VSYNC + {1}
        ldx #259 - 256
.first  sta WSYNC + {1}
        dex
        bne .first
.rest   sta WSYNC + {1}
        dex
        bne .rest
        jmp .frame
        ENDM

; FRAMES: the same, for boards that do not watch the TIA's addresses.
        MAC FRAMES
        IDLE 0
        ENDM

; SLICES count, size: that many pieces of ROM, which start with $A0, $A1 and so on.
        MAC SLICES
slice   SET 0
        REPEAT {1}
        ORG slice * {2}
        .byte $A0 + slice
slice   SET slice + 1
        REPEND
        ENDM

marker  = $F300                 ; $B0 plus the number of the 4K bank

; BANKS count, ram: that many 4K banks, each with the macro PROGRAM, after room for this much RAM.
        MAC BANKS
bank    SET 0
        REPEAT {1}
        ORG bank * $1000
        RORG $F000
        ds 2 * {2}, $FF
        .byte bank + 1          ; with no RAM, this keeps the start from looking like room for some
        ds marker - *, 0
        .byte $B0 + bank
        PROGRAM
        ORG bank * $1000 + $FFC
        RORG $FFFC
        .word marker + 1, marker + 1
bank    SET bank + 1
        REPEND
        ENDM

; TOUR first, count, step: touches each of a row of hot spots, the last first, and notes the bank.
        MAC TOUR
.spot   SET {2}
        REPEAT {2}
.spot   SET .spot - 1
        bit {1} + .spot * {3}
        NOTE marker
        REPEND
        ENDM
