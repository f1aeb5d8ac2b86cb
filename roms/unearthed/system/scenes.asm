; The title, a game or its end: which is on, and what leads from one to the next.

SEED_STRIDE     = $9E37 ; odd, so every seed comes round; large, so neighbours differ
OVER_DEAF_FRAMES = 30   ; a player still hammering fire gets to see the score

; In the overscan.
UpdateScene SUBROUTINE
    lda pressed
    lsr
    bcs StartGame       ; Reset
    lsr
    bcs NextGame        ; Select

    clc
    lda nextSeed
    adc #<SEED_STRIDE
    sta nextSeed
    lda nextSeed+1
    adc #>SEED_STRIDE
    sta nextSeed+1

    ldx scene
    cpx #SCENE_PLAY
    bne .waiting
    lda game
    cmp #GAME_STYX
    bcs .chamber
    jmp FarUpdateShaft
.chamber
    jmp FarUpdateChamber

.waiting
    inc sceneAge
    bne .aged
    dec sceneAge
.aged
    bit pressed
    bpl .done
    cpx #SCENE_TITLE
    beq StartGame
    lda sceneAge
    cmp #OVER_DEAF_FRAMES
    bcs StartGame
.done
    rts

NextGame SUBROUTINE
    ldx game
    inx
    cpx #GAMES
    bcc .chosen
    ldx #0
.chosen
    stx game
    lda scene
    beq .onTitle        ; the tune plays on
    lda #SCENE_TITLE
    sta scene
    PLAY SOUND_TITLE
.onTitle
    rts

StartGame SUBROUTINE
    lda #0
    ldx #$100 - STACK_SIZE - gameRam - 1
.clear
    sta gameRam,x
    dex
    bpl .clear

    lda nextSeed        ; one seed decides the maze and all that is in it
    sta seed
    sta mazeRandom
    ora #1              ; xorshift must not start from zero
    sta luck
    lda nextSeed+1
    sta seed+1
    sta mazeRandom+1
    sta luck+1

    lda #SCENE_PLAY
    sta scene
    PLAY SOUND_START
    lda game
    cmp #GAME_STYX
    bcs .chamber
    jmp FarStartShaft
.chamber
    jmp FarStartChamber

; In the vertical blank.
PrepareScene SUBROUTINE
    lda scene
    cmp #SCENE_PLAY
    bne .done
    lda game
    cmp #GAME_STYX
    bcs .chamber
    cmp #GAME_ENDLESS
    beq .stage
    jsr FarSettleClassic
.stage
    jsr FarStageShaft
    jmp FarPrepareStatus
.chamber
    jsr FarStageChamber
    jmp FarPrepareStatus
.done
    rts

; While the beam is on.
DrawScene SUBROUTINE
    lda scene
    cmp #SCENE_PLAY
    beq .playing
    jmp FarDrawPoster
.playing
    jsr FarDrawStatus
    lda game
    cmp #GAME_STYX
    bcs .chamber
    jmp FarDrawShaft
.chamber
    lda phase
    cmp #FIRST_DEALING_PHASE
    bcs .dealing
    jmp FarDrawChamber
.dealing
    jmp FarDealChamber  ; nothing to show yet, so the picture's time is free
