; The noise of a pick floods through open cells and stops at walls.
;
; `noise` has a bit for each cell of one half of the maze, so a few ANDs and shifts
; spread it along a whole row. One half is enough: the other is its mirror image,
; and the noise gets there only by way of the centre, whereupon it fills both alike.
; The flood sweeps up and down the rows until a sweep adds nothing, a few rows a
; frame, in time that would otherwise be spent waiting.

; Bits of `noiseState`, which is 0 in silence
NOISE_ON_RIGHT = %10000000      ; the half it was made in
NOISE_GREW     = %01000000      ; during this sweep
NOISE_FALLING  = %00100000      ; this sweep goes down the screen
NOISE_SOUNDING = %00000010
NOISE_CROSSED  = %00000001      ; it has reached the centre

NOISE_ROW_CYCLES = 420          ; the most that one row takes, with the way home

; Starts a noise where the hero stands.
MakeNoise SUBROUTINE
    lda #0
    ldx #BANDS - 1
.hush
    sta noise,x
    dex
    bpl .hush
    sta noiseRow
    ldx #HERO
    jsr FindCell
    jsr LookAtCell
    cpy #BANDS
    bcs .done
    lda cellBit
    sta noise,y
    lda column
    cmp #10
    lda #[NOISE_SOUNDING | NOISE_GREW] << 1
    ror
    sta noiseState
.done
    rts

SpreadNoise SUBROUTINE
.open = scratch
.had  = scratch + 1
.wider = scratch + 2
    lda noiseState
    beq .done
    HAVE_CYCLES NOISE_ROW_CYCLES
    bcc .done

    ldx noiseRow
    lda mazeRows,x
    eor #$FF
    sta .open
    lda noise,x
    cpx #0
    beq .above
    ora noise-1,x
.above
    cpx #BANDS - 1
    beq .seeded
    ora noise+1,x
.seeded
    and .open
    beq .nextRow
.along
    sta .had
    asl
    sta .wider
    lda .had
    lsr
    ora .wider
    ora .had
    and .open
    cmp .had
    bne .along
    cmp noise,x
    beq .nextRow
    sta noise,x
    and #NOISE_CROSSED  ; bit 0 of a row is the centre
    ora #NOISE_GREW
    ora noiseState
    sta noiseState

.nextRow
    lda noiseState
    and #NOISE_FALLING
    bne .falling
    inx
    cpx #BANDS
    bcs .swept
.row
    stx noiseRow
    jmp SpreadNoise
.falling
    dex
    bpl .row
.swept
    lda noiseState
    bit noiseState
    bvc Hear
    eor #NOISE_GREW | NOISE_FALLING
    sta noiseState
    jmp SpreadNoise
.done
    rts

; The flood is at its height. Sleepers that it has reached will find out when they
; next look.
Hear SUBROUTINE
    HAVE_CYCLES NOISE_ROW_CYCLES
    bcc .done
    ldx #SKELETONS
.skeleton
    lda actorY,x
    AGE_OF_A
    cmp #BANDS
    bcs .next           ; off the screen, or absent
    sta age
    lda actorX,x
    COLUMN_OF_A
    tay
    lda noiseState
    lsr
    bcs .sameSide
    cpy #10
    ror
    eor noiseState
    bmi .next
.sameSide
    lda ColumnBits,y
    ldy age
    and noise,y
    beq .next
    lda skeletonState,x
    ora #SKELETON_HEARD
    sta skeletonState,x
.next
    dex
    bne .skeleton
    stx noiseState
.done
    rts
