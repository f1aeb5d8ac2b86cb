; Sets the stage for the chamber's kernel: a tile for each cell, and playfield bytes
; for the walls. A wall hides the floor's tile.

beat = scratch          ; 0 or 1, for everything that has two poses

StageChamber SUBROUTINE
    lda phase
    cmp #FIRST_DEALING_PHASE
    bcs .done
    lda frame
    and #16
    cmp #16
    lda #0
    rol
    sta beat
    jsr StageWalls
    jsr StageCells
    lda sparkFrames
    beq .done
    ldx sparkCell
    cpx heroCell
    beq .done
    lda #TILE_SPARK
    sta tiles+WRITE,x
.done
    rts

; Walls are the same on both sides, and the TIA reflects the playfield by itself.
StageWalls SUBROUTINE
    ldx game
ROW SET 0
    REPEAT CHAMBER_SIZE
    SUBROUTINE
    lda SurroundPF1 - GAME_STYX,x
    bit board + ROW * CHAMBER_SIZE
    bpl .outer
    ora #$0F
.outer
    sta wallsPF1+WRITE + ROW
    lda #0
    bit board + ROW * CHAMBER_SIZE + 1
    bpl .middle
    ora #$0F
.middle
    bit board + ROW * CHAMBER_SIZE + 2
    bpl .inner
    ora #$F0
.inner
    sta wallsPF2+WRITE + ROW
ROW SET ROW + 1
    REPEND
    rts

StageCells SUBROUTINE
    ldx #CELLS - 1
    lda game
    cmp #GAME_MIRROR
    beq StageMirror
    bcs StageBalloon

StageStyx SUBROUTINE
.currents = scratch + 1
    ldy beat
    lda .poses,y
    sta .currents
.cell
    lda board,x
    ora .currents
    sta tiles+WRITE,x
    dex
    bpl .cell
    lda frame           ; the way out takes turns with its current
    and #32
    bne ShowExplorer
    lda #TILE_GATE
    sta tiles+WRITE + FAR_BANK
    bne ShowExplorer    ; always
.poses
    .byte TILE_CURRENT, TILE_CURRENT_2

StageBalloon SUBROUTINE
    lda #TILE_BEACON
    ora beat
    tay
.cell
    lda board,x
    lsr
    tya
    bcs .tile
    lda #TILE_FLOOR
.tile
    sta tiles+WRITE,x
    dex
    bpl .cell
    lda #TILE_WIND
    ora wind
    bne ShowChamberHero ; always

StageMirror SUBROUTINE
.view = scratch + 1     ; the beat and the hero's side, as bits of an index into .tiles
    ldy heroCell
    lda beat
    asl
    asl
    asl
    ora StageSides,y
    sta .view
.cell
    lda board,x
    and #CELL_PRIZE | CELL_PHANTOM
    ora StageSides,x
    eor .view
    tay
    lda .tiles,y
    sta tiles+WRITE,x
    dex
    bpl .cell
    ldy heroCell
    ldx StageReflections,y
    lda #TILE_HERO_IMAGE
    sta tiles+WRITE,x
    bne ShowExplorer    ; always

; A phantom and the crystal that it stands on take turns.
.tiles ;  nothing     crystal       phantom             both
    .byte TILE_FLOOR, TILE_CRYSTAL, TILE_PHANTOM,       TILE_CRYSTAL        ; his side
    .byte TILE_FLOOR, TILE_CRYSTAL, TILE_PHANTOM_IMAGE, TILE_CRYSTAL        ; the other
    .byte TILE_FLOOR, TILE_CRYSTAL, TILE_PHANTOM + 1,   TILE_PHANTOM + 1    ; on the off beat
    .byte TILE_FLOOR, TILE_CRYSTAL, TILE_PHANTOM_IMAGE, TILE_PHANTOM_IMAGE

ShowExplorer SUBROUTINE
    lda #TILE_HERO
    ora beat
ShowChamberHero
    ldx heroCell
    sta tiles+WRITE,x
    rts

StageSides
    FOR_EACH_CELL COLUMN / HALF_SIZE * 4
StageReflections        ; a table cannot be read from another bank
    REFLECTIONS
