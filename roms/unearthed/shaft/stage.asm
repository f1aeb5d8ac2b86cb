; Sets the stage for the shaft's kernel: turns the maze into playfield bytes, and
; shares the TIA's two players out among the figures, band by band. Where three want
; one band the last goes unseen, so the order changes from frame to frame.

SPRITE_COUNT = 56

; The most that each takes, with the status line that must follow.
SKELETON_CYCLES = 576
ITEM_CYCLES     = 448

figureColours = scratch
figureShape   = scratch + 1
figurePage    = scratch + 2
figurePlace   = scratch + 3
figureDrop    = scratch + 4     ; lines below the top of its band
figureActor   = scratch + 5
figureTurn    = scratch + 6

StageShaft SUBROUTINE
    lda #>BlankPage
BAND SET 0
    REPEAT 2 * BANDS
    sta bandPage+WRITE + BAND
BAND SET BAND + 1
    REPEND
BAND SET 0
    REPEAT BANDS
    ldy mazeRows + BAND
    lda OuterCells,y
    sta bandPF1+WRITE + BAND
    lda InnerCells,y
    sta bandPF2+WRITE + BAND
BAND SET BAND + 1
    REPEND

    lda game
    cmp #GAME_ENDLESS
    beq StageEndless

    lda frame
    lsr
    bcs .backwards
    ldx #HERO
    jsr ShowHero
    ldx #HERO_2
    jsr ShowHero
    jsr ShowZombie
    jmp ShowPickUp
.backwards
    jsr ShowPickUp
    jsr ShowZombie
    ldx #HERO_2
    jsr ShowHero
    ldx #HERO
    jmp ShowHero

StageEndless SUBROUTINE
    ldx #HERO
    jsr ShowHero
    lda frame
    lsr
    bcs .itemsFirst
    jsr ShowSkeletons
    jmp ShowItems
.itemsFirst
    jsr ShowItems

ShowSkeletons SUBROUTINE
    lda #SKELETONS
    sta figureTurn
    ldx walkTurn        ; as good a way as any to take turns at being first
    inx
.skeleton
    stx figureActor
    lda actorY,x
    beq .next
    HAVE_CYCLES SKELETON_CYCLES
    bcc .done
    lda skeletonState,x
    bmi .awake
    ldy #COLOURS_SLEEPER
    asl
    bpl .sleeper
    ldy #COLOURS_AMBUSHER
.sleeper
    lda actorFacing,x
    clc
    adc #SPRITE_SLEEPER
    bne .show
.awake
    ldy #COLOURS_SKELETON
    lda frame
    and #8
    cmp #8
    lda #SPRITE_SKELETON
    adc #0
.show
    jsr ShowActor
.next
    ldx figureActor
    dex
    bne .counted
    ldx #SKELETONS
.counted
    dec figureTurn
    bne .skeleton
.done
    rts

ShowHero SUBROUTINE
    ldy .colours,x
    lda pauseFrames
    beq .alive
    lda game
    cmp #GAME_ENDLESS
    beq .dying
    lda .dyingBits,x
    and dying
    beq .alive
.dying
    lda pauseFrames     ; he flashes white, and then only his hat is left
    cmp #48
    bcc .hat
    and #4
    beq .struck
    ldy #COLOURS_SKELETON
.struck
    lda #SPRITE_STRUCK
    bne ShowActor
.hat
    ldy #COLOURS_COIN
    lda #SPRITE_HAT
    bne ShowActor
.alive
    lda heroHead,x
    asl
    asl
    adc heroHead,x
    adc heroLegs,x
    ASSERT LEG_POSES == 5 && SPRITE_HERO == 0
    bcc ShowActor       ; always

.colours
    .byte COLOURS_HERO, COLOURS_HERO_2
.dyingBits
    .byte BUTTON_FIRE, BUTTON_FIRE_2

ShowZombie SUBROUTINE
    ldx #ZOMBIE
    ldy #COLOURS_BLUE_ZOMBIE
    lda zombieKind
    beq .pose
    cmp #ZOMBIE_ORANGE
    bne .shuffle
    ldy #COLOURS_ORANGE_ZOMBIE
.shuffle
    lda frame
    and #16
.pose
    cmp #16
    lda #SPRITE_ZOMBIE
    adc #0
    bne ShowActor       ; always

ShowPickUp SUBROUTINE
    ldx #PICK_UP
    lda depth
    and #ROCK_HUES - 1
    asl
    asl
    asl
    adc #COLOURS_PICK_UP
    tay
    lda #SPRITE_PICK_UP

; Shows actor X as sprite A in colours Y.
ShowActor SUBROUTINE
    sty figureColours
    tay
    lda actorY,x
    beq .unseen
    and #MAX_DROP       ; even lines only, since colours come in pairs
    sta figureDrop
    lda SpritePages,y
    sta figurePage
    lda SpriteShapes,y
    sec
    sbc figureDrop
    sta figureShape
    lda figureColours
    sbc figureDrop
    sta figureColours
    ldy actorX,x
    lda Places,y
    sta figurePlace
    lda actorY,x
    AGE_OF_A
    tax
    cpx #BANDS
    bcs .aboveTheTop

    lda #>BlankPage
    ldy figureDrop
    beq .oneBand
    cmp bandPage,x
    bne .player1
    cmp bandPage-1,x
    beq .twoBands
