; Game 5, Mirror. The centre line is a mirror, and the hero's image does as he does
; on its other side. Only the hero's cell is kept: the image's is its reflection.
; Phantoms on his side hunt him; those on the other are images, and stand still.

PHANTOMS       = 4      ; to begin with, half on each side
SAFE_CELLS     = 5      ; the cells nearest the start are dealt no phantom
RAISE_CHANCE   = 96     ; in 256ths, that a strike raises a new phantom
PHANTOM_FRAMES = 6      ; between one's move and the next's

    MAC REFLECTIONS
    FOR_EACH_CELL ROW * CHAMBER_SIZE + CHAMBER_SIZE - 1 - COLUMN
    ENDM

Reflections
    REFLECTIONS
Sides
    FOR_EACH_CELL COLUMN / HALF_SIZE
AtTheMirror             ; where a line from the cell meets the mirror, on the same side
    FOR_EACH_CELL ROW * CHAMBER_SIZE + HALF_SIZE - 1 + COLUMN / HALF_SIZE

; The cells of the left side and then of the right, each list ending in NOWHERE.
SideCells
N SET 0
    REPEAT 2
I SET CELLS / 2
    REPEAT CELLS / 2
I SET I - 1
    .byte I / HALF_SIZE * CHAMBER_SIZE + [I % HALF_SIZE] + N * HALF_SIZE
    REPEND
    .byte NOWHERE
N SET N + 1
    REPEND
SideLists
    FOR_EACH_CELL COLUMN / HALF_SIZE * [CELLS / 2 + 1]

; Moves X one cell along `heading`, or sets the carry at an edge, a wall or the mirror.
Walk SUBROUTINE
    jsr Neighbour
    bmi .blocked
    lda board,y
    bmi .blocked
    lda Sides,y
    cmp Sides,x
    bne .blocked
    tya
    tax
    clc
    rts
.blocked
    sec
    rts

; A move at a phantom is a strike, and the hero stays where he is.
PlayMirror SUBROUTINE
    ldx heroCell
    jsr Walk
    bcc .open
    jmp Refuse
.open
    jsr CountTurn
    ldy Reflections,x
    lda board,x
    and #CELL_PHANTOM
    bne StrikePhantom
    lda board,y
    and #CELL_PHANTOM
    bne .imageStrikes

    stx heroCell
    PLAY SOUND_STEP
    jsr TakePrize
    tya
    tax
    jsr TakePrize
    UNLESS_WON
    jmp StirPhantoms

.imageStrikes
    tya
    tax
    jsr LiftPhantom
    jsr Spark
    PLAY SOUND_BREAK
    jmp StirPhantoms

; Sends the phantom in cell X to cell Y, its reflection. A phantom that this raises
; needs a turn to find its feet.
StrikePhantom SUBROUTINE
.struck = scratch + 1
    stx .struck
    jsr LiftPhantom
    jsr Spark
    jsr DropPhantom
    PLAY SOUND_BUILD
    jsr StirPhantoms
    jsr ChamberLuck
    cmp #RAISE_CHANCE
    bcs .done
    ldx .struck
    ldy AtTheMirror,x
    cpy heroCell
    beq .done
    lda board,y
    bmi .done
    PLAY SOUND_GROAN
    jmp DropPhantom
.done
    rts

; Takes the phantom from cell X.
LiftPhantom SUBROUTINE
    lda board,x
    and #CELL_PRIZE
    sta board,x
    rts

; Puts one in cell Y, in place of any that is there.
DropPhantom SUBROUTINE
    lda board,y
    ora #CELL_PHANTOM
    sta board,y
    rts

; Marks the phantoms on the hero's side, so that each acts once.
StirPhantoms SUBROUTINE
    ldx heroCell
    ldy SideLists,x
.cell
    ldx SideCells,y
    bmi .stirred
    lda board,x
    and #CELL_PHANTOM
    beq .next
    lda board,x
    ora #CELL_RESTLESS
    sta board,x
.next
    iny
    bne .cell           ; always
.stirred
    THEN HAUNTED,PHANTOM_FRAMES

; One phantom acts. It makes for the hero along the axis on which he is further off,
; and failing that along the other.
NextPhantom SUBROUTINE
.from     = scratch
.columns  = scratch + 1
.sideways = scratch + 2
.second   = scratch + 3
    ldx heroCell
    ldy SideLists,x
.cell
    ldx SideCells,y
    bmi .allDone
    lda board,x
    asl
    bmi .found          ; CELL_RESTLESS
    iny
    bne .cell           ; always
.allDone
    THEN AWAITING,0
.found
    ror
    eor #CELL_RESTLESS
    sta board,x
    stx .from
    lda #PHANTOM_FRAMES
    sta phaseWait

    ldy heroCell
    lda CellColumns,y
    sec
    sbc CellColumns,x
    ldx #RIGHT
    jsr .aim
    sta .columns
    stx .sideways
    ldx .from
    lda CellRows,y
    sec
    sbc CellRows,x
    ldx #DOWN
    jsr .aim
    ldy .sideways
    cmp .columns
    bcs .ranked
    txa
    tay
    ldx .sideways
.ranked
    sty .second
    jsr .try
    bcc .done
    ldx .second
    bmi .done

; Tries direction X, and sets the carry if the way is barred.
.try
    stx heading
    ldx .from
    jsr Walk
    bcs .done
    cpx heroCell
    beq .hit
    lda board,x
    and #CELL_PHANTOM
    cmp #CELL_PHANTOM
    bcs .done
    txa
    tay
    ldx .from
    jsr LiftPhantom
    jmp DropPhantom
.done
    rts

; The hero and his image change places, so the phantoms that were to act are images.
.hit
    jsr Spark
    lda Reflections,x
    sta heroCell
    PLAY SOUND_SWAP
    clc
    THEN AWAITING,SPARK_FRAMES

; After a subtraction: makes A its size, and turns X about if it is negative or to
; NOWHERE if it is zero.
.aim
    ora #0
    beq .level
    bcs .done
    pha
    txa
    eor #ABOUT
    tax
    pla
    eor #$FF
    adc #1
    rts
.level
    ldx #NOWHERE
    rts

; No phantom can bar a way for good, so the chamber can be won if it is all one room.
JudgeMirror SUBROUTINE
    lda queueTail
    cmp openCells
    beq .furnish
    jmp Redeal
.furnish
    lda #PRIZES + PHANTOMS
    sta phaseCount
    THEN FURNISHING,0

; Tries to place one thing. They go to each side in turn, the crystals first, and no
; two of a kind share a cell or its reflection.
FurnishMirror SUBROUTINE
.thing = scratch
.nearest = scratch + 1
    ldx #CELL_PRIZE
    ldy #1
    lda phaseCount
    cmp #PHANTOMS + 1
    bcs .chosen
    ldx #CELL_PHANTOM
    ldy #SAFE_CELLS
.chosen
    stx .thing
    sty .nearest
    lda openCells
    jsr LuckBelow
    cmp .nearest
    bcc .done
    tay
    ldx queue,y
    ldy Reflections,x
    lda board,x
    ora board,y
    and .thing
    bne .done
    lda phaseCount
    lsr
    bcc .place
    tya
    tax
.place
    lda board,x
    ora .thing
    sta board,x
    dec phaseCount
    bne .done
    jmp BeginAtStart
.done
    rts
