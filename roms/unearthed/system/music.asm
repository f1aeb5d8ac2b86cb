; The tune and the sound effects.

; Waveforms (AUDC)
BUZZ  = 1
RATTLE = 3
FLUTE = 4
GROWL = 7
HISS  = 8
REED  = 12

; The TIA divides one clock by 1 to 32, so most pitches are out of tune. These
; agree with one another, and happen to make the hijaz scale on A.
G3 = 26
A3 = 23
Bb3 = 22
Cs4 = 18
D4 = 17
E4 = 15
F4 = 14
A4 = 11
BASS_A = 18             ; with BUZZ
BASS_Bb = 17
BASS_D = 28

; SOUND name, notes for voice 0, notes for voice 1. With 0 a voice carries on.
; The later in this list, the more a sound matters.
    MAC SOUND
SOUND_{1} = . - SoundParts + 1
    PART {2}
    PART {3}
    ENDM

    MAC PART
    .word [{1} - NOTE_SIZE] * [{1} != 0]
    ENDM

SoundParts
    SOUND STEP,     StepNotes,     0
    SOUND RUMBLE,   0,             RumbleNotes
    SOUND BUMP,     BumpNotes,     0
    SOUND SWISH,    SwishNotes,    0
    SOUND POINT,    CoinNotes,     0
    SOUND BUILD,    BuildNotes,    0
    SOUND BREAK,    BreakNotes,    0
    SOUND PICK_UP,  PickUpNotes,   0
    SOUND SWAP,     0,             SwapNotes
    SOUND GROAN,    0,             GroanNotes
    SOUND SHRIEK,   0,             ShriekNotes
    SOUND CACKLE,   0,             CackleNotes
    SOUND HOWL,     0,             HowlNotes
    SOUND DEEPER,   DeeperNotes,   0
    SOUND DEATH,    DeathNotes,    BreakNotes
    SOUND LOST,     LostNotes,     LostBass
    SOUND WON,      WonNotes,      WonBass
    SOUND START,    StartNotes,    RumbleNotes
    SOUND TITLE,    TitleMelody,   TitleBass

SOUND_SPACING = 4       ; from one sound's number to the next
CRIES = 4               ; a skeleton's, from SOUND_GROAN on

BEAT = 12               ; frames in an eighth note

; PIPE pitch, beats
    MAC PIPE
    NOTE {2} * BEAT, REED, {1}, 7
    ENDM

; A bar of the maqsum rhythm on the note {1}: dum tek - tek dum - tek -
    MAC DRUM_BAR
    NOTE BEAT, BUZZ, {1}, 6
    NOTE 4, HISS, 2, 4
    NOTE 2 * BEAT - 4, HISS, 0, 0
    NOTE 4, HISS, 2, 4
    NOTE BEAT - 4, HISS, 0, 0
    NOTE 2 * BEAT, BUZZ, {1}, 5
    NOTE 4, HISS, 2, 4
    NOTE 2 * BEAT - 4, HISS, 0, 0
    ENDM

TitleMelody
    PIPE A3, 2
    PIPE Cs4, 1
    PIPE D4, 1
    PIPE E4, 3
    PIPE F4, 1

    PIPE E4, 1
    PIPE D4, 1
    PIPE Cs4, 1
    PIPE D4, 1
    PIPE E4, 4

    PIPE D4, 2
    PIPE F4, 1
    PIPE E4, 1
    PIPE D4, 2
    PIPE Cs4, 1
    PIPE Bb3, 1

    PIPE Cs4, 1
    PIPE Bb3, 1
    PIPE G3, 1
    PIPE Bb3, 1
    PIPE A3, 4

    PIPE E4, 1
    PIPE A4, 2
    PIPE A4, 1
    PIPE F4, 2
    PIPE E4, 2

    PIPE D4, 1
    PIPE F4, 2
    PIPE F4, 1
    PIPE E4, 2
    PIPE D4, 2

    PIPE Cs4, 1
    PIPE D4, 1
    PIPE E4, 1
    PIPE F4, 1
    PIPE E4, 1
    PIPE D4, 1
    PIPE Cs4, 1
    PIPE Bb3, 1

    PIPE A3, 6
    NOTE 2 * BEAT, REED, 0, 0
    .byte DA_CAPO

