; Game 4, Styx: cross a river in which every cell has a current.

NEAR_BANK = CELLS - CHAMBER_SIZE        ; bottom left
FAR_BANK  = CHAMBER_SIZE - 1            ; top right

FEWEST_TURNS   = 10     ; a river that can be crossed in fewer is too easy
CARRIED_FRAMES = 5      ; for each cell

; The rules. Takes a step from cell X along `heading` and leaves in X the cell where
; it ends, or sets the carry if it fails.
Wade SUBROUTINE
    jsr Neighbour
    bmi .fails
    lda board,y
    eor heading
    cmp #ABOUT
    beq .fails          ; against the current
    lsr
    tya
    tax
    bcs .ends           ; across it
.carried
    jsr Neighbour
    bmi .ends
    lda board,y
    cmp heading
    bne .ends
    tya
    tax
    bpl .carried        ; always
.ends
    clc
    rts
.fails
    sec
    rts

PlayStyx SUBROUTINE
    ldx heroCell
    jsr Wade
    bcc .goes
    jmp Refuse
.goes
    stx landingCell
    jsr CountTurn

; Shows the step a cell at a time.
CarryHero SUBROUTINE
    ldx heroCell
    jsr Neighbour
    sty heroCell
    lda Crossed,y
    sta progress
    UNLESS_WON
    PLAY SOUND_SWISH
    cpy landingCell
    beq .landed
    THEN CARRIED,CARRIED_FRAMES
.landed
    THEN AWAITING,0

Crossed
    FOR_EACH_CELL COLUMN + CHAMBER_SIZE - 1 - ROW

; Floods six columns of the maze. Its passages flow sideways and its walls up or
; down, and luck gives each row and each column its sense.
CutRiver SUBROUTINE
.rowSenses    = scratch
.columnSenses = scratch + 1
.senses       = scratch + 2     ; those of the columns still to come in this row
.cells        = scratch + 3
.sideways     = scratch + 4
.age          = scratch + 5
    jsr ChamberLuck
    sta .rowSenses
    jsr ChamberLuck
    sta .columnSenses
    lda #0
    sta .age
    ldx #CELLS - 1
.row
    ldy .age
    lda mazeRows,y
    sta .cells
    lda .columnSenses
    sta .senses
    lda #RIGHT
    lsr .rowSenses
    bcc .sensed
    lda #LEFT
.sensed
    sta .sideways
    ldy #CHAMBER_SIZE
.cell
    lsr .senses
    lda #0
    rol
    asl                 ; UP or DOWN
    lsr .cells
    bcs .current
    lda .sideways
.current
    sta board,x
    dex
    dey
    bne .cell
    inc .age
    txa
    bpl .row
    lda #NEAR_BANK
    sta startCell
    jmp StartSurvey

JudgeRiver SUBROUTINE
    lda distance + FAR_BANK
    cmp #FEWEST_TURNS + 1
    bcs .dealt
    jmp Redeal
.dealt
    jmp BeginAtStart
