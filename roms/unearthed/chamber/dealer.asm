; Dealing a chamber. The maze is dug a row at a time, a piece is cut from its newest
; six rows, and the piece is tried by the game's own rules. If it cannot be won, or
; is too easy, the digging goes on. The screen is dark meanwhile, so all this runs
; in the time of the picture, and usually takes a quarter of a second or less.

DEALING_CYCLES = 2300   ; the most that any one dealing phase takes

FEWEST_WALLS = 3        ; in each half
MOST_WALLS   = 6

StartChamber SUBROUTINE
    lda #2 * CHAMBER_SIZE       ; a maze's first rows are much alike, so go deeper
    sta phaseCount
    THEN DIGGING,0

DealChamber SUBROUTINE
    jsr RunPhase
    lda phase
    cmp #FIRST_DEALING_PHASE
    bcc .done
    HAVE_CYCLES DEALING_CYCLES
    bcs DealChamber
.done
    rts

Redeal SUBROUTINE
    lda #1
    sta phaseCount
    THEN DIGGING,0

Dig SUBROUTINE
    jsr FarMakeChamberRow
    dec phaseCount
    beq .cut
    rts
.cut
    lda game
    cmp #GAME_STYX
    bne .walls
    THEN FLOODING,0
.walls
    THEN WALLING,0

; Cuts a strip three cells wide from anywhere across the maze, and mirrors it.
CutWalls SUBROUTINE
.skip  = scratch
.cells = scratch + 1
.age   = scratch + 2
    lda #CELLS / 2
    sta openCells
    lda #CHAMBER_SIZE - 1
    sta .age
    lda #8 - HALF_SIZE + 1
    jsr LuckBelow
    sta .skip
    ldx #0
.row
    ldy .age
    lda mazeRows,y
    ldy .skip
    beq .shifted
.shift
    asl
    dey
    bne .shift
.shifted
    sta .cells
COLUMN SET 0
    REPEAT HALF_SIZE
    jsr .nextCell
    sta board + COLUMN,x
    sta board + CHAMBER_SIZE - 1 - COLUMN,x
COLUMN SET COLUMN + 1
    REPEND
    txa
    clc
    adc #CHAMBER_SIZE
    tax
    dec .age
    bpl .row

    lda openCells
    cmp #CELLS / 2 - MOST_WALLS
    bcc Redeal
    cmp #CELLS / 2 - FEWEST_WALLS + 1
    bcs Redeal

    lda #CELLS          ; the hero starts in any open cell of the left half
    jsr LuckBelow
    tax
    lda board,x
    bmi Redeal
    lda CellColumns,x
    cmp #HALF_SIZE
    bcc .start
    lda Reflections,x
    tax
.start
    stx startCell
    lda game
    cmp #GAME_MIRROR
    beq StartSurvey
    jmp StartScouting

.nextCell
    lda #0
    asl .cells
    bcc .open
    dec openCells
    lda #CELL_WALL
.open
    rts

; The survey is a breadth-first search from the start. It leaves in `queue` every
; cell that can be reached, nearest first.
StartSurvey SUBROUTINE
    lda #0
    ldx #CELLS - 1
.clear
    sta distance+WRITE,x
    dex
    bpl .clear
    sta queueHead
    ldx startCell
    stx queue+WRITE
    lda #1
    sta queueTail
    sta distance+WRITE,x
    THEN SURVEYING,0

; Tries each move from the next cell in the queue.
Survey SUBROUTINE
.from = scratch + 2
    ldx queueHead
    cpx queueTail
    beq .finished
    inc queueHead
    lda queue,x
    sta .from
    lda #LEFT
    sta heading
.way
    ldx .from
    jsr .move
    bcs .next
    lda distance,x
    bne .next
    ldy .from
    lda distance,y
    adc #1
    sta distance+WRITE,x
    txa
    ldx queueTail
    sta queue+WRITE,x
    inc queueTail
.next
    dec heading
    bpl .way
    rts

.move
    lda game
    cmp #GAME_STYX
    bne .walk
    jmp Wade
.walk
    jmp Walk

.finished
    lda game
    cmp #GAME_STYX
    bne .mirror
    jmp JudgeRiver
.mirror
    jmp JudgeMirror

ChamberLuck SUBROUTINE
    NEXT_LUCK
    rts

; Gives in A a random number below A, and keeps X. It is the high byte of A times a
; random byte, so it always takes the same time.
LuckBelow SUBROUTINE
.limit  = scratch + 15
.random = scratch + 16
    sta .limit
    jsr ChamberLuck
    sta .random
    lda #0
    ldy #8
.bit
    lsr .random
    bcc .shift
    clc
    adc .limit
.shift
    ror
    dey
    bne .bit
    rts
