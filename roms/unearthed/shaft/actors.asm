; How heroes and monsters get about the maze. X is the actor throughout.
;
; An actor fills a box the size of a cell, 8 pixels by 16 lines, and walls stop
; it only at the moment it would enter a new cell. A cell is named by its column,
; 0 to 19 across the screen, and its row's age, the index into mazeRows.

HERO    = 0
HERO_2  = 1
ZOMBIE  = 2
PICK_UP = 3

FIRST_COLUMN = 2
LAST_COLUMN  = 17
NEWEST_ROW_Y = 240
TOP_ROW_Y    = NEWEST_ROW_Y - 16 * [BANDS - 1]  ; the top edge is here, plus `scroll`
GONE_Y       = TOP_ROW_Y - 8                    ; monsters above this are forgotten
BOTTOM_Y     = NEWEST_ROW_Y - 15                ; the lowest place in full view, less `scroll`
START_Y      = TOP_ROW_Y + 4 * 16

HEAD_SWINGING = 4
SWING_FRAMES  = 16
LEGS_STILL    = 0
LEGS_UPRIGHT  = 1       ; two poses for up and down
LEGS_SIDEWAYS = 3       ; and two for left and right
LEG_POSES     = 5

; These keep their meaning through this file and the games' own.
course  = scratch       ; the direction to step in
stride  = scratch + 1   ; lines in a step up or down: 1 or 2
ahead   = scratch + 2   ; after a blocked step, which of two cells were walls
column  = scratch + 3
age     = scratch + 4
cellBit = scratch + 5
spare   = scratch + 6   ; from here on, for their callers

AHEAD_FIRST  = %01      ; the upper or the left one
AHEAD_SECOND = %10

; A pixel's column, and the age of a line's row.
    MAC COLUMN_OF_A
    lsr
    lsr
    lsr
    ENDM

    MAC AGE_OF_A
    lsr
    lsr
    lsr
    lsr
    eor #15
    ENDM

; A column's bit in a row. The outer wall has none.
ColumnBits
    .byte 0, 0, $80, $40, $20, $10, $08, $04, $02, $01
    .byte $01, $02, $04, $08, $10, $20, $40, $80, 0, 0

ColumnSteps
    .byte 0, 1, 0, -1
AgeSteps
    .byte 1, 0, -1, 0

; Sets `column` and `age` to the cell under the actor's middle.
FindCell SUBROUTINE
    lda actorX,x
    clc
    adc #4
    COLUMN_OF_A
    sta column
    lda actorY,x
    clc
    adc #8
    AGE_OF_A
    sta age
    rts

; Moves `column` and `age` one cell in direction Y.
NextCell SUBROUTINE
    lda column
    clc
    adc ColumnSteps,y
    sta column
    lda age
    clc
    adc AgeSteps,y
    sta age
    rts

; Looks at the cell at `column` and `age`, and leaves `age` in Y. The carry is set
; if it is outside the maze; if not, `cellBit` is its bit and Z is set if it is open.
LookAtCell SUBROUTINE
    ldy column
    lda ColumnBits,y
    sec
    beq .outside
    sta cellBit
    ldy age
    cpy #MAZE_ROWS
    bcs .outside
    and mazeRows,y
.outside
    rts

; Puts the actor squarely in the cell at `column` and `age`.
PutInCell SUBROUTINE
    lda column
    asl
    asl
    asl
    sta actorX,x
    lda age
    eor #15
    asl
    asl
    asl
    asl
    sta actorY,x
    rts

; Takes a step along `course`, or sets the carry and `ahead` if it cannot.
Step SUBROUTINE
    lda course
    lsr
    bcc .upright

    lda actorX,x
    and #7
    beq .entering
    jmp StepAnyway      ; still crossing the cells it is already in
.entering
    lda actorX,x
    COLUMN_OF_A
    ldy course
    clc
    adc ColumnSteps,y
    tay
    lda ColumnBits,y
    beq .edge
    sta cellBit
    lda actorY,x
    AGE_OF_A
    tay
    lda actorY,x
    and #15
    beq .oneRow
    lda mazeRows-1,y    ; the box hangs into the row below
    and cellBit
.oneRow
    cmp #1
    lda #0
    rol
    sta ahead
    lda mazeRows,y
    and cellBit
    jmp .judge

.upright
    beq .inView
    lda actorY,x
    clc
    adc stride
    sbc scroll          ; the carry is clear, so this takes one more
    cmp #BOTTOM_Y
    bcs .edge
