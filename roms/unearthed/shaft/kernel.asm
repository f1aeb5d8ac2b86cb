; The kernel that draws the shaft: a maze that scrolls line by line, and two
; many-coloured figures in every row of it.
;
; The picture is cut into bands, one for each row of the maze, which scroll with
; it. A figure is 13 lines high, so the first three lines of a band are free for
; moving the TIA's two players to new figures. One that hangs down from the band
; above keeps its player, and is drawn right through those lines.
;
;   line 0        new walls
;   line 1        player 0 moves
;   line 2        player 1 moves
;   line 3        HMOVE finishes both moves
;   lines 4-14    a plain loop, which also draws the part-rows at top and bottom
;   line 15       fetch the next band's figures
;
; Numbers in the margin are the cycle of the scanline on which an instruction
; ends. The outer wall shows from cycle 25, the floor from 28 to 70. Player 0 is
; delayed: GRP0 is written a line early, and appears when GRP1 is written.

SHAFT_TOP_LINE = VBLANK_LINES + STATUS_LINES + 6    ; counted from the end of VSYNC

; The outer wall leaves the first eight pixels black, which hides the black bar
; that HMOVE draws there.
OUTER_WALL = %11000000

LIGHT_SHADE = 10
BODY_SHADE  = 6

TOP_BAND = BANDS - 1

shape0   = scratch          ; the two players' graphics and colours in this band
shape1   = scratch + 2
colours0 = scratch + 4
colours1 = scratch + 6
coarse0  = scratch + 8      ; turns of the loop that moves each; 0 leaves it be
coarse1  = scratch + 9
band     = scratch + 10
stopLine = scratch + 11     ; the plain loop ends before this line
stubBand = scratch + 12     ; 0 if the bottom band ends before line 3, else no band
rockHue  = scratch + 13
rockLight = scratch + 14
rockBody = scratch + 15
lastStop = scratch + 16     ; stopLine for the bottom band, which shows lines 0 to `scroll`

; Points player {1} at its figure for band X. 21 cycles.
    MAC FETCH_FIGURE
    lda bandShape + {1} * BANDS,x
    sta shape{1}
    lda bandPage + {1} * BANDS,x
    sta shape{1}+1
    lda bandColours + {1} * BANDS,x
    sta colours{1}
    ENDM

; Splits player {1}'s place in band X into its fine and coarse parts. 12 cycles.
    MAC FETCH_PLACE
    lda bandPlace + {1} * BANDS,x
    sta HMP{1}
    and #$0F
    sta coarse{1}
    ENDM

; Moves player {1} to pixel 15 * X, if it begins on cycle 19: it then strikes on
; cycle 21 + 5 * X.
    MAC MOVE_PLAYER
.wait
    dex
    bne .wait
    sta RESP{1}
    ENDM

; A line in the dark that moves player {1} to its figure in the top band.
    MAC MOVE_FOR_TOP_BAND
    sta WSYNC
    SLEEP 14                ; 14
    ldx coarse{1}           ; 17
    beq .stays              ; 19
    MOVE_PLAYER {1}
.stays
    ENDM

    ALIGN 256
DrawShaft SUBROUTINE
    ldx #TOP_BAND
    stx band
    FETCH_PLACE 0
    FETCH_PLACE 1
    FETCH_FIGURE 0
    FETCH_FIGURE 1
    lda #>ColourPage
    sta colours0+1
    sta colours1+1
    lda #15
    sta stopLine
    ldy scroll
    iny
    sty lastStop
    lda #REFLECTED | WALLS_IN_FRONT
    sta CTRLPF

    ONE_PAGE
    MOVE_FOR_TOP_BAND 0
    MOVE_FOR_TOP_BAND 1
    END_ONE_PAGE
    sta WSYNC
    sta HMOVE
    lda #OUTER_WALL
    sta PF0
    lda bandPF1 + TOP_BAND
    sta PF1
    lda bandPF2 + TOP_BAND
    sta PF2
    lda depth
    and #ROCK_HUES - 1
    tax
    lda RockHues,x
    sta rockHue
    ora #LIGHT_SHADE
    sta rockLight
    eor #LIGHT_SHADE ^ BODY_SHADE
    sta rockBody
    ldy scroll              ; the top band has lost this many lines
    lda StubBands,y
    sta stubBand

    sta WSYNC
    lda (colours0),y
    sta COLUP0
    lda (colours1),y
    sta COLUP1
    jmp .plainTest

    ALIGN 256
    ONE_PAGE
