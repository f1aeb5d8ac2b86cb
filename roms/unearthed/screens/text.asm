; The 48-pixel kernel, which sets a line of text or six digits in mid-screen.
;
; Each player is drawn three times, interleaved with the other, and its graphics are
; changed between copies. There is no time to load anything once the first copy has
; begun, so three bytes wait in the TIA's own delay latches and three in A, X and Y.

glyphs    = scratch         ; six addresses
textLine  = scratch + 12
textLines = scratch + 13
textHeld  = scratch + 14

TEXT_X = 56

; Takes three lines.
PrepareText SUBROUTINE
    lda #THREE_CLOSE
    sta WSYNC
    sta NUSIZ0              ;  3
    sta NUSIZ1              ;  6
    sta VDELP0              ;  9  only bit 0 counts
    sta VDELP1              ; 12
    lda #$10                ; 14
    sta HMP0                ; 17
    lda #$20                ; 19
    sta HMP1                ; 22
    SLEEP 15                ; 37
    sta RESP0               ; 40  pixel 57
    sta RESP1               ; 43  pixel 66
    sta WSYNC
    sta HMOVE               ; and so TEXT_X, and 8 more
    rts

; Points `glyphs` at the words at address A (low) and Y (high), and draws them in
; colour X.
DrawWords SUBROUTINE
    stx COLUP0
    stx COLUP1
    clc
GLYPH SET 0
    REPEAT 6
    sta glyphs + GLYPH
    sty glyphs + GLYPH + 1
    adc #WORD_LINES
GLYPH SET GLYPH + 2
    REPEND
    lda #WORD_LINES
    bne DrawText            ; always

; Draws the glyphs whose low bytes are in `glyphs`, in colour X.
DrawGlyphs SUBROUTINE
    jsr AimGlyphs

; Draws A lines of whatever `glyphs` points at.
DrawText SUBROUTINE
    sta textLines
    ldy #0
    sty textLine
    lda (glyphs),y
    sta GRP0
    lda (glyphs+2),y
    sta WSYNC
    nop                     ;  2
    jmp .second             ;  5

    ROOM_FOR 48
    ONE_PAGE
.line
    lda (glyphs),y          ; 72
    sta.w GRP0              ; 76  a cycle slower than need be, to make 76
    lda (glyphs+2),y        ;  5
.second
    sta GRP1                ;  8
    lda (glyphs+4),y        ; 13
    sta GRP0                ; 16
    lda (glyphs+6),y        ; 21
    sta textHeld            ; 24
    lda (glyphs+8),y        ; 29
    tax                     ; 31
    lda (glyphs+10),y       ; 36
    tay                     ; 38
    lda textHeld            ; 41
    sta GRP1                ; 44  shows the third glyph
    stx GRP0                ; 47  the fourth
    sty GRP1                ; 50  the fifth
    sta GRP0                ; 53  the sixth
    ldy textLine            ; 56
    iny                     ; 58
    sty textLine            ; 61
    cpy textLines           ; 64
    bne .line               ; 67
    END_ONE_PAGE
    lda #0
    sta GRP0
    sta GRP1
    sta GRP0
    rts

; Completes the six addresses and sets colour X. Leaves the height in A.
AimGlyphs SUBROUTINE
    stx COLUP0
    stx COLUP1
    lda #>Glyphs
GLYPH SET 0
    REPEAT 6
    sta glyphs + GLYPH + 1
GLYPH SET GLYPH + 2
    REPEND
    lda #GLYPH_LINES
    rts

; Sets glyph {1} to the high or the low digit of A.
    MAC HIGH_DIGIT
    and #$F0
    lsr
    sta glyphs + 2 * {1}
    ENDM

    MAC LOW_DIGIT
    and #$0F
    asl
    asl
    asl
    sta glyphs + 2 * {1}
    ENDM

; Sets glyphs {2} and the next to the two digits of the byte at {1}.
    MAC TWO_DIGITS
    lda {1}
    HIGH_DIGIT {2}
    lda {1}
    LOW_DIGIT [{2} + 1]
    ENDM

; And three glyphs to a score.
    MAC THREE_DIGITS
    lda {1}+1
    LOW_DIGIT {2}
    TWO_DIGITS {1},[{2} + 1]
    ENDM

    MAC SET_GLYPH
    lda #{2}
    sta glyphs + 2 * {1}
    ENDM
