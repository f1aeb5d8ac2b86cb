; The line of figures above a game, and the dots that count lives.

STATUS_LINES = 12

; In the vertical blank, and last of all: the glyphs wait in scratch.
PrepareStatus SUBROUTINE
    lda game
    cmp #GAME_ENDLESS
    beq .endless
    bcs .chamber

    SET_GLYPH 0,GLYPH_PICK
    TWO_DIGITS tools,1
    ldx score
    ldy #GLYPH_COIN
    lda game
    beq .right
    ldx tools + HERO_2
    ldy #GLYPH_PICK
.right
    sty glyphs + 2 * 3
    stx textHeld
    TWO_DIGITS textHeld,4
    jmp .aim

.endless
    SET_GLYPH 0,GLYPH_PICK
    lda tools
    LOW_DIGIT 1
    SET_GLYPH 2,GLYPH_COIN
    THREE_DIGITS score,3
    jmp .aim

.chamber
    SET_GLYPH 0,GLYPH_BLANK
    sta glyphs + 2 * 5
    SET_GLYPH 1,GLYPH_TURN
    THREE_DIGITS score,2
.aim
    ldx #GOLD + 12
    jsr AimGlyphs
    lda #0
    sta PF0
    sta PF1
    sta PF2
    jmp PrepareText

DrawStatus SUBROUTINE
    lda #GLYPH_LINES
    jsr DrawText

; The dots are playfield. Its two halves are the same unless PF2 is rewritten in
; mid-line, and score mode gives each half a player's colour.
    ldx #0
    ldy #0
    lda game
    cmp #GAME_ENDLESS
    bcs .colours
    ldx lives
    ldy lives + HERO_2
.colours
    lda #PURPLE + 10
    sta COLUP0
    lda #YELLOW + 14
    sta COLUP1
    lda #REFLECTED | SCORE_COLOURS
    sta CTRLPF
    REPEAT 2
    sta WSYNC
    lda .dots,x             ;  4
    sta PF1                 ;  7
    jsr .pause              ; 19
    jsr .pause              ; 31
    jsr .pause              ; 43
    lda .dots,y             ; 47
    sta PF1                 ; 50
    REPEND
    lda #0
    sta NUSIZ0
    sta NUSIZ1
    sta VDELP1
    sta WSYNC
    sta PF1
    sta COLUPF
.pause
    rts

.dots
    .byte %00000000, %00010000, %00010100, %00010101
