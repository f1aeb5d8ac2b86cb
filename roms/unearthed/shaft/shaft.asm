; What games 1 to 3 share: a maze that rises for ever.

StartShaft SUBROUTINE
    lda #0              ; a chamber may have left anything in the Superchip
    ldx #2 * BANDS - 1
.clear
    sta bandShape+WRITE,x
    sta bandColours+WRITE,x
    sta bandPlace+WRITE,x
    dex
    bpl .clear
    lda game
    cmp #GAME_ENDLESS
    beq .endless
    jmp StartClassic
.endless
    jmp StartEndless

UpdateShaft SUBROUTINE
    lda pressed
    and #BUTTON_FIRE | BUTTON_FIRE_2
    ora toolWanted
    sta toolWanted
    lda game
    cmp #GAME_ENDLESS
    beq .endless
    jmp UpdateClassic
.endless
    jmp UpdateEndless

; The newest row has risen into full view: makes the next. Everything is now a row
; older, and so 16 lines nearer the top.
RaiseMaze SUBROUTINE
    lda #0
    sta scroll
    ldx #ACTORS - 1
.actor
    lda actorY,x
    sec
    sbc #16
    bcc .next           ; absent
    cmp #GONE_Y
    bcs .stays
    cpx #HERO
    beq .stays          ; he is about to meet the top edge
    lda #0
.stays
    sta actorY,x
.next
    dex
    bpl .actor
    jmp FarMakeRow

; Sets `column` to a random open cell of the newest row and `age` to 0, or sets the
; carry if the row is solid.
FindOpenCell SUBROUTINE
    lda #0
    sta age
    lda mazeRows
    cmp #$FF
    beq .done
    jsr ShaftLuck
    and #15
    tay
.search
    iny
    cpy #LAST_COLUMN - FIRST_COLUMN + 1
    bcc .look
    ldy #0
.look
    lda ColumnBits + FIRST_COLUMN,y
    and mazeRows
    bne .search
    iny
    iny
    sty column
    clc
.done
    rts

ShaftLuck SUBROUTINE
    NEXT_LUCK
    rts
