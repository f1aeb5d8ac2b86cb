; The title screen and the screen after a game. Both are a desert above ground and
; writing below it. The frame's timer pads them out, so no lines are counted here.

    MAC WRITE_WORDS
    lda #<{1}Words
    ldy #>{1}Words
    ldx #{2}
    jsr DrawWords
    ENDM

    MAC GAP
    ldx #{1}
    jsr SkipLines
    ENDM

DrawPoster SUBROUTINE
    jsr DrawDesert
    lda scene
    bne DrawResult

    GAP 7
    jsr DrawLogo
    jsr PrepareText
    GAP 11
    jsr BlankGlyphs
    SET_GLYPH 2,0
    ldx game
    inx
    txa
    LOW_DIGIT 3
    ldx #GREY + 14
    jsr DrawGlyphs
    GAP 2
    ldx game
    lda GameNamesLow,x
    ldy GameNamesHigh,x
    ldx #CYAN + 12
    jsr DrawWords
    GAP 12
    jsr InviteToPlay
    GAP 10

    ldy #STRATA_LINES / 2       ; bedrock: the upper strata again, upside down
.bedrock
    lda Strata,y
    sta WSYNC
    sta COLUBK
    dey
    bpl .bedrock
    lda #BLACK
    sta WSYNC
    sta COLUBK
    rts

InviteToPlay SUBROUTINE
    lda frame           ; the brightness swells and fades
    lsr
    lsr
    and #$0F
    cmp #8
    bcc .rising
    eor #$0F
.rising
    clc
    adc #GOLD + 6
    tax
    lda #<PressFireWords
    ldy #>PressFireWords
    jmp DrawWords

DrawResult SUBROUTINE
    jsr PrepareText
    lda game
    cmp #GAME_STYX
    bcs .won
    WRITE_WORDS GameOver, RED + 8
    jmp .figures
.won
    WRITE_WORDS WellDone, GREEN + 10
.figures
    GAP 5
    jsr DrawOutcome
    GAP 3
    WRITE_WORDS Seed, GREY + 8
    jsr BlankGlyphs
    TWO_DIGITS seed+1,1
    TWO_DIGITS seed,3
    ldx #CYAN + 12
    jsr DrawGlyphs
    GAP 4
    jmp InviteToPlay

DrawOutcome SUBROUTINE
    ldx game
    beq .points
    cpx #GAME_ENDLESS
    beq .coins
    bcc .winner
    WRITE_WORDS Turns, GREY + 8
    jmp .score
.coins
    WRITE_WORDS Coins, GREY + 8
    ldx #score
    jsr DrawScore
    GAP 3
    WRITE_WORDS Best, GREY + 8
    ldx #best
    jmp DrawScore
.points
    WRITE_WORDS Score, GREY + 8
.score
    ldx #score
    jmp DrawScore

.winner
    GAP 5
    lda lives + HERO
    bne .left
    lda lives + HERO_2
    bne .right
    WRITE_WORDS Tie, GREY + 12
    jmp .gap
.left
    WRITE_WORDS LeftWins, PURPLE + 10
    jmp .gap
.right
    WRITE_WORDS RightWins, YELLOW + 14
.gap
    ldx #6

SkipLines SUBROUTINE
    sta WSYNC
    dex
    bne SkipLines
    rts

; Draws the score whose address is in X.
DrawScore SUBROUTINE
    jsr BlankGlyphs
    lda 1,x
    HIGH_DIGIT 1
    lda 1,x
    LOW_DIGIT 2
    lda 0,x
    HIGH_DIGIT 3
    lda 0,x
    LOW_DIGIT 4
    ldx #GOLD + 12
    jmp DrawGlyphs

BlankGlyphs SUBROUTINE
    lda #GLYPH_BLANK
GLYPH SET 0
    REPEAT 6
    sta glyphs + GLYPH
GLYPH SET GLYPH + 2
    REPEND
    rts

GameNamesLow
    .byte <SoloWords, <DuelWords, <EndlessWords, <StyxWords, <MirrorWords, <BalloonWords
GameNamesHigh
    .byte >SoloWords, >DuelWords, >EndlessWords, >StyxWords, >MirrorWords, >BalloonWords
