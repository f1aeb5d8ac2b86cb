; Game 3, the endless run: coins, picks, and a maze that rises ever faster.

; An entry of `items` is a kind plus a column.
ITEM_COIN   = %01000000
ITEM_PICK   = %10000000
ITEM_COLUMN = %00011111

PICK_USES  = 3
MOST_USES  = 9
FALL_FRAMES = 90

; What a new row holds, in 256ths. The rest are empty.
COIN_CHANCE     = 140
PICK_CHANCE     = 26
SKELETON_CHANCE = 40

; 256ths of a line a frame, at each depth. The hero can run down at 384.
ScrollSpeeds
    .byte 52, 68, 84, 100, 116, 132, 148, 164, 180, 196, 212, 228, 244, 255
DEEPEST = . - ScrollSpeeds - 1

StartEndless SUBROUTINE
    lda #9 * 8
    sta actorX + HERO
    lda #START_Y + 2 * 16
    sta actorY + HERO
    lda #DOWN
    sta actorFacing + HERO
    sta heroHead
    lda #PICK_USES
    sta tools
    rts

; The overscan is too short for everything at once. One large job comes first: a
; skeleton's look, which keeps strict time, or else a new row, or else the pick.
; The rest follow in order of urgency, as far as there is time.
FATE_CYCLES = 280       ; the most that each takes, with the way home
HERO_CYCLES = 940

UpdateEndless SUBROUTINE
    lda pauseFrames
    bne Fall
    ldx depth
    cpx #DEEPEST
    bcc .speed
    ldx #DEEPEST
    clc
.speed
    lda ScrollSpeeds,x
    adc scrollPart
    sta scrollPart
    bcc .risen
    lda scroll
    cmp #15
    beq .rowDue
    inc scroll
.risen
    jsr NextLooker
    bne .look
    jsr UsePick
    jmp .hero
.rowDue
    jsr NextLooker
    bne .rowWaits
    jsr NextEndlessRow
    jmp .hero
.rowWaits
    lda #$FF            ; due again on the next frame
    sta scrollPart
.look
    jsr Look
.hero
    HAVE_CYCLES HERO_CYCLES + FATE_CYCLES
    bcc .walk
    jsr MoveHero
    jsr CollectItem
.walk
    jsr WalkSkeletons
    jsr MeetFate
    jmp SpreadNoise     ; in whatever time is left

Fall SUBROUTINE
    dec pauseFrames
    bne .done
    lda best
    cmp score
    lda best+1
    sbc score+1
    bcs .over
    lda score
    sta best
    lda score+1
    sta best+1
.over
    GAME_OVER SOUND_LOST
.done
    rts

; The run ends at the top edge, or at a skeleton's touch.
MeetFate SUBROUTINE
    ldx #HERO
    jsr AtTopEdge
    bcs .dies
    ldy #SKELETONS
.skeleton
    jsr Touching
    bcs .dies
    dey
    bne .skeleton
    rts
.dies
    lda #FALL_FRAMES
    sta pauseFrames
    PLAY SOUND_DEATH
    rts

NextEndlessRow SUBROUTINE
AGE SET BANDS - 1
    REPEAT BANDS - 1
    lda items + AGE - 1
    sta items + AGE
    lda noise + AGE - 1
    sta noise + AGE
AGE SET AGE - 1
    REPEND
    lda #0
    sta items
    sta noise
    lda noiseState      ; rows have moved under the flood, so it must go round again
    beq .quiet
    ora #NOISE_GREW
    sta noiseState
.quiet
    jsr RaiseMaze

    jsr FindOpenCell
    bcs .done
    jsr ShaftLuck
    ldy #ITEM_COIN
    cmp #COIN_CHANCE
    bcc .item
    ldy #ITEM_PICK
    cmp #COIN_CHANCE + PICK_CHANCE
    bcc .item
    cmp #COIN_CHANCE + PICK_CHANCE + SKELETON_CHANCE
    bcs .done
    jmp PlaceSkeleton
.item
    tya
    ora column
    sta items
.done
    rts

; Takes whatever lies in the cell under the hero's middle.
CollectItem SUBROUTINE
    jsr FindCell
    ldx age
    cpx #BANDS
    bcs .done
    lda items,x
    eor column
    tay
    and #ITEM_COLUMN
    bne .done
    sta items,x
    cpy #ITEM_PICK
    beq .pick

    SCORE_ONE
    PLAY SOUND_POINT
    lda score
    and #$0F
    bne .done
    inc depth           ; every tenth coin
    PLAY SOUND_DEEPER
.done
    rts

.pick
    lda tools
    clc
    adc #PICK_USES
    cmp #MOST_USES
    bcc .counted
    lda #MOST_USES
.counted
    sta tools
    PLAY SOUND_PICK_UP
    rts

; A swing that finds no wall costs nothing, and makes no noise.
UsePick SUBROUTINE
    bit toolWanted
    bpl .done
    ldx #HERO
    stx toolWanted
    lda tools
    bne .swing
    PLAY SOUND_BUMP
.done
    rts
.swing
    jsr Swing
    bcs .misses
    bne .breaks
.misses
    PLAY SOUND_SWISH
    rts
.breaks
    jsr FlipCell
    PLAY SOUND_BREAK
    jmp MakeNoise
