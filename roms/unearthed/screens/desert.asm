; The picture at the top of the title screen, and the logo.

; Pyramids against the sky, two figures on the sand, and the ground beneath.
DrawDesert SUBROUTINE
.x = scratch
    lda #REFLECTED
    sta CTRLPF
    lda #0
    sta NUSIZ0
    sta NUSIZ1
    sta VDELP0
    sta VDELP1
    sta COLUPF

    lda frame           ; 256 frames take them once across the screen
    lsr
    sta .x
    lsr
    lsr
    clc
    adc .x
    sta .x
    ldx #0
    jsr PlaceOnSand
    lda .x
    sec
    sbc #22
    bcs .behind
    adc #160
.behind
    inx
    jsr PlaceOnSand
    sta WSYNC
    sta HMOVE           ; its black bar falls on a black line

    ldx #0
    lda scene
    beq .row
    lda game
    cmp #GAME_STYX
    bcs .row
    ldx #Night - Dusk   ; for a game that was lost
.row
    ldy #0
.skyline
    lda Dusk,x
    sta WSYNC
    sta COLUBK
    lda #ORANGE + 6     ; the top of each step catches the light
    sta COLUPF
    lda Skyline,y
    sta PF0
    lda Skyline+1,y
    sta PF1
    lda Skyline+2,y
    sta PF2
    sta WSYNC
    lda #ORANGE + 0
    sta COLUPF
    REPEAT SKYLINE_ROW_LINES - 2
    sta WSYNC
    REPEND
    inx
    iny
    iny
    iny
    cpy #3 * SKYLINE_ROWS
    bne .skyline

    lda frame
    and #8
    beq .posed
    lda #FIGURE_LINES
.posed
    tax
    ldy #0
    lda #GOLD + 2
    sta WSYNC
    sta COLUBK
    sty PF0
    sty PF1
    sty PF2
    lda scene
    bne .ground         ; after a game the writing needs the room
.figures
    lda RunnerColours+1,y
    sta WSYNC
    sta COLUP0
    lda Runner,x
    sta GRP0
    lda Pursuer,x
    sta GRP1
    lda PursuerColours+1,y
    sta COLUP1
    inx
    iny
    cpy #FIGURE_LINES
    bne .figures

.ground
    ldx #0
    ldy #0
.stratum
    lda Strata,y
    sta WSYNC
    sta COLUBK
    stx GRP0
    stx GRP1
    iny
    cpy #STRATA_LINES
    bne .stratum
    rts

    ROOM_FOR 32
PlaceOnSand SUBROUTINE
    PLACE_OBJECT
    rts

; The playfield holds 20 pixels and repeats them. For 40 different ones, each of its
; registers is written again once the beam has passed it.
    ROOM_FOR 80
DrawLogo SUBROUTINE
    lda #0
    sta CTRLPF
    tax
    tay
    ONE_PAGE
.line
    sta WSYNC
    lda LogoColours,y   ;  4
    sta COLUPF          ;  7
    lda Logo,x          ; 11
    sta PF0             ; 14  drawn from 22 to 28
    lda Logo+1,x        ; 18
    sta PF1             ; 21  28 to 39
    lda Logo+2,x        ; 25
    sta PF2             ; 28  39 to 50
    lda Logo+3,x        ; 32
    sta PF0             ; 35  and again from 49
    lda Logo+4,x        ; 39
    sta PF1             ; 42  54
    iny                 ; 44
    lda Logo+5,x        ; 48
    sta PF2             ; 51  65
    tya                 ; 53
    and #LOGO_ROW_LINES - 1 ; 55
    bne .line           ; 58
    txa                 ; 59
    clc                 ; 61
    adc #6              ; 63
    tax                 ; 65
    cpx #6 * LOGO_ROWS  ; 67
    bne .line           ; 70
    END_ONE_PAGE
    lda #0
    sta WSYNC
    sta PF0
    sta PF1
    sta PF2
    rts
