; Bank switching. The 6507 sees 4K of the cartridge at a time, and has only 13
; address lines: $1000, $3000 and so on up to $F000 are the same place. Bank n is
; assembled for $1000 + n * $2000, so a label's top three bits tell its bank.

GATES_OFFSET = $F00

    MAC BANK
THIS_BANK SET {1}
    SEG cartridge
    ORG THIS_BANK * $1000
    RORG $1000 + THIS_BANK * $2000
    ds 256              ; the Superchip's two ports hide these bytes
    ENDM

; A gate leads to routine {1} in another bank and back to bank {2}: `jsr FarName`
; calls `Name`. The bank changes under the CPU's feet, so every bank holds the
; same gates at the same place. A, X, Y and the carry pass through both ways.
    MAC GATE
    IF THIS_BANK == {2}
Far{1} = .
    ENDIF
    bit SELECT_BANK + [{1} >> 13]
    jsr {1}
    bit SELECT_BANK + {2}
    rts
    ENDM

    MAC END_BANK
    ORG THIS_BANK * $1000 + GATES_OFFSET
    RORG $1000 + THIS_BANK * $2000 + GATES_OFFSET
    ALL_GATES

; A real cartridge wakes in any bank, so each has a way to the first.
.wake
    bit SELECT_BANK + SYSTEM_BANK
    jmp PowerOn

    ORG THIS_BANK * $1000 + $FFC
    RORG $1000 + THIS_BANK * $2000 + $FFC
    .word .wake         ; reset
    .word .wake         ; BRK
    ENDM
