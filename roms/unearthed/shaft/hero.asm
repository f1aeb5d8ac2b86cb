; The hero of the endless run, who has weight: he gathers speed, slides to a stop,
; and can run on a diagonal. A step is a pixel across or two lines down, which
; are the same length on a television.

WHOLE_STEP   = 16
TOP_PACE     = 12       ; 16ths of a step a frame
ACCELERATION = 4
FRICTION     = 2        ; from top pace he slides for five frames

ACROSS  = 0             ; the axes, as indexes into heroSpeed and heroPart
UPRIGHT = 1

MoveHero SUBROUTINE
.pushes = spare         ; for each axis: -1, 0 or 1
.axis   = spare + 2
    LEFT_STICK
    tax
    and #STICK_UP | STICK_DOWN
    tay
    lda .pushOf,y
    sta .pushes + UPRIGHT
    txa
    lsr
    lsr
    tay
    lda .pushOf,y
    sta .pushes + ACROSS

    lda #2
    sta stride
    ldx #UPRIGHT
.eachAxis
    lda .pushes,x
    jsr ChangeSpeed
    lda heroSpeed,x
    beq .nextAxis
    ldy .forwards,x     ; turn the signed speed into a course and a pace
    cmp #0
    bpl .pace
    ldy .backwards,x
    eor #$FF
    adc #0              ; the carry is set
.pace
    sty course
    clc
    adc heroPart,x
    sta heroPart,x
    sec
    sbc #WHOLE_STEP
    bcc .nextAxis
    sta heroPart,x

    stx .axis
    txa
    eor #1
    tay
    ldx #HERO
    lda .pushes,y       ; corners help only a hero who is heading straight at them
    bne .plain
    ldy .axis
    lda .pushes,y
    beq .plain
    jsr StepOrSidle
    jmp .stepped
.plain
    jsr Step
.stepped
    ldx .axis
    bcc .nextAxis
    lda #WHOLE_STEP - 1 ; blocked: try every frame, so as not to run past an opening
    sta heroPart,x
.nextAxis
    dex
    bpl .eachAxis

; He faces the way he moves, up or down for choice, and down when he is at rest.
    ldx #HERO
    ldy #DOWN
    lda .pushes + UPRIGHT
    bne .signed
    ldy #RIGHT
    lda .pushes + ACROSS
    bne .signed
    lda heroSpeed + ACROSS
    ora heroSpeed + UPRIGHT
    bne .legs           ; sliding
    sta heroLegs
    lda #DOWN
    sta actorFacing + HERO
    jmp TurnHead
.signed
    asl
    tya
    bcc .face
    eor #ABOUT
.face
    sta actorFacing + HERO
.legs
    lda actorFacing + HERO
    jsr WalkLegs
    jmp TurnHead

.pushOf                 ; by two bits of the stick: opposite directions cancel
    .byte 0, -1, 1, 0
.forwards
    .byte RIGHT, DOWN
.backwards
    .byte LEFT, UP

; Changes the speed along axis X under the push in A, whose flags must be set.
ChangeSpeed SUBROUTINE
    beq .coast
    bmi .backwards
    lda heroSpeed,x
    clc
    adc #ACCELERATION
    bmi .set
    cmp #TOP_PACE
    bcc .set
    lda #TOP_PACE
    bne .set
.backwards
    lda heroSpeed,x
    sec
    sbc #ACCELERATION
    bpl .set
    cmp #<-TOP_PACE
    bcs .set
    lda #<-TOP_PACE
    bne .set
.coast
    lda heroSpeed,x
    beq .set
    clc
    bmi .slowUp
    adc #<[-2 * FRICTION]
    clc
.slowUp
    adc #FRICTION
.set
    sta heroSpeed,x
    rts
