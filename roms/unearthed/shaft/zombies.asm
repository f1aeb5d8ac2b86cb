; The wanderers of games 1 and 2: the zombie, and the block that holds make-breaks.

; Values of `zombieKind`
ZOMBIE_STILL  = 0
ZOMBIE_BLUE   = 1       ; a pixel at a time, and turns at walls
ZOMBIE_ORANGE = 2       ; two at a time, through walls

; Rows of a section
ZOMBIE_FADES_ROW  = 6
ZOMBIE_PLACED_ROW = 7
ZOMBIE_WAKES_ROW  = 8

ORANGE_IN_16 = 6

; After each new row.
PlaceWanderers SUBROUTINE
    lda sectionRow
    beq .pickUp
    cmp #ZOMBIE_FADES_ROW
    beq .blue
    cmp #ZOMBIE_WAKES_ROW
    beq .wake
    cmp #ZOMBIE_PLACED_ROW
    bne .done
    lda #ZOMBIE_STILL
    sta zombieKind
    ldx #ZOMBIE
    bne .place
.pickUp
    ldx #PICK_UP
.place
    lda #RIGHT
    sta actorFacing,x
    lda #0
    sta actorY,x
    jsr FindOpenCell
    bcs .done           ; a solid row gets nothing
    jmp PutInCell

.wake
    PLAY SOUND_GROAN
    jsr ShaftLuck
    and #15
    ldy #ZOMBIE_ORANGE
    cmp #ORANGE_IN_16
    bcc .kind
.blue
    ldy #ZOMBIE_BLUE
.kind
    sty zombieKind
.done
    rts

MoveWanderers SUBROUTINE
    lda #1
    sta stride
    lda frame
    lsr
    bcs MoveZombie

    ldx #PICK_UP
    lda actorY,x
    beq .done
    lda actorFacing,x
    sta course
    jsr Step
    bcc .done
    lda course
    eor #ABOUT
    sta actorFacing,x
.done
    rts

MoveZombie SUBROUTINE
    ldx #ZOMBIE
    lda actorY,x
    cmp #GONE_Y
    bcc .gone
    lda actorFacing,x
    sta course
    lda zombieKind
    beq .done
    cmp #ZOMBIE_ORANGE
    beq .orange
    jsr Step
    bcs .turn
.done
    rts
.gone
    lda #0
    sta actorY,x
    rts

.orange
    jsr StepAnyway
    jsr StepAnyway
    lda actorX,x        ; only the outer wall stops it
    cmp #FIRST_COLUMN * 8
    bcc .outside
    cmp #LAST_COLUMN * 8 + 1
    bcs .outside
    jsr ShaftLuck
    and #15
    bne .done
    beq .turn
.outside
    lda course
    eor #ABOUT
    sta course
    jsr StepAnyway
    jsr StepAnyway

.turn                   ; to one of the two other ways that are not down
    jsr ShaftLuck
    lsr
    lda actorFacing,x
    rol
    tay
    lda .turns,y
    sta actorFacing,x
    rts
.turns
    .byte LEFT, RIGHT,  UP, LEFT,  LEFT, RIGHT,  UP, RIGHT
