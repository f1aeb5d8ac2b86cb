; The maze generator: the algorithm of Entombed (1982), row for row.
;
; A row is one byte, the left half of a mirrored maze. Its cells are decided from
; the outer wall inwards, each by five neighbours that are already known:
;
;           c d e       the row above
;         a b ?         this row
;
; MakeRow needs mazeRandom and mazeRows, and changes nothing else but scratch.
; Nothing else steps mazeRandom, so a seed always means the same maze.

OPEN   = 0
WALL   = 1
CHANCE = 2

MakeRow SUBROUTINE
.row    = scratch       ; the cells so far, the newest in bit 0
.above  = scratch + 1   ; c, d, e from bit 7 down, and the cells after them
.beyond = scratch + 2   ; the cells that .above has no room for yet
.pool   = scratch + 3   ; random bits, the next in bit 7
.sum    = scratch + 4

    lda mazeRandom+1    ; the last cell's e is bit 0 of the state before the step
    lsr
    ror .beyond

; The step was meant to be state * 5 + 1. In 1982 the high byte took the carry of
; its own addition in place of the carry of the "+ 1", and so it does here.
MazeRandomStep
    lda mazeRandom+1
    sta .sum
    lda mazeRandom
    asl
    rol .sum
    asl
    rol .sum            ; state * 4
    clc
    adc mazeRandom
    sta mazeRandom      ; + low byte
    lda .sum
    adc #0
    clc
    adc mazeRandom+1    ; + high byte
    adc #0              ; + the wrong carry
    sta mazeRandom+1
    inc mazeRandom      ; + 1, which carries nowhere

    asl                 ; bit 7 is the first cell's c; the rest is the pool
    sta .pool
    lda mazeRows
    ror
    sta .above
    ror .beyond

    lda #%10            ; the first cell has a = 1, b = 0
    sta .row
    ldy #8
.cell
    lda .row
    eor .above
    and #%00000011
    eor .above
    and #%11100011      ; cde000ab
    REPEAT 3
    cmp #$80            ; rotate left, bit 7 coming round through the carry
    rol
    REPEND              ; 000abcde
    tax
    lda MazeTable,x
    lsr                 ; WALL sets the carry, and only CHANCE leaves a bit
    beq .decided
    asl .pool
.decided
    rol .row
    asl .beyond
    rol .above
    dey
    bne .cell

AGE SET MAZE_ROWS - 1   ; every row grows one older
    REPEAT MAZE_ROWS - 1
    lda mazeRows + AGE - 1
    sta mazeRows + AGE
AGE SET AGE - 1
    REPEND
    lda .row
    sta mazeRows

; Rule 1 breaks up a long passage beside the outer wall. If the last 11 rows are
; all open there, yet have a wall in their outer half, the new row is cleared.
MazeRule1
    ldx #10
.outer
    lda mazeRows,x
    bmi MazeRule2
    cmp #$10
    bcc MazeRule2
    dex
    bpl .outer
    lda #0
    sta mazeRows

; Rule 2 does the same for the centre. If the last 7 rows all have a wall in their
; inner half, and the same centre cell as the ninth, that half is cleared.
MazeRule2
    ldx #6
.inner
    lda mazeRows,x
    and #$0F
    beq MakeRowDone
    eor mazeRows+8
    lsr
    bcs MakeRowDone
    dex
    bpl .inner
    lda mazeRows
    and #$F0
    sta mazeRows

MakeRowDone
    rts

MazeTable
;   cde:  000     001   010   011     100     101   110     111
    .byte WALL,   WALL, WALL, CHANCE, OPEN,   OPEN, CHANCE, CHANCE  ; ab = 00
    .byte WALL,   WALL, WALL, WALL,   CHANCE, OPEN, OPEN,   OPEN    ; ab = 01
    .byte WALL,   WALL, WALL, CHANCE, OPEN,   OPEN, OPEN,   OPEN    ; ab = 10
    .byte CHANCE, OPEN, WALL, CHANCE, CHANCE, OPEN, OPEN,   OPEN    ; ab = 11
