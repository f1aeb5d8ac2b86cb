; Power-on, and the loop that makes every frame.
;
; The TIA draws one line and knows nothing of frames: the program makes the
; whole television signal. The RIOT's timer measures out each part of it, so a
; frame is 262 lines however long the code in a part may take.

VSYNC_LINES    = 3
VBLANK_LINES   = 34     ; get the picture ready
PICTURE_LINES  = 196
OVERSCAN_LINES = 29     ; play the game
    ASSERT VSYNC_LINES + VBLANK_LINES + PICTURE_LINES + OVERSCAN_LINES == 262

; Starts a part of {1} lines, within the first 12 cycles of its first line. The
; count is chosen to reach zero in the last line, clear of both its ends.
    MAC START_TIMER
.count = [{1} * 76 - 26] / 64 + 1
    lda #.count
    sta TIM64T
    ENDM

    MAC AWAIT_TIMER
.wait
    lda INTIM
    bne .wait
    ENDM

PowerOn SUBROUTINE
    sei
    cld
    ldx #$FF
    txs

; RAM, the Superchip and the TIA all wake holding rubbish. Each turn of this loop is
; a scanline, and the next makes up the number, so even the first frame is whole.
    lda #2
    sta VBLANK
    lda #0
    sta VSYNC
    ldx #$7F
.clear
    sta $80,x
    sta SUPERCHIP_WRITE,x
    cpx #NUSIZ0
    bcc .line
    cpx #HMOVE
    bcs .line
    sta $00,x
.line
    sta WSYNC
    dex
    bpl .clear
    ldx #262 - 128 - VSYNC_LINES - 1
.pad
    sta WSYNC
    dex
    bne .pad
    PLAY SOUND_TITLE

NextFrame SUBROUTINE
    lda #2
    sta WSYNC
    sta VSYNC
    sta WSYNC
    sta WSYNC
    lda #0
    sta WSYNC
    sta VSYNC

    START_TIMER VBLANK_LINES
    jsr UpdateSound
    jsr PrepareScene
    AWAIT_TIMER
    sta WSYNC
    sta VBLANK          ; A is 0: beam on

    START_TIMER PICTURE_LINES
    jsr DrawScene
    AWAIT_TIMER
    lda #2
    sta WSYNC
    sta VBLANK

    START_TIMER OVERSCAN_LINES
    inc frame
    jsr ReadControls
    jsr UpdateScene
    AWAIT_TIMER
    jmp NextFrame

; Sets `sticks`, `held` and `pressed`. The hardware gives 0 for a closed switch.
ReadControls SUBROUTINE
    lda SWCHA
    eor #$FF
    sta sticks
    lda SWCHB
    and #BUTTON_RESET | BUTTON_SELECT
    bit INPT4
    bpl .fireDown
    ora #BUTTON_FIRE
.fireDown
    bit INPT5
    bpl .fire2Down
    ora #BUTTON_FIRE_2
.fire2Down
    eor #BUTTON_RESET | BUTTON_SELECT | BUTTON_FIRE | BUTTON_FIRE_2
    tax
    eor held
    stx held
    and held
    sta pressed
    rts
