; The console's registers, by the names in the Stella Programmer's Guide.
; Only those that Unearthed uses are here.

; TIA, written
VSYNC   = $00           ; bit 1: vertical sync
VBLANK  = $01           ; bit 1: beam off
WSYNC   = $02           ; halt the CPU until the next scanline starts
NUSIZ0  = $04           ; copies and size of each player
NUSIZ1  = $05
COLUP0  = $06           ; colours: players, playfield and ball, background
COLUP1  = $07
COLUPF  = $08
COLUBK  = $09
CTRLPF  = $0A
PF0     = $0D           ; the playfield, left to right: bits 4-7,
PF1     = $0E           ;   bits 7-0,
PF2     = $0F           ;   bits 0-7
RESP0   = $10           ; put the object where the beam is now
RESP1   = $11
RESBL   = $14
AUDC0   = $15           ; waveform, pitch and volume; voice 1 is at +1
AUDF0   = $17
AUDV0   = $19
GRP0    = $1B           ; the players' eight pixels
GRP1    = $1C
ENABL   = $1F           ; bit 1: ball on
HMP0    = $20           ; high nibble: pixels to move left at the next HMOVE
HMP1    = $21
HMBL    = $24
VDELP0  = $25           ; hold a write to GRP0 back until GRP1 is written
VDELP1  = $26           ; and the other way about
HMOVE   = $2A
HMCLR   = $2B

; TIA, read
INPT4   = $0C           ; bit 7: left fire button, 0 when down
INPT5   = $0D

; RIOT
SWCHA   = $280          ; both joysticks, 0 when pushed
SWCHB   = $282          ; the console's switches
INTIM   = $284          ; the timer's count
TIM64T  = $296          ; start the timer, 64 cycles a count

; CTRLPF
REFLECTED     = %00000001
SCORE_COLOURS = %00000010   ; each half of the playfield takes a player's colour
WALLS_IN_FRONT = %00000100
BALL_2_WIDE   = %00010000

; NUSIZ0 and NUSIZ1
THREE_CLOSE   = %011        ; three copies, 16 pixels apart
THREE_MEDIUM  = %110        ; three copies, 32 pixels apart

; SWCHB
LEFT_DIFFICULTY_A  = %01000000
RIGHT_DIFFICULTY_A = %10000000

; The cartridge: an F4 board with a Superchip. The slot has no write line, so
; the Superchip's 128 bytes are written at one address and read at another.
SELECT_BANK     = $1FF4     ; touching SELECT_BANK + n brings in bank n
SUPERCHIP_WRITE = $1000
SUPERCHIP_READ  = $1080
WRITE = SUPERCHIP_WRITE - SUPERCHIP_READ    ; "sta name+WRITE" stores what "lda name" loads