.end
    sta WSYNC
    stx COLUPF              ; X is 0
    stx GRP0
    stx GRP1
    stx GRP0                ; empties player 1's delay latch, which the status line shows
    rts

; ---- Lines 4 to 14 ----
.plain                      ; 30
    lda (shape0),y          ; 35
    sta GRP0                ; 38
    lda Shades,y            ; 42
    ora rockHue             ; 45
    tax                     ; 47
.shaded
    lda (shape1),y          ; 52
    sta WSYNC
    stx COLUPF              ;  3
    sta GRP1                ;  6
    lda (colours0),y        ; 11
    sta COLUP0              ; 14
    lda (colours1),y        ; 19
    sta COLUP1              ; 22
.plainNext
    iny                     ; 24
.plainTest
    cpy stopLine            ; 27
    bne .plain              ; 29

    ldx band                ; 32
    beq .end                ; 34
    dex                     ; 36
    stx band                ; 39
    FETCH_PLACE 1           ; 51
    lda (shape0),y          ; 56
    sta GRP0                ; 59
    lda (shape1),y          ; 64
    sta WSYNC

; ---- Line 15 ---- Colours come in pairs of lines, so 15 and 1 need none.
    sta GRP1                ;  3
    lda rockHue             ;  6
    sta COLUPF              ;  9
    FETCH_FIGURE 0          ; 30
    FETCH_FIGURE 1          ; 51
    ldy #0                  ; 53
    lda (shape0),y          ; 58
    sta GRP0                ; 61
    lda (shape1),y          ; 66
    nop                     ; 68
    sta GRP1                ; 71  early, but the beam is behind the right wall
    lda rockLight           ; 74

; ---- Line 0 ---- There is no time for a WSYNC.
    sta COLUPF              ;  1
    lda (colours0),y        ;  6
    sta COLUP0              ;  9
    lda (colours1),y        ; 14
    sta COLUP1              ; 17
    lda bandPF1,x           ; 21
    sta PF1                 ; 24
    lda bandPF2,x           ; 28
    sta PF2                 ; 31
    iny                     ; 33
    cpx stubBand            ; 36
    beq .stub               ; 38
    FETCH_PLACE 0           ; 50
    lda (shape0),y          ; 55
    sta GRP0                ; 58
    lda (shape1),y          ; 63
    iny                     ; 65
    ldx rockBody            ; 68
    sta WSYNC

; ---- Line 1 ----
    sta GRP1                ;  3
    stx COLUPF              ;  6
    lda (shape0),y          ; 11
    sta GRP0                ; 14
    ldx coarse0             ; 17
    beq .stays0             ; 19
    MOVE_PLAYER 0           ; 66 at most
.stays0
    lda (shape1),y          ; 71
    sta WSYNC

; ---- Line 2 ----
    sta GRP1                ;  3
    lda (colours0),y        ;  8
    sta COLUP0              ; 11
    ldx coarse1             ; 14
    beq .stays1             ; 16
    SLEEP 3                 ; 19
    MOVE_PLAYER 1           ; 66 at most
.moved1
    iny                     ; 68
    sta WSYNC

; ---- Line 3 ----
    sta HMOVE               ;  3
    lda (shape0),y          ;  8
    sta GRP0                ; 11
    lda (shape1),y          ; 16
    sta GRP1                ; 19
    lda (colours1),y        ; 24
    sta COLUP1              ; 27
    ldx band                ; 30
    bne .onward             ; 32
    ldx lastStop            ; 35
    stx stopLine            ; 38
.onward
    jmp .plainNext          ; 41  late, but the plain loop has 21 cycles to spare

.stays1                     ; 17
    lda (colours1),y        ; 22
    sta COLUP1              ; 25
    jmp .moved1

; A bottom band of three lines or less has nothing in it but figures from above.
.stub                       ; 39
    ldx lastStop            ; 42
    stx stopLine            ; 45
    dex                     ; 47
    beq .stubEnd            ; 49
    lda (shape0),y          ; 54
    sta GRP0                ; 57
    ldx rockBody            ; 60
    jmp .shaded             ; 63
.stubEnd
    jmp .end

    END_ONE_PAGE

    ROOM_FOR 16
Shades                      ; two courses of stone to a row
    .byte LIGHT_SHADE, BODY_SHADE, BODY_SHADE, BODY_SHADE, 6, 4, 4, 2
    .byte 8, 6, 6, 6, 4, 4, 4, 0

StubBands
    .byte 0, 0, 0
    ds 13, BANDS

    MAC HUE_BYTE
    .byte {1}
    ENDM
RockHues
    EACH_ROCK_HUE HUE_BYTE
