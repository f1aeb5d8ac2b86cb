; The kernel that draws a chamber: six tiles abreast, each in colours of its own.
;
; Each player is drawn three times, 32 pixels apart: player 0 in the even columns
; and player 1 in the odd. A scanline has time to change the shape and colour of
; three copies but not of six, so the players take the lines in turn, as in Video
; Chess. The walls are playfield and the mirror is the ball.
;
; Numbers in the margin are the cycle on which an instruction ends.

TILES_X  = 36           ; the chamber spans pixels 32 to 127, 16 to a cell
MIRROR_X = 79

MARGIN_LINES = 3        ; above a tile, and below it
CELL_LINES   = 2 * TILE_LINES + 2 * MARGIN_LINES
COURSE_LINES = CELL_LINES / 2   ; two courses of stone to a cell
RIM_LINES    = 5
BAR_LINES    = 8
RULE_COLOUR  = GREY + 6

rowTiles   = scratch    ; the six of this row
chamberRow = scratch + 6
stoneHue   = scratch + 7

; Leaves in A the stone's colour for line LINE of a cell, and steps LINE on.
    MAC NEXT_STONE
.line = LINE % COURSE_LINES
    lda stoneHue
    ora #[.line == 0] * 8 + [.line > 0 && .line < 5] * 6 + [.line >= 5 && .line < 10] * 4 + [.line == 10 || .line == 11] * 2
LINE SET LINE + 1
    ENDM

    MAC STONE_LINE
    NEXT_STONE
    sta WSYNC
    sta COLUPF
    ENDM

; Line {2} of player {1}'s three tiles. Player 0's copies are drawn on cycles 35-37,
; 45-48 and 56-59, and must be changed in between. Player 1's come 16 pixels later.
    MAC TILE_LINE
.shapes  = TileShapes + {2} * TILES_ABREAST
.colours = TileColours + {2} * TILES_ABREAST
    STONE_LINE                  ;  3
    ldy rowTiles + {1}          ;  6
    lda .shapes,y               ; 10
    sta GRP{1}                  ; 13
    lda .colours,y              ; 17
    sta COLUP{1}                ; 20
    ldy rowTiles + {1} + 2      ; 23
    ldx .shapes,y               ; 27
    lda .colours,y              ; 31
    ldy.w rowTiles + {1} + 4    ; 35  a cycle slower than need be
    SLEEP 6 * {1}               ;     player 1 is this much later from here on
    stx GRP{1}                  ; 38
    sta COLUP{1}                ; 41
    lda .shapes,y               ; 45
    sta GRP{1}                  ; 48
    lda .colours,y              ; 52
    sta COLUP{1}                ; 55
    lda #0                      ; 57
    sta GRP{1}                  ; 60
    ENDM

    ROOM_FOR 32
PlaceInChamber SUBROUTINE
    PLACE_OBJECT
    rts

DrawChamber SUBROUTINE
    lda #THREE_MEDIUM
    sta NUSIZ0
    sta NUSIZ1
    ldx #0
    stx VDELP0
    stx chamberRow
    lda #TILES_X
    jsr PlaceInChamber
    inx
    lda #TILES_X + 16
    jsr PlaceInChamber
    ldx #RESBL - RESP0
    lda #MIRROR_X + 1
    jsr PlaceInChamber
    sta WSYNC
    sta HMOVE
    lda #REFLECTED | WALLS_IN_FRONT | BALL_2_WIDE
    sta CTRLPF
    ldx game
    lda StoneHues - GAME_STYX,x
    sta stoneHue
    jsr DrawRim
    lda Mirrors - GAME_STYX,x
    sta ENABL

.row
LINE SET 0
    ldy chamberRow
    ldx wallsPF1,y
    STONE_LINE
    stx PF1
    lda wallsPF2,y
    sta PF2
    ldx RowStarts,y
