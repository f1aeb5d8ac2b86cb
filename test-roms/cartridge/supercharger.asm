; AR: the first load writes to its RAM and asks for load 7, which finds that byte still there.

        include "board.inc"

kept    = $A0                   ; the loader clears $81 to $9D

; LOAD place: starts a load's one page of data. HEADER place, number, page: ends it.
        MAC LOAD
        ORG {1} * 8448
        ENDM

        MAC HEADER
        ORG {1} * 8448 + 8192
        .word $F000 + {3} * 256 ; where it starts
        .byte %00000110         ; bank 0 below, the loader above, writing on
        .byte 1, 0, {2}         ; pages, checksum, number
        ds 10, 0
        .byte {3} * 4           ; the page's place in bank 0
        ds 239, 0
        ENDM

        LOAD 0
        RORG $F100
        START
        cmp $F05A               ; latches $5A,
        nop
        cmp $F400               ; and five addresses later stores it here
        STORE kept, $11
        STORE $FA, 7
        jmp $F800
        HEADER 0, 0, 1

        LOAD 1                  ; a load that must be passed over
        RORG $F200
        .byte $02
        HEADER 1, 3, 2

        LOAD 2
        RORG $F200
        lda $F400
        sta kept + 1
        FRAMES
        HEADER 2, 7, 2
