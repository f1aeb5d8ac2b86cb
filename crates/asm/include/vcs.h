; The Atari 2600's registers, by the names in the Stella Programmer's Guide.
; Woodgrain uses this file when a program includes a vcs.h that it does not carry.
;
; A cartridge that switches banks on writes below $40 sets TIA_BASE_ADDRESS to $40 first.
; TIA_BASE_READ_ADDRESS and TIA_BASE_WRITE_ADDRESS move the two halves apart.

VERSION_VCS = 107               ; the edition of DASM's header that this one can replace

        ifnconst TIA_BASE_ADDRESS
TIA_BASE_ADDRESS = 0
        endif
        ifnconst TIA_BASE_WRITE_ADDRESS
TIA_BASE_WRITE_ADDRESS = TIA_BASE_ADDRESS
        endif
        ifnconst TIA_BASE_READ_ADDRESS
TIA_BASE_READ_ADDRESS = TIA_BASE_ADDRESS
        endif

        seg.u TIA_REGISTERS_WRITE
        org TIA_BASE_WRITE_ADDRESS
VSYNC   ds 1    ; vertical sync
VBLANK  ds 1    ; vertical blank, input latches and paddle dump
WSYNC   ds 1    ; halt until the next line (strobe)
RSYNC   ds 1    ; restart the line (strobe)
NUSIZ0  ds 1    ; copies and size of player 0 and missile 0
NUSIZ1  ds 1    ; the same for player 1 and missile 1
COLUP0  ds 1    ; colour of player 0 and missile 0
COLUP1  ds 1    ; colour of player 1 and missile 1
COLUPF  ds 1    ; colour of the playfield and ball
COLUBK  ds 1    ; colour of the background
CTRLPF  ds 1    ; playfield reflection, score mode, priority, ball size
REFP0   ds 1    ; mirror player 0
REFP1   ds 1    ; mirror player 1
PF0     ds 1    ; playfield, columns 0 to 3
PF1     ds 1    ; playfield, columns 4 to 11
PF2     ds 1    ; playfield, columns 12 to 19
RESP0   ds 1    ; put player 0 at the beam (strobe)
RESP1   ds 1    ; player 1
RESM0   ds 1    ; missile 0
RESM1   ds 1    ; missile 1
RESBL   ds 1    ; ball
AUDC0   ds 1    ; waveform of channel 0
AUDC1   ds 1    ; waveform of channel 1
AUDF0   ds 1    ; divider of channel 0
AUDF1   ds 1    ; divider of channel 1
AUDV0   ds 1    ; volume of channel 0
AUDV1   ds 1    ; volume of channel 1
GRP0    ds 1    ; pattern of player 0
GRP1    ds 1    ; pattern of player 1
ENAM0   ds 1    ; show missile 0
ENAM1   ds 1    ; show missile 1
ENABL   ds 1    ; show the ball
HMP0    ds 1    ; motion of player 0
HMP1    ds 1    ; motion of player 1
HMM0    ds 1    ; motion of missile 0
HMM1    ds 1    ; motion of missile 1
HMBL    ds 1    ; motion of the ball
VDELP0  ds 1    ; delay player 0 until GRP1 is written
VDELP1  ds 1    ; delay player 1 until GRP0 is written
VDELBL  ds 1    ; delay the ball until GRP1 is written
RESMP0  ds 1    ; lock missile 0 to its player
RESMP1  ds 1    ; lock missile 1 to its player
HMOVE   ds 1    ; apply the motions (strobe)
HMCLR   ds 1    ; zero the motions (strobe)
CXCLR   ds 1    ; clear the collisions (strobe)

        seg.u TIA_REGISTERS_READ
        org TIA_BASE_READ_ADDRESS
CXM0P   ds 1    ; missile 0 with player 1 (bit 7) and player 0 (bit 6)
CXM1P   ds 1    ; missile 1 with player 0 and player 1
CXP0FB  ds 1    ; player 0 with the playfield and the ball
CXP1FB  ds 1    ; player 1 with the playfield and the ball
CXM0FB  ds 1    ; missile 0 with the playfield and the ball
CXM1FB  ds 1    ; missile 1 with the playfield and the ball
CXBLPF  ds 1    ; the ball with the playfield
CXPPMM  ds 1    ; the players with each other, and the missiles
INPT0   ds 1    ; paddle 0
INPT1   ds 1    ; paddle 1
INPT2   ds 1    ; paddle 2
INPT3   ds 1    ; paddle 3
INPT4   ds 1    ; left fire button
INPT5   ds 1    ; right fire button

        seg.u RIOT
        org $280
SWCHA   ds 1    ; port A: the joysticks
SWACNT  ds 1    ; its directions
SWCHB   ds 1    ; port B: the console's switches
SWBCNT  ds 1    ; its directions
INTIM   ds 1    ; the timer
TIMINT  ds 1    ; whether it has run out (bit 7)

        org $294
TIM1T   ds 1    ; start the timer, a tick each cycle
TIM8T   ds 1    ; each 8 cycles
TIM64T  ds 1    ; each 64
T1024T  ds 1    ; each 1,024

        org $29C
TIM1I   ds 1    ; the same four, with the interrupt enabled
TIM8I   ds 1    ; each 8 cycles
TIM64I  ds 1    ; each 64
T1024I  ds 1    ; each 1,024

        seg
