; Macros that every part of the cartridge uses.

; Spends {1} cycles: 0, or 2 and more. It may change the flags N, V and Z.
    MAC SLEEP
    IF {1} & 1
    bit frame
    REPEAT [{1} - 3] / 2
    nop
    REPEND
    ELSE
    REPEAT {1} / 2
    nop
    REPEND
    ENDIF
    ENDM

; Stops the assembly unless {1} is true.
    MAC ASSERT
    IF ![{1}]
    ECHO "Assertion failed: {1}"
    ERR
    ENDIF
    ENDM

; A branch or an indexed load that crosses a 256-byte page takes a cycle more,
; and a kernel has none to give. Whatever stands between these two is proved to
; lie within one page.
    MAC ONE_PAGE
PAGE_START SET .
    ENDM

    MAC END_ONE_PAGE
    ASSERT [PAGE_START >> 8] == [[. - 1] >> 8]
    ENDM

; Moves on to the next page unless {1} bytes still fit in this one.
    MAC ROOM_FOR
    IF [. & $FF] + {1} > 256
    ALIGN 256
    ENDIF
    ENDM

; Puts object X (0 and 1 the players, 4 the ball) at pixel A, once HMOVE is
; struck. Each turn of the loop is 5 cycles, or 15 pixels; what is left over
; becomes the fine motion. The ball lands one pixel further left.
    MAC PLACE_OBJECT
    clc
    adc #3              ; without it the loop lands this far short
    sec
    sta WSYNC
    ONE_PAGE
.fifteen
    sbc #15
    bcs .fifteen
    END_ONE_PAGE
    eor #7
    asl
    asl
    asl
    asl
    sta HMP0,x
    sta RESP0,x
    ENDM

; Sets the carry if {1} cycles are left in this part of the frame. Work that can wait,
; or be missed once unnoticed, asks first: the picture must never roll.
    MAC HAVE_CYCLES
    lda INTIM
    cmp #[{1} + 63] / 64 + 1
    ENDM

; Leaves the left player's STICK_ bits in A.
    MAC LEFT_STICK
    lda sticks
    REPEAT 4
    lsr
    REPEND
    ENDM

; Leaves a random byte in A and keeps X and Y. This is `luck`, a 16-bit xorshift
; (7, 9, 8) for everything but the maze, which has a stream of its own.
    MAC NEXT_LUCK
    lda luck+1
    lsr
    lda luck
    ror
    eor luck+1
    sta luck+1
    ror
    eor luck
    sta luck
    eor luck+1
    sta luck+1
    ENDM

; Asks for the sound in A. Of two in one frame, the higher number is heard.
    MAC PLAY_A
    cmp soundWanted
    bcc .outranked
    sta soundWanted
.outranked
    ENDM

    MAC PLAY
    lda #{1}
    PLAY_A
    ENDM

; Adds one to the score, which is decimal and stops at 999.
    MAC SCORE_ONE
    sed
    clc
    lda score
    adc #1
    tay
    lda score+1
    adc #0
    cld
    cmp #$10
    bcs .full
    sty score
    sta score+1
.full
    ENDM

; Ends the game, with the sound {1}.
    MAC GAME_OVER
    lda #SCENE_OVER
    sta scene
    lda #0
    sta sceneAge
    PLAY {1}
    ENDM

; Art is drawn four pictures abreast, a line of each to a line of source. This
; emits the line of picture {1}, which is 0 to 3.
    MAC ART
    IF {1} == 0
    .byte {2}
    ENDIF
    IF {1} == 1
    .byte {3}
    ENDIF
    IF {1} == 2
    .byte {4}
    ENDIF
    IF {1} == 3
    .byte {5}
    ENDIF
    ENDM

; PF0 and PF2 are drawn from their low bits up, so their pixels go in backwards.
    MAC BACKWARDS
.n = [{1}] & $FF
.swapped = [.n & $0F] << 4 | .n >> 4
.paired = [.swapped & $33] << 2 | [.swapped & $CC] >> 2
    .byte [.paired & $55] << 1 | [.paired & $AA] >> 1
    ENDM

; Emits PF0, PF1 and PF2 for the 20 pixels in {1}.
    MAC PLAYFIELD_HALF
    BACKWARDS {1} >> 16
    .byte [{1} >> 8] & $FF
    BACKWARDS {1}
    ENDM
