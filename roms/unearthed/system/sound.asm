; The sound player. A sound is a list of notes for one of the TIA's two voices,
; or a list for each. A note holds its volume, then fades over its last frames.

; NOTE frames, waveform, pitch, volume. Pitch is a divisor: 0 is the highest.
    MAC NOTE
    .byte {1}, [{2}] << 4 | [{4}], {3}
    ENDM
NOTE_SIZE = 3

; What can stand in place of a note.
SILENCE = 0
DA_CAPO = $FF           ; start the title tune again

UpdateSound SUBROUTINE
.note = scratch
    ldy soundWanted
    beq .play
    lda #0
    sta soundWanted
    tax
    jsr .start
    inx
    jsr .start

.play
    ldx #1
.voice
    lda noteFrames,x
    beq .sound
    lda noteLow,x
    sta .note
    lda noteHigh,x
    sta .note+1
    ldy #0
    dec noteFrames,x
    bne .holding

    clc                 ; on to the next note
    lda .note
    adc #NOTE_SIZE
    sta .note
    sta noteLow,x
    bcc .samePage
    inc .note+1
    inc noteHigh,x
.samePage
    lda (.note),y
    cmp #DA_CAPO
    bne .timed
    PLAY SOUND_TITLE
    lda #SILENCE
.timed
    sta noteFrames,x
    cmp #SILENCE
    beq .sound
    ldy #2
    lda (.note),y
    sta AUDF0,x
    dey
    lda (.note),y
    lsr
    lsr
    lsr
    lsr
    sta AUDC0,x

.holding
    ldy #1
    lda (.note),y
    and #$0F
    cmp noteFrames,x
    bcc .sound
    lda noteFrames,x
.sound
    sta AUDV0,x
    dex
    bpl .voice
    rts

; Gives voice X its part in sound Y, if it has one, and steps Y to the next part.
; The voice is left on the last frame of a note before the first.
.start
    lda SoundParts - 1,y
    iny
    sta .note
    lda SoundParts - 1,y
    beq .noPart
    sta noteHigh,x
    lda .note
    sta noteLow,x
    lda #1
    sta noteFrames,x
.noPart
    iny
    rts