COLUMN SET 0
    REPEAT CHAMBER_SIZE
    lda tiles + COLUMN,x
    sta rowTiles + COLUMN
COLUMN SET COLUMN + 1
    REPEND
    REPEAT MARGIN_LINES - 1
    STONE_LINE
    REPEND

N SET 0
    REPEAT TILE_LINES
    TILE_LINE 0,N
    TILE_LINE 1,N
N SET N + 1
    REPEND

    REPEAT MARGIN_LINES
    STONE_LINE
    REPEND
    inc chamberRow
    lda chamberRow
    cmp #CHAMBER_SIZE
    beq .bottom
    jmp .row

.bottom
    ldx game
    jsr DrawRim
    lda #0
    sta WSYNC
    sta COLUBK
    sta ENABL
    sta CTRLPF
    jsr ClearPlayfield
    sta WSYNC

; The bar is playfield, rewritten in mid-line as for the logo, between two rules.
DrawProgressBar SUBROUTINE
.filled = scratch
    lda progress
    asl
    adc progress
    asl
    sta .filled
    ldy #BAR_LINES - 1
.line
    ldx #BarRule - Bars
    lda .colours,y
    cmp #RULE_COLOUR
    beq .draw
    ldx .filled
.draw
    sta WSYNC
    sta COLUPF          ;  3
    lda #0              ;  5
    sta PF0             ;  8
    lda Bars+1,x        ; 12
    sta PF1             ; 15
    lda Bars+2,x        ; 19
    sta PF2             ; 22
    lda Bars+3,x        ; 26
    sta PF0             ; 29  the left half's was drawn by 28
    lda Bars+4,x        ; 33
    SLEEP 4             ; 37
    sta PF1             ; 40  by 39
    lda #0              ; 42
    SLEEP 5             ; 47
    sta PF2             ; 50  by 50
    dey                 ; 52
    bpl .line           ; 55
    sta WSYNC
ClearPlayfield
    sta PF0
    sta PF1
    sta PF2
    rts

.colours
    .byte RULE_COLOUR, BLACK, GOLD+8, GOLD+10, GOLD+12, YELLOW+14, BLACK, RULE_COLOUR

; The stone above or below the chamber of game X.
DrawRim SUBROUTINE
    ldy #RIM_LINES - 1
.line
    lda .shades,y
    ora stoneHue
    sta WSYNC
    sta COLUPF
    lda SurroundPF0 - GAME_STYX,x
    sta PF0
    lda FloorColours - GAME_STYX,x
    sta COLUBK
    lda RimPF1 - GAME_STYX,x
    sta PF1
    lda RimPF2 - GAME_STYX,x
    sta PF2
    dey
    bpl .line
    rts
.shades
    .byte 0, 4, 4, 6, 8

; The look of each. The balloon's edges wrap, so it has only posts at its corners.
;                   Styx        Mirror      Balloon
StoneHues     .byte ORANGE,     VIOLET,     CYAN
FloorColours  .byte BLACK,      BLACK,      AZURE
SurroundPF0   .byte %11110000,  %11110000,  %00000000
SurroundPF1   .byte %11110000,  %11110000,  %00000000
RimPF1        .byte %11111111,  %11111111,  %00010000
RimPF2        .byte %11111111,  %11111111,  %00000000
Mirrors       .byte 0,          2,          0

RowStarts
    .byte 0, 6, 12, 18, 24, 30

; Twenty pixels of bar, in the middle of the playfield's forty.
    MAC BAR
    PLAYFIELD_HALF [{1} >> 10]
    PLAYFIELD_HALF [[{1} & $3FF] << 10]
    ENDM

    ROOM_FOR 6 * [FULL_PROGRESS + 2]
Bars
N SET 0
    REPEAT FULL_PROGRESS + 1
    BAR [$FFFFF - [$FFFFF >> [2 * N]]]
N SET N + 1
    REPEND
BarRule
    BAR $FFFFF