.inView
    lda actorY,x
    and #15
    bne StepAnyway
    lda actorY,x
    AGE_OF_A
    ldy course
    clc
    adc AgeSteps,y
    tay
    lda mazeRows,y
    sta cellBit         ; for once, a whole row
    lda actorX,x
    COLUMN_OF_A
    tay
    lda actorX,x
    and #7
    beq .oneColumn
    lda ColumnBits+1,y
    and cellBit
.oneColumn
    cmp #1
    lda #0
    rol
    sta ahead
    lda ColumnBits,y
    and cellBit

.judge
    cmp #1
    rol ahead
    beq StepAnyway
    sec
    rts
.edge
    lda #AHEAD_FIRST | AHEAD_SECOND
    sta ahead
    sec
    rts

; Takes the step whatever is there, and clears the carry.
StepAnyway SUBROUTINE
    ldy course
    tya
    lsr
    bcc .upright
    lda ColumnSteps,y
    clc
    adc actorX,x
    sta actorX,x
    clc
    rts
.upright
    lda stride
    cpy #DOWN
    beq .add
    eor #$FF
    sec
    adc actorY,x
    jmp .moved
.add
    clc
    adc actorY,x
.moved
    sta actorY,x
    clc
    rts

; Like Step, but a hero who has only clipped a corner is eased round it. Passages
; are exactly as wide as he is, and nobody could aim so well.
StepOrSidle SUBROUTINE
    jsr Step
    bcc .done
    lda course
    lsr
    bcs .sideways
    lda actorX,x
    asl                 ; how far into the second cell, in 16ths as for lines
    ldy #RIGHT
    bne .offset
.sideways
    lda actorY,x
    ldy #DOWN
.offset
    and #15
    lsr ahead
    bcc .firstIsOpen
    bne .blocked        ; both are walls
    cmp #6
    bcs .sidle
.blocked
    sec
.done
    rts
.firstIsOpen
    cmp #11
    bcs .done
    tya
    eor #ABOUT
    tay
.sidle
    lda course
    pha
    sty course
    jsr StepAnyway
    pla
    sta course
    rts

; Sets the carry if actor X touches actor Y. The boxes must overlap well: a graze
; that the eye cannot see does not count.
Touching SUBROUTINE
REACH_X = 5
REACH_Y = 10
    lda actorY,y
    beq .apart
    sec
    sbc actorY,x
    clc
    adc #REACH_Y
    cmp #2 * REACH_Y + 1
    bcs .apart
    lda actorX,y
    sec
    sbc actorX,x
    clc
    adc #REACH_X
    cmp #2 * REACH_X + 1
    bcs .apart
    sec
    rts
.apart
    clc
    rts

; Sets the carry if the maze has carried the hero into the top edge.
AtTopEdge SUBROUTINE
    lda scroll
    clc
    adc #TOP_ROW_Y - HEADROOM
    cmp actorY,x
    rts

; Sets the hero's legs walking in direction A, with a footstep now and then.
WalkLegs SUBROUTINE
    ldy #LEGS_UPRIGHT
    lsr
    bcc .pose
    ldy #LEGS_SIDEWAYS
.pose
    lda frame
    and #8
    beq .posed
    iny
.posed
    tya
    cmp heroLegs,x
    beq .done
    sta heroLegs,x
    lda noteFrames      ; a footstep interrupts nothing
    bne .done
    PLAY SOUND_STEP
.done
    rts

; The head follows the way the hero faces, unless it is busy with a swing.
TurnHead SUBROUTINE
    lda swingFrames,x
    beq .free
    dec swingFrames,x
    rts
.free
    lda actorFacing,x
    sta heroHead,x
    rts

; Starts a swing, and looks at the cell that it strikes as LookAtCell does.
Swing SUBROUTINE
    lda #SWING_FRAMES
    sta swingFrames,x
    lda actorFacing,x
    ora #HEAD_SWINGING
    sta heroHead,x
    jsr FindCell
    ldy actorFacing,x
    jsr NextCell
    jmp LookAtCell

; After LookAtCell: turns a wall into floor or floor into wall, and so its mirror
; cell too, at the cost of one of the hero's tools.
FlipCell SUBROUTINE
    lda mazeRows,y
    eor cellBit
    sta mazeRows,y
    sed
    lda tools,x
    sec
    sbc #1
    sta tools,x
    cld
    rts
