; Games 1 and 2: the rules of 1982, for one player or two at once.

START_LIVES   = 3
DEATH_FRAMES  = 127
SECTION_ROWS  = 12
SECTIONS      = 5
TOP_SPEED     = 3       ; the depth from which the maze rises a line every frame
STEP_CYCLES   = 320     ; the most that a hero's step takes, with the way home

StartClassic SUBROUTINE
    ldx game            ; also the number of the last hero
.hero
    lda #START_LIVES
    sta lives,x
    lda #1
    sta tools,x
    dex
    bpl .hero
    ldy #3
    bit SWCHB
    bpl .worth
    dey                 ; right difficulty A
.worth
    sty pickUpWorth

; An empty hall, with the first rows about to rise into it.
FreshMaze SUBROUTINE
    lda #0
    ldx #MAZE_ROWS - 1
.clear
    sta mazeRows,x
    dex
    bpl .clear
    sta scroll
    sta section
    sta sectionRow
    sta dying
    sta toolWanted
    sta actorY + ZOMBIE
    sta actorY + PICK_UP
    ldx game
.hero
    lda #0
    sta swingFrames,x
    sta heroLegs,x
    lda .startX,x
    sta actorX,x
    lda #START_Y
    sta actorY,x
    lda #DOWN
    sta actorFacing,x
    sta heroHead,x
    dex
    bpl .hero

RestartScrollWait
    ldx depth
    cpx #TOP_SPEED
    bcc .speed
    ldx #TOP_SPEED
.speed
    lda .framesPerLine,x
    sta scrollWait
    rts

.startX
    .byte FIRST_COLUMN * 8, LAST_COLUMN * 8
.framesPerLine
    .byte 4, 3, 2, 1

UpdateClassic SUBROUTINE
    lda pauseFrames
    bne Mourn

; Making a row takes half of the overscan, so a make-break waits for the next frame.
    dec scrollWait
    bne .tools
    jsr RestartScrollWait
    inc scroll
    lda scroll
    cmp #16
    beq .newRow
    cmp #8
    bne .tools
    lda sectionRow      ; a point for getting half a row into a section
    ora game
    bne .tools
    SCORE_ONE
    PLAY SOUND_POINT
.tools
    jsr ServeMakeBreak
    jmp .move
.newRow
    jsr NextClassicRow

; Everyone moves on every second frame, and they share out the frames.
.move
    lda frame
    and #1
    tax
    lda actorY,x
    beq .done
    jsr MoveClassicHero
.done
    rts

; The picture stands still after a death.
Mourn SUBROUTINE
    dec pauseFrames
    bne .done
    ldx game
.hero
    lda lives,x
    beq .over
    dex
    bpl .hero
    jmp FreshMaze
.over
    GAME_OVER SOUND_LOST
.done
    rts

; The rest of the frame's play, for which the vertical blank has more room.
SettleClassic SUBROUTINE
    lda pauseFrames
    bne .done
    jsr MoveWanderers
    ldx game
.hero
    jsr TurnHead
    ldy #PICK_UP
    jsr Touching
    bcc .danger
    jsr TakePickUp
.danger
    jsr AtTopEdge
    bcs .dies
    ldy #ZOMBIE
    jsr Touching
    bcc .next
.dies
    dec lives,x
    lda FireButtons,x
    ora dying
    sta dying
    lda #DEATH_FRAMES
    sta pauseFrames
    PLAY SOUND_DEATH
.next
    dex
    bpl .hero
.done
    rts

FireButtons
    .byte BUTTON_FIRE, BUTTON_FIRE_2

TakePickUp SUBROUTINE
    lda #0
    sta actorY + PICK_UP
    sed
    clc
    lda tools,x
    adc pickUpWorth
    cld
    bcc .counted
    lda #$99
.counted
    sta tools,x
    PLAY SOUND_PICK_UP
    rts

NextClassicRow SUBROUTINE
    inc sectionRow
    lda sectionRow
    cmp #SECTION_ROWS
    bne .row
    lda #0
    sta sectionRow
    inc section
    lda section
    cmp #SECTIONS
    bne .row

    inc depth           ; the maze is cleared
    bne .deeper
    lda #ROCK_HUES      ; 256 mazes down: the same colour, and still top speed
    sta depth
.deeper
    PLAY SOUND_DEEPER
    jmp FreshMaze

.row
    jsr RaiseMaze
    jmp PlaceWanderers

MoveClassicHero SUBROUTINE
.steps = spare
    lda sticks
    cpx #HERO_2
    beq .own
    lsr
    lsr
    lsr
    lsr
.own
    and #$0F
    tay
    lda .straight,y
    bpl .go
    tya                 ; a diagonal carries on the way he is going, if it can
    ldy actorFacing,x
    and .stickFor,y
    bne .carryOn
    lda #LEGS_STILL
    sta heroLegs,x
    rts
.carryOn
    tya
.go
    sta actorFacing,x
    sta course
    jsr WalkLegs

    lda #1
    sta stride
    ldy #2
    lda course
    cmp #DOWN
    bne .count
    lda depth
    cmp #TOP_SPEED
    bcc .count
    iny                 ; or he could never gain on the maze
.count
    sty .steps
.step
    HAVE_CYCLES STEP_CYCLES
    bcc .done
    jsr StepOrSidle
    bcs .done
    dec .steps
    bne .step
.done
    rts

.straight               ; by stick: the direction, if just one is pushed
    .byte NOWHERE, UP, DOWN, NOWHERE, LEFT, NOWHERE, NOWHERE, NOWHERE, RIGHT
    ds 7, NOWHERE
.stickFor
    .byte STICK_UP, STICK_RIGHT, STICK_DOWN, STICK_LEFT

; Serves one waiting fire button.
ServeMakeBreak SUBROUTINE
    ldx game
.hero
    lda FireButtons,x
    bit toolWanted
    bne .serve
    dex
    bpl .hero
    rts
.serve
    eor toolWanted
    sta toolWanted
    lda tools,x
    beq .nothing
    jsr Swing
    bcs .nothing        ; the outer wall
    beq .build
    jsr FlipCell
    PLAY SOUND_BREAK
    rts
.nothing
    PLAY SOUND_BUMP
    rts
.build
    jsr FlipCell
    PLAY SOUND_BUILD
    ldx game
.push
    jsr PushOutOfWall
    dex
    bpl .push
    rts

; A new wall, or its mirror image, may stand where a hero does. If it only clips him
; it pushes him into his own cell, and if it fills that cell, into an open one next
; to it, backwards for choice.
PushOutOfWall SUBROUTINE
.tries = spare
.way   = spare + 1
    lda actorX,x        ; first, whether any cell under his box is a wall
    COLUMN_OF_A
    tay
    lda ColumnBits,y
    sta cellBit
    lda actorX,x
    and #7
    beq .columns
    lda ColumnBits+1,y
    ora cellBit
    sta cellBit
.columns
    lda actorY,x
    AGE_OF_A
    tay
    lda actorY,x
    and #15
    beq .rows
    lda mazeRows-1,y
.rows
    ora mazeRows,y
    and cellBit
    beq .done

    jsr FindCell
    jsr LookAtCell
    beq .put
    lda actorFacing,x
    eor #ABOUT
    sta .way
    lda #4
    sta .tries
.try
    jsr FindCell
    ldy .way
    jsr NextCell
    jsr LookAtCell
    bcs .another
    beq .put
.another
    inc .way
    lda .way
    and #3
    sta .way
    dec .tries
    bne .try
.done
    rts                 ; entombed: he needs another make-break
.put
    jmp PutInCell
