; Game 6, Balloon. A turn is a move with the wind and then one with the stick, after
; which the wind veers a quarter turn clockwise. Only where the turn ends counts.

FIRST_WIND     = UP
DRIFT_FRAMES   = 12     ; between the parts of a turn
SCOUTING_TURNS = 120

; The rules. Moves the hero a cell in direction A. From a wall he bounces a cell the
; other way, unless a wall is there too. Z is set unless he met one.
Blow SUBROUTINE
    sta heading
    jsr .try
    beq .done
    lda heading
    eor #ABOUT
    sta heading
    jsr .try
    lda #CELL_WALL
.done
    rts
.try
    ldx heroCell
    jsr Neighbour
    and #<~OVER_THE_EDGE
    tax
    lda board,x
    bmi .done
    stx heroCell
    lda #0
    rts

Veer SUBROUTINE
    ldx wind
    inx
    txa
    and #3
    sta wind
    rts

PlayBalloon SUBROUTINE
    jsr CountTurn
    lda heading
    sta steering
    lda wind
    jsr BlowAloud
    THEN STEERING,DRIFT_FRAMES

SteerBalloon SUBROUTINE
    lda steering
    jsr BlowAloud
    THEN LANDING,DRIFT_FRAMES / 2

LandBalloon SUBROUTINE
    ldx heroCell
    jsr TakePrize
    UNLESS_WON
    jsr Veer
    THEN AWAITING,0

BlowAloud SUBROUTINE
    jsr Blow
    beq .free
    jmp Refuse
.free
    PLAY SOUND_SWISH
    rts

; The beacons are dealt by a scout who flies at random and leaves them where he
; stops. His flight is the proof that the chamber can be won.
StartScouting SUBROUTINE
    jsr BeginAtStart
    lda #0
    sta regionsLit
    lda #SCOUTING_TURNS
    sta phaseCount
    THEN SCOUTING,0

ScoutForBeacons SUBROUTINE
    lda wind
    jsr Blow
    jsr ChamberLuck
    and #3
    jsr Blow
    jsr Veer
    jsr ChamberLuck
    lsr
    bcs .flyOn          ; so that they are not strung out a turn apart
    ldx heroCell
    cpx startCell
    beq .flyOn
    lda RegionBits,x
    bit regionsLit
    bne .flyOn
    ora regionsLit
    sta regionsLit
    lda #CELL_PRIZE
    sta board,x

    lda regionsLit      ; is just one region dark? x & (x - 1) drops x's lowest bit
    eor #ALL_REGIONS
    sta scratch
    dec scratch
    and scratch
    bne .flyOn
    jmp BeginAtStart
.flyOn
    dec phaseCount
    beq .lost
    rts
.lost
    jmp Redeal

ALL_REGIONS = %111111
RegionBits              ; two across and three down
    FOR_EACH_CELL 1 << [ROW / 2 * 2 + COLUMN / HALF_SIZE]
