; A steady frame with a bar that the joystick moves down, a player, a tone, and a count of frames.
        processor 6502
VSYNC   = $00
VBLANK  = $01
WSYNC   = $02
COLUP0  = $06
COLUBK  = $09
RESP0   = $10
AUDC0   = $15
AUDF0   = $17
AUDV0   = $19
GRP0    = $1B
HMP0    = $20
HMOVE   = $2A
HMCLR   = $2B
SWCHA   = $280
ticks   = $80
bar     = $81

        ORG $F000
Start   lda #4
        sta AUDC0
        sta AUDV0
        lda #30 ; pitch
        sta AUDF0
        lda #$0E
        sta COLUP0
        lda #%11110000 ; shape
        sta GRP0
Frame   lda #2
        sta VBLANK
        sta VSYNC
        sta WSYNC
        sta WSYNC
        sta WSYNC
        lda #0
        sta VSYNC
        inc ticks
        lda SWCHA
        and #$20
        bne Place
        inc bar ; move
Place   sta WSYNC
        ldx #7 ; column
Wait    dex
        bne Wait
        sta RESP0
        lda #$10 ; nudge
        sta HMP0
        sta WSYNC
        sta HMOVE
        ldx #35
Top     sta WSYNC
        dex
        bne Top
        stx VBLANK
        sta HMCLR
Kernel  lda #$84 ; sky
        cpx bar
        bne Paint
        lda #$1E
Paint   sta COLUBK
        sta WSYNC
        inx
        cpx #192
        bne Kernel
        lda #2
        sta VBLANK
        ldx #30 ; overscan
Bottom  sta WSYNC
        dex
        bne Bottom
        jmp Frame

        ORG $FFFC
        .word Start, Start