TitleBass
    DRUM_BAR BASS_A
    DRUM_BAR BASS_A
    DRUM_BAR BASS_D
    DRUM_BAR BASS_A
    DRUM_BAR BASS_A
    DRUM_BAR BASS_D
    DRUM_BAR BASS_Bb
    DRUM_BAR BASS_A
    .byte SILENCE

StartNotes
    NOTE 7, REED, A3, 7
    NOTE 7, REED, Cs4, 7
    NOTE 7, REED, E4, 7
    NOTE 14, REED, A4, 8
    .byte SILENCE

DeeperNotes
    NOTE 7, REED, E4, 7
    NOTE 7, REED, A4, 7
    NOTE 7, FLUTE, 26, 7
    NOTE 7, FLUTE, 23, 7
    NOTE 20, FLUTE, 17, 8
    .byte SILENCE

WonNotes
    PIPE A3, 1
    PIPE Cs4, 1
    PIPE E4, 1
    PIPE A4, 2
    PIPE E4, 1
    PIPE A4, 4
    .byte SILENCE

WonBass
    NOTE 3 * BEAT, BUZZ, BASS_A, 4
    NOTE 3 * BEAT, BUZZ, BASS_D, 4
    NOTE 4 * BEAT, BUZZ, BASS_A, 4
    .byte SILENCE

LostNotes
    PIPE E4, 2
    PIPE D4, 2
    PIPE Cs4, 2
    PIPE Bb3, 3
    PIPE A3, 5
    .byte SILENCE

LostBass
    NOTE 6 * BEAT, BUZZ, BASS_D, 3
    NOTE 3 * BEAT, BUZZ, BASS_Bb, 3
    NOTE 5 * BEAT, BUZZ, BASS_A, 3
    .byte SILENCE

DeathNotes
PITCH SET 7
    REPEAT 8
    NOTE 7, REED, PITCH, 8
PITCH SET PITCH + 3
    REPEND
    NOTE 24, GROWL, 24, 8
    .byte SILENCE

StepNotes
    NOTE 3, HISS, 12, 3
    .byte SILENCE

RumbleNotes
    NOTE 14, HISS, 31, 2
    .byte SILENCE

BumpNotes
    NOTE 8, BUZZ, 30, 7
    .byte SILENCE

SwishNotes
    NOTE 4, HISS, 5, 2
    NOTE 7, HISS, 2, 4
    .byte SILENCE

CoinNotes
    NOTE 6, FLUTE, 15, 6
    NOTE 12, FLUTE, 11, 7
    .byte SILENCE

BuildNotes
    NOTE 6, GROWL, 20, 8
    NOTE 10, GROWL, 12, 8
    .byte SILENCE

BreakNotes
    NOTE 5, FLUTE, 5, 8
    NOTE 10, HISS, 9, 10
    NOTE 14, HISS, 22, 9
    .byte SILENCE

PickUpNotes
    NOTE 6, FLUTE, 29, 7
    NOTE 6, FLUTE, 23, 7
    NOTE 6, FLUTE, 19, 7
    NOTE 12, FLUTE, 14, 7
    .byte SILENCE

SwapNotes
    NOTE 6, FLUTE, 9, 7
    NOTE 6, FLUTE, 27, 7
    NOTE 6, FLUTE, 11, 6
    NOTE 10, FLUTE, 31, 6
    .byte SILENCE

GroanNotes
    NOTE 12, GROWL, 9, 7
    NOTE 10, GROWL, 11, 8
    NOTE 20, GROWL, 14, 7
    .byte SILENCE

ShriekNotes
    NOTE 7, BUZZ, 4, 7
    NOTE 10, BUZZ, 2, 8
    NOTE 16, BUZZ, 3, 7
    .byte SILENCE

CackleNotes
    REPEAT 3
    NOTE 7, RATTLE, 0, 9
    NOTE 6, GROWL, 4, 7
    REPEND
    .byte SILENCE

HowlNotes
    NOTE 8, REED, 20, 6
    NOTE 8, REED, 16, 7
    NOTE 14, REED, 13, 8
    NOTE 18, REED, 16, 6
    .byte SILENCE
