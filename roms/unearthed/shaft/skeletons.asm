; The skeletons of the endless run, which sleep, wake and hunt in the manner of
; Doom's monsters. They are actors 1 to 3, and X is the skeleton throughout.

; Bits of `skeletonState`
SKELETON_AWAKE    = %10000000
SKELETON_AMBUSHER = %01000000   ; noise does not wake it
SKELETON_HEARD    = %00000001   ; a noise has reached it

LOOK_FRAMES = 10
CHOICE_CYCLES = 560     ; the most that choosing a way takes, and another's step

; Puts a sleeper in the cell at `column` and `age`, if one of the three is free.
PlaceSkeleton SUBROUTINE
    ldx #SKELETONS
.search
    lda actorY,x
    beq .free
    dex
    bne .search
    rts
.free
    jsr ShaftLuck
    tay
    and #3
    sta actorFacing,x
    lda #0
    cpy #256 / 4        ; one in four lies in ambush
    bcs .state
    lda #SKELETON_AMBUSHER
.state
    sta skeletonState,x
    jmp PutInCell

; Sets X to the sleeper whose turn it is to look, or to 0 with Z set if it is nobody's.
NextLooker SUBROUTINE
    ldy lookTurn
    dey
    bpl .turn
    ldy #LOOK_FRAMES - 1
.turn
    sty lookTurn
    ldx .lookers,y
    beq .done
    lda skeletonState,x
    bmi .nobody
    lda actorY,x
    bne .done
.nobody
    ldx #0
.done
    rts
.lookers
    .byte 1, 0, 0, 2, 0, 0, 3, 0, 0, 0

; A sleeper listens, then looks.
Look SUBROUTINE
.columns = spare        ; from the skeleton to the hero, signed
.ages    = spare + 1
.self    = spare + 2
    lda skeletonState,x
    cmp #SKELETON_HEARD
    beq Wake            ; and no ambusher

    stx .self
    ldx #HERO
    jsr FindCell
    lda column
    sta .columns
    lda age
    sta .ages
    ldx .self
    jsr FindCell
    sec
    lda .columns
    sbc column
    sta .columns
    sec
    lda .ages
    sbc age
    sta .ages

    lda skeletonState,x
    lsr
    bcs .inView         ; an ambusher that has heard something sees all round

    ldy .columns        ; within one cell, even from behind
    iny
    cpy #3
    bcs .far
    ldy .ages
    iny
    cpy #3
    bcc .inView
.far
    lda actorFacing,x   ; otherwise in the half-plane that it faces, edge included
    ldy .ages
    lsr
    bcc .along
    ldy .columns
.along
    lsr                 ; the carry is set for DOWN and LEFT, where less is ahead
    tya
    beq .inView
    bcs .lessIsAhead
    bpl .inView
    rts
.lessIsAhead
    bpl .done
.inView
    jsr InSight
    ldx .self
    bcc Wake
.done
    rts

Wake SUBROUTINE
    lda #SKELETON_AWAKE
    sta skeletonState,x
    jsr ShaftLuck
    and #[CRIES - 1] * SOUND_SPACING
    clc
    adc #SOUND_GROAN
    PLAY_A
    rts

; Follows a straight line from the cell at `column` and `age` to the one that is
; `spare` columns and `spare+1` rows off, and sets the carry if it meets a wall. It
; enters every cell that the line crosses, so nobody sees through a diagonal chink.
InSight SUBROUTINE
.columns    = spare
.ages       = spare + 1
.columnStep = spare + 3
.ageStep    = spare + 4
.error      = spare + 5
.left       = spare + 6
    ldx #1
.axis
    ldy #1
    lda .columns,x
    bpl .positive
    ldy #$FF
    eor #$FF
    clc
    adc #1
.positive
    sty .columnStep,x
    asl
    sta .columns,x      ; twice the distance, to keep the error in whole numbers
    dex
    bpl .axis

    lda .columns
    clc
    adc .ages
    lsr
    beq .clear
    sta .left
    lda .columns
    sec
    sbc .ages
    cmp #$80
    ror
    sta .error
    ldx column
    ldy age