.player1
    cmp bandPage+BANDS,x
    bne .unseen
    cmp bandPage+BANDS-1,x
    bne .unseen
    txa
    adc #BANDS - 1      ; the carry is set
    tax
.twoBands
    lda figurePlace
    sta bandPlace+WRITE,x
    lda figurePage
    sta bandPage+WRITE,x
    sta bandPage+WRITE-1,x
    lda #0
    sta bandPlace+WRITE-1,x
    lda figureShape
    sta bandShape+WRITE,x
    clc
    adc #16
    sta bandShape+WRITE-1,x
    lda figureColours
    sta bandColours+WRITE,x
    adc #16
    sta bandColours+WRITE-1,x
.unseen
    rts

.aboveTheTop            ; its legs may still hang into the top band
    lda figureDrop
    beq .unseen
    dex
    lda figureShape
    adc #16 - 1         ; the carry is set
    sta figureShape
    lda figureColours
    adc #16
    sta figureColours
    lda #>BlankPage
.oneBand
    cmp bandPage,x
    beq .free
    cmp bandPage+BANDS,x
    bne .unseen
    txa
    adc #BANDS - 1
    tax
.free
    lda figurePlace
    sta bandPlace+WRITE,x
    lda figurePage
    sta bandPage+WRITE,x
    lda figureShape
    sta bandShape+WRITE,x
    lda figureColours
    sta bandColours+WRITE,x
    rts

; Coins and picks lie squarely in their rows, and there can be twelve, so they have
; a quicker way than ShowActor. They take player 1 for choice, and actors player 0.
ShowItems SUBROUTINE
.coin = figureShape
.row  = figureTurn
    lda frame
    lsr
    lsr
    lsr
    and #3
    tay
    lda SpriteShapes + SPRITE_COIN,y
    sta .coin
    ASSERT SPRITE_COIN / 8 == SPRITE_PICK / 8
    ldx #BANDS - 1
.item
    ldy items,x
    bne .show
    dex
    bpl .item
.done
    rts
.show
    HAVE_CYCLES ITEM_CYCLES
    bcc .done
    stx .row
    lda #>BlankPage
    cmp bandPage+BANDS,x
    beq .player1
    cmp bandPage,x
    beq .free
    bne .next
.player1
    txa
    adc #BANDS - 1      ; the carry is set
    tax
.free
    lda #[>Sprites] + SPRITE_COIN / 8
    sta bandPage+WRITE,x
    tya
    bmi .pick
    lda ColumnPlaces - ITEM_COIN,y
    sta bandPlace+WRITE,x
    lda .coin
    ldy #COLOURS_COIN
    bne .shape
.pick
    lda ColumnPlaces - ITEM_PICK,y
    sta bandPlace+WRITE,x
    lda SpriteShapes + SPRITE_PICK
    ldy #COLOURS_PICK
.shape
    sta bandShape+WRITE,x
    tya
    sta bandColours+WRITE,x
.next
    ldx .row
    dex
    bpl .item
    rts

; Where each sprite's box begins: HEADROOM before its first line.
SpriteShapes
N SET 0
    REPEAT SPRITE_COUNT
    .byte MAX_DROP + [N & 7] * SPRITE_PITCH
N SET N + 1
    REPEND

SpritePages
N SET 0
    REPEAT SPRITE_COUNT
    .byte [>Sprites] + N / 8
N SET N + 1
    REPEND

; A pixel as the kernel wants it: the nearest multiple of 15 in the low nibble, and
; how far left of that it lies in the high one.
    MAC PLACE
.turns = [{1} + 7] / 15
    .byte [[15 * .turns - [{1}]] & 15] << 4 | .turns
    ENDM

ColumnPlaces
N SET 0
    REPEAT LAST_COLUMN + 1
    PLACE N * 8
N SET N + 1
    REPEND

Places
N SET 0
    REPEAT LAST_COLUMN * 8 + 1
    PLACE N
N SET N + 1
    REPEND

; By row: PF1, which is drawn from bit 7 down, and PF2, from bit 0 up. A cell is two
; playfield pixels wide.
    ALIGN 256
OuterCells
N SET 0
    REPEAT 256
    .byte [N >> 7 & 1] * $C0 | [N >> 6 & 1] * $30 | [N >> 5 & 1] * $0C | [N >> 4 & 1] * $03
N SET N + 1
    REPEND

InnerCells
N SET 0
    REPEAT 256
    .byte [N >> 3 & 1] * $03 | [N >> 2 & 1] * $0C | [N >> 1 & 1] * $30 | [N & 1] * $C0
N SET N + 1
    REPEND
