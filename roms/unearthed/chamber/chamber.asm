; What games 4 to 6 share: a still board of six cells by six, played turn by turn.
;
; Whatever takes more than a moment is cut into phases. Each phase is a short
; routine that does a little and then says which comes next, and how soon.

; Bits of a cell of `board`. In Styx a cell is just the direction of its current.
CELL_PRIZE    = %00000001       ; a crystal or a beacon
CELL_PHANTOM  = %00000010
CELL_RESTLESS = %01000000       ; that phantom has yet to act in this turn
CELL_WALL     = %10000000

HALF_SIZE     = CHAMBER_SIZE / 2
PRIZES        = 5
FULL_PROGRESS = 10
SPARK_FRAMES  = 10
GLORY_FRAMES  = 50      ; a chamber that is won stays in view for this long

    MAC PHASE
PHASE_{1} = . - Phases
    .word {2}
    ENDM

Phases
    PHASE AWAITING,   AwaitMove
    PHASE CARRIED,    CarryHero
    PHASE HAUNTED,    NextPhantom
    PHASE STEERING,   SteerBalloon
    PHASE LANDING,    LandBalloon
    PHASE WON,        LeaveChamber
FIRST_DEALING_PHASE = . - Phases
    PHASE DIGGING,    Dig
    PHASE FLOODING,   CutRiver
    PHASE WALLING,    CutWalls
    PHASE SURVEYING,  Survey
    PHASE FURNISHING, FurnishMirror
    PHASE SCOUTING,   ScoutForBeacons

; Goes on to phase {1} after {2} frames, and returns.
    MAC THEN
    lda #PHASE_{1}
    ldy #{2}
    jmp SetPhase
    ENDM

SetPhase SUBROUTINE
    sta phase
    sty phaseWait
    rts

; In the overscan. A push that comes while a turn is being played out is kept.
UpdateChamber SUBROUTINE
    LEFT_STICK
    tax
    eor lastStick
    stx lastStick
    and lastStick
    bit pressed
    bpl .pushes
    lda #BUTTON_FIRE
.pushes
    ldx phase
    cpx #FIRST_DEALING_PHASE
    bcs .done
    tax
    beq .spark
    sta moveWanted
.spark
    lda sparkFrames
    beq .wait
    dec sparkFrames
.wait
    lda phaseWait
    beq RunPhase
    dec phaseWait
.done
    rts

RunPhase SUBROUTINE
.routine = scratch
    ldx phase
    lda Phases,x
    sta .routine
    lda Phases+1,x
    sta .routine+1
    jmp (.routine)

AwaitMove SUBROUTINE
    lda moveWanted
    bne .wanted
    rts
.wanted
    ldx #0
    stx moveWanted
    ldy game
    cmp #BUTTON_FIRE
    beq .fire
    dex
.direction
    inx
    lsr
    bcc .direction
    lda .directions,x
    sta heading
    cpy #GAME_MIRROR
    bcc .styx
    beq .mirror
    jmp PlayBalloon
.styx
    jmp PlayStyx
.mirror
    jmp PlayMirror

; In the mirror's chamber fire lets a turn go by. In the others a move cannot always
; be undone, so fire leads back to the start, from where there is a way to win.
.fire
    jsr CountTurn
    cpy #GAME_MIRROR
    bne .back
    PLAY SOUND_SWISH
    jmp StirPhantoms
.back
    PLAY SOUND_SWAP
    ldx heroCell
    jsr Spark
    lda game
    cmp #GAME_STYX
    bne BeginAtStart
    lda #0
    sta progress
    beq BeginAtStart    ; always

.directions             ; in the order of the stick's bits
    .byte UP, DOWN, LEFT, RIGHT

BeginAtStart SUBROUTINE
    lda startCell
    sta heroCell
    lda #FIRST_WIND
    sta wind
    THEN AWAITING,0

; Keeps X and Y.
CountTurn SUBROUTINE
.y = scratch
    sty .y
    SCORE_ONE
    ldy .y
    rts

; A move that cannot be made costs no turn.
Refuse SUBROUTINE
    PLAY SOUND_BUMP
    rts

; Takes the prize in cell X, if there is one.
TakePrize SUBROUTINE
    lda board,x
    lsr
    bcc .done
    asl
    sta board,x
    REPEAT FULL_PROGRESS / PRIZES
    inc progress
    REPEND
    PLAY SOUND_PICK_UP
.done
    rts

; Goes no further if the progress bar is full: the chamber is won.
    MAC UNLESS_WON
    lda progress
    cmp #FULL_PROGRESS
    bne .notYet
    PLAY SOUND_DEEPER
    THEN WON,GLORY_FRAMES
.notYet
    ENDM

LeaveChamber SUBROUTINE
    GAME_OVER SOUND_WON
    rts

; Makes cell X flash.
Spark SUBROUTINE
    stx sparkCell
    lda #SPARK_FRAMES
    sta sparkFrames
    rts

; Gives in A and Y the cell next to cell X along `heading`. Over an edge it is the
; cell at the far side plus OVER_THE_EDGE, and N is set.
OVER_THE_EDGE = $80
Neighbour SUBROUTINE
    txa
    asl
    asl
    ora heading
    tay
    lda Neighbours,y
    tay
    rts

; The neighbour {1} columns and {2} rows from cell N. Six is added to keep the sums
; above zero, so `.column` and `.row` are 6 to 11 on the board.
    MAC NEIGHBOUR
.column = {1} + CHAMBER_SIZE + [N % CHAMBER_SIZE]
.row    = {2} + CHAMBER_SIZE + [N / CHAMBER_SIZE]
.over   = .column / CHAMBER_SIZE != 1 || .row / CHAMBER_SIZE != 1
    .byte [.row % CHAMBER_SIZE] * CHAMBER_SIZE + [.column % CHAMBER_SIZE] + .over * OVER_THE_EDGE
    ENDM

Neighbours
N SET 0
    REPEAT CELLS
    NEIGHBOUR 0,-1
    NEIGHBOUR 1,0
    NEIGHBOUR 0,1
    NEIGHBOUR -1,0
N SET N + 1
    REPEND

; Emits the value {1} for each cell, in terms of its COLUMN and ROW.
    MAC FOR_EACH_CELL
ROW SET 0
    REPEAT CHAMBER_SIZE
COLUMN SET 0
    REPEAT CHAMBER_SIZE
    .byte {1}
COLUMN SET COLUMN + 1
    REPEND
ROW SET ROW + 1
    REPEND
    ENDM

CellColumns
    FOR_EACH_CELL COLUMN
CellRows
    FOR_EACH_CELL ROW
