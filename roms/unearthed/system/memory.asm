; Every byte of RAM: the console's 128 and the Superchip's 128.

; Values of `game`. The title screen counts from 1.
GAME_SOLO    = 0
GAME_DUEL    = 1
GAME_ENDLESS = 2
GAME_STYX    = 3
GAME_MIRROR  = 4
GAME_BALLOON = 5
GAMES        = 6

; Values of `scene`
SCENE_TITLE = 0
SCENE_PLAY  = 1
SCENE_OVER  = 2

; Bits of `held` and `pressed`
BUTTON_RESET  = %00000001
BUTTON_SELECT = %00000010
BUTTON_FIRE_2 = %01000000
BUTTON_FIRE   = %10000000

; Bits of one player's half of `sticks`
STICK_UP    = %0001
STICK_DOWN  = %0010
STICK_LEFT  = %0100
STICK_RIGHT = %1000

; Directions run clockwise: bit 0 means sideways, and `eor #ABOUT` turns about.
UP    = 0
RIGHT = 1
DOWN  = 2
LEFT  = 3
ABOUT = 2
NOWHERE = $FF

MAZE_ROWS    = 13       ; the twelve on screen, and one that has just left it
BANDS        = 12       ; rows on screen, counting the two that show in part
ACTORS       = 4
SKELETONS    = 3
CHAMBER_SIZE = 6
CELLS        = CHAMBER_SIZE * CHAMBER_SIZE
STACK_SIZE   = 12       ; six calls deep

    SEG.U ram
    ORG $80

frame       ds 1        ; counts for ever, and times the animation
game        ds 1
scene       ds 1
sceneAge    ds 1        ; frames since the scene began, up to 255
sticks      ds 1        ; left player in the high nibble, 1 when pushed
held        ds 1
pressed     ds 1        ; held now, but not a frame ago
nextSeed    ds 2        ; runs on until a game starts
seed        ds 2        ; the game's seed; like all pairs, low byte first
best        ds 2        ; the endless run's best score
luck        ds 2
soundWanted ds 1
noteLow     ds 2        ; for each voice, the address of the note it is playing
noteHigh    ds 2
noteFrames  ds 2        ; and how long that has left; 0 is silence
mazeRandom  ds 2

; Any routine may use these, and names them at its top. They keep nothing.
scratch     ds 17

; From here on, RAM is cleared when a game starts.
gameRam
score       ds 2        ; decimal: points, coins or turns
mazeRows    ds MAZE_ROWS    ; newest first; bit 7 is beside the outer wall, 1 is wall
eachGame

; ---- Games 1 to 3: the shaft -------------------------------------------------

scroll      ds 1        ; lines that the newest row has risen, 0 to 15
depth       ds 1        ; sets the colour and the speed
pauseFrames ds 1        ; counts down after a death
actorX      ds ACTORS   ; pixel of the left edge, 16 to 136
actorY      ds ACTORS   ; 240 in the newest row and 16 less a row up; 0 if absent
actorFacing ds ACTORS
heroHead    ds 2        ; a direction, plus HEAD_SWINGING
heroLegs    ds 2
swingFrames ds 2
tools       ds 2        ; decimal: each hero's make-breaks, or the pick's uses
toolWanted  ds 1        ; fire buttons that are still to be served
eachShaftGame

; Games 1 and 2
lives       ds 2
dying       ds 1        ; BUTTON_FIRE and BUTTON_FIRE_2 stand for the two heroes
scrollWait  ds 1        ; frames until the maze rises a line
section     ds 1        ; 0 to 4
sectionRow  ds 1        ; rows made in this section, 0 to 11
zombieKind  ds 1
pickUpWorth ds 1

; Game 3
    ORG eachShaftGame
scrollPart  ds 1        ; 256ths of a line
heroSpeed   ds 2        ; across and down, in signed 16ths of a step a frame
heroPart    ds 2        ; 16ths of a step saved up
lookTurn    ds 1        ; 0 to 9: whose turn it is to look
walkTurn    ds 1        ; 0 to 2: and to walk
skeletonState = . - 1   ; by actor number; the hero, actor 0, has none
            ds SKELETONS
items       ds BANDS    ; for each row, a kind and a column; 0 is nothing
noise       ds BANDS    ; the cells that a noise has reached, like mazeRows
noiseRow    ds 1        ; where the flood has got to
noiseState  ds 1
    ASSERT . <= $100 - STACK_SIZE

; ---- Games 4 to 6: the chambers ----------------------------------------------

    ORG eachGame
board       ds CELLS    ; row by row from the top left
heroCell    ds 1
startCell   ds 1
heading     ds 1        ; the direction of the move being made
progress    ds 1        ; 0 to FULL_PROGRESS
phase       ds 1        ; what the chamber is busy with
phaseWait   ds 1        ; frames until it goes on
phaseCount  ds 1        ; for a phase that repeats
moveWanted  ds 1        ; a push of the stick, or fire, that is still to be played
lastStick   ds 1
queueHead   ds 1        ; the search that proves a chamber can be won
queueTail   ds 1
openCells   ds 1        ; in one half
sparkCell   ds 1        ; where something was just struck or taken
sparkFrames ds 1
landingCell ds 1        ; Styx: where the current will leave the hero
wind        ds 1        ; Balloon: the way it blows
steering    ds 1        ; Balloon: the stick's half of this turn
regionsLit  ds 1        ; Balloon: a bit for each region that was dealt a beacon
    ASSERT . <= $100 - STACK_SIZE

; ---- The Superchip -------------------------------------------------------------

    SEG.U superchip
    ORG SUPERCHIP_READ

; What the shaft's kernel draws. The first twelve of each are for player 0, the
; next twelve for player 1, in the order of mazeRows.
bandShape   ds 2 * BANDS    ; low byte of the graphics' address
bandColours ds 2 * BANDS    ; low byte of the colours' address
bandPlace   ds 2 * BANDS    ; fine motion and coarse position; 0 stays put
bandPage    ds 2 * BANDS    ; high byte of the graphics' address
bandPF1     ds BANDS
bandPF2     ds BANDS
    ASSERT . <= SUPERCHIP_READ + 128

    ORG SUPERCHIP_READ
tiles       ds CELLS    ; what the chamber's kernel draws
wallsPF1    ds CHAMBER_SIZE
wallsPF2    ds CHAMBER_SIZE
distance    ds CELLS    ; turns from the start, plus one; 0 if not reached
queue       ds CELLS
    ASSERT . <= SUPERCHIP_READ + 128