.cell
    lda .error
    bmi .nextRow
    sec
    sbc .ages
    sta .error
    txa
    clc
    adc .columnStep
    tax
    bne .look           ; always
.nextRow
    clc
    adc .columns
    sta .error
    tya
    clc
    adc .ageStep
    tay
.look
    lda mazeRows,y
    and ColumnBits,x
    bne .wall
    dec .left
    bne .cell
.clear
    clc
    rts
.wall
    sec
    rts

; Each skeleton takes a step on one frame in three. In a nightmare, which is left
; difficulty A, it takes one on the other two instead.
WalkSkeletons SUBROUTINE
    ldx walkTurn
    bne .turn
    ldx #SKELETONS
.turn
    dex
    stx walkTurn
    inx
    bit SWCHB
    bvc Chase
    lda .others - 1,x
    pha
    lda .others,x
    tax
    jsr Chase
    pla
    tax
    jmp Chase
.others
    .byte 2, 3, 1, 2

; Between cells a skeleton walks on. In a cell it heads for the hero along the axis
; on which he is further off, failing that along the other, then straight on, then any
; way it can. It turns about only in a dead end, which is what gets it round obstacles.
Chase SUBROUTINE
.ways     = spare       ; five, the best last
.distance = spare + 5
.back     = spare + 6
.try      = spare + 7
    lda skeletonState,x
    bpl .done
    lda actorY,x
    beq .done
    lda #2
    sta stride
    lda actorFacing,x
    sta course
    lda actorY,x
    and #15
    bne .between
    lda actorX,x
    and #7
    beq .choose
.between
    jmp StepAnyway
.done
    rts

.choose
    HAVE_CYCLES CHOICE_CYCLES + FATE_CYCLES
    bcc .done
    lda course
    sta .ways + 2
    eor #ABOUT
    sta .back
    ldy #RIGHT
    lda actorX + HERO
    sec
    sbc actorX,x
    bcs .across
    ldy #LEFT
    eor #$FF
.across
    sta .distance
    sty .ways + 4
    ldy #DOWN
    lda actorY + HERO
    sec
    sbc actorY,x
    bcs .upright
    ldy #UP
    eor #$FF
.upright
    lsr                 ; lines are half the size of pixels
    cmp .distance
    tya
    bcc .ranked
    lda .ways + 4
    sty .ways + 4
.ranked
    sta .ways + 3
    eor #ABOUT
    sta .ways + 1
    lda .ways + 4
    eor #ABOUT
    sta .ways

    jsr OpenWays
    sta .distance
    lda #4
    sta .try
.next
    ldy .try
    lda .ways,y
    cmp .back
    beq .worse
    tay
    lda WayBits,y
    and .distance
    bne .go
.worse
    dec .try
    bpl .next
    ldy .back
    lda WayBits,y
    and .distance
    bne .go
    rts                 ; walled in
.go
    sty course
    sty actorFacing,x
    jmp StepAnyway

WayBits
    .byte 1 << UP, 1 << RIGHT, 1 << DOWN, 1 << LEFT

; Gives in A the WayBits of the open cells round an actor that is squarely in one.
; A skeleton keeps to the rows on screen.
OpenWays SUBROUTINE
.shut = ahead
    stx cellBit
    lda actorY,x
    AGE_OF_A
    tay
    lda actorX,x
    COLUMN_OF_A
    tax
    lda mazeRows,y      ; each test leaves the carry set for a wall
    and ColumnBits-1,x
    cpx #FIRST_COLUMN + 1
    bcc .leftShut
    cmp #1
    bcc .left
.leftShut
    sec
.left
    rol .shut
    lda #1
    cpy #0
    beq .down
    lda mazeRows-1,y
    and ColumnBits,x
.down
    cmp #1
    rol .shut
    cpx #LAST_COLUMN
    bcs .right
    lda mazeRows,y
    and ColumnBits+1,x
    cmp #1
.right
    rol .shut
    cpy #BANDS - 1
    bcs .up
    lda mazeRows+1,y
    and ColumnBits,x
    cmp #1
.up
    lda .shut
    rol
    eor #$FF
    ldx cellBit
    rts
