; Digits, icons and words, for the 48-pixel kernel.

GLYPH_LINES = 8

    MAC DIGITS_0_TO_3
    ART {1},%00111100, %00011000, %00111100, %01111100
    ART {1},%01100110, %00111000, %01100110, %00000110
    ART {1},%01100110, %00011000, %00000110, %00000110
    ART {1},%01100110, %00011000, %00001100, %00111100
    ART {1},%01100110, %00011000, %00011000, %00000110
    ART {1},%01100110, %00011000, %00110000, %00000110
    ART {1},%01100110, %00011000, %01100000, %00000110
    ART {1},%00111100, %00111100, %01111110, %01111100
    ENDM

    MAC DIGITS_4_TO_7
    ART {1},%00001100, %01111110, %00111100, %01111110
    ART {1},%00011100, %01100000, %01100000, %00000110
    ART {1},%00101100, %01100000, %01100000, %00000110
    ART {1},%01001100, %01111100, %01111100, %00001100
    ART {1},%01001100, %00000110, %01100110, %00001100
    ART {1},%01111110, %00000110, %01100110, %00011000
    ART {1},%00001100, %01000110, %01100110, %00011000
    ART {1},%00001100, %00111100, %00111100, %00011000
    ENDM

    MAC DIGITS_8_TO_B
    ART {1},%00111100, %00111100, %00011000, %01111100
    ART {1},%01100110, %01100110, %00111100, %01100110
    ART {1},%01100110, %01100110, %01100110, %01100110
    ART {1},%00111100, %01100110, %01100110, %01111100
    ART {1},%01100110, %00111110, %01111110, %01100110
    ART {1},%01100110, %00000110, %01100110, %01100110
    ART {1},%01100110, %00000110, %01100110, %01100110
    ART {1},%00111100, %00111100, %01100110, %01111100
    ENDM

    MAC DIGITS_C_TO_F
    ART {1},%00111100, %01111000, %01111110, %01111110
    ART {1},%01100110, %01101100, %01100000, %01100000
    ART {1},%01100000, %01100110, %01100000, %01100000
    ART {1},%01100000, %01100110, %01111100, %01111100
    ART {1},%01100000, %01100110, %01100000, %01100000
    ART {1},%01100000, %01100110, %01100000, %01100000
    ART {1},%01100110, %01101100, %01100000, %01100000
    ART {1},%00111100, %01111000, %01111110, %01100000
    ENDM

    MAC ICONS
;           blank      pick       coin       hourglass
    ART {1},%00000000, %01111100, %00000000, %01111100
    ART {1},%00000000, %11111110, %00011000, %01000100
    ART {1},%00000000, %10010010, %00111100, %00101000
    ART {1},%00000000, %00010000, %00101100, %00010000
    ART {1},%00000000, %00010000, %00101100, %00010000
    ART {1},%00000000, %00010000, %00111100, %00111000
    ART {1},%00000000, %00010000, %00011000, %01111100
    ART {1},%00000000, %00010000, %00000000, %01111100
    ENDM

    MAC FOUR_GLYPHS
    {1} 0
    {1} 1
    {1} 2
    {1} 3
    ENDM

    ALIGN 256
Glyphs                  ; a glyph is known by the low byte of its address
    FOUR_GLYPHS DIGITS_0_TO_3
    FOUR_GLYPHS DIGITS_4_TO_7
    FOUR_GLYPHS DIGITS_8_TO_B
    FOUR_GLYPHS DIGITS_C_TO_F
GLYPH_BLANK = <.
GLYPH_PICK  = GLYPH_BLANK + GLYPH_LINES
GLYPH_COIN  = GLYPH_BLANK + 2 * GLYPH_LINES
GLYPH_TURN  = GLYPH_BLANK + 3 * GLYPH_LINES
    FOUR_GLYPHS ICONS

; A small letter is three pixels by five. Written in octal, each digit is a line.
_A = 025755
_B = 065656
_C = 034443
_D = 065556
_E = 074647
_F = 074644
_G = 034553
_H = 055755
_I = 072227
_L = 044447
_M = 057755
_N = 065555
_O = 025552
_P = 065644
_R = 065655
_S = 034216
_T = 072222
_U = 055557
_V = 055522
_W = 055775
_X = 055255
_Y = 055222
__ = 0

WORD_LINES = 10         ; each line of a letter is drawn twice

; One player's share of a line of words: letters {2} and {3}, moved INDENT pixels to
; the right, which brings in the edge of letter {1}.
    MAC LETTERS
SHIFT SET 12
    REPEAT 5
THREE SET [{1} >> SHIFT & 7] << 9 | [{2} >> SHIFT & 7] << 5 | [{3} >> SHIFT & 7] << 1
    ds 2, THREE >> INDENT & $FF
SHIFT SET SHIFT - 3
    REPEND
    ENDM

; WORDS name, indent, twelve letters. An indent of 2 centres an odd number of them.
    MAC WORDS
    ROOM_FOR 6 * WORD_LINES
{1}Words
INDENT SET {2}
    LETTERS __,{3},{4}
    LETTERS {4},{5},{6}
    LETTERS {6},{7},{8}
    LETTERS {8},{9},{10}
    LETTERS {10},{11},{12}
    LETTERS {12},{13},{14}
    ENDM

    WORDS Solo,      0, __,_O,_N,_E,__,_P,_L,_A,_Y,_E,_R,__
    WORDS Duel,      2, _T,_W,_O,__,_P,_L,_A,_Y,_E,_R,_S,__
    WORDS Endless,   2, _E,_N,_D,_L,_E,_S,_S,__,_R,_U,_N,__
    WORDS Styx,      0, __,__,__,__,_S,_T,_Y,_X,__,__,__,__
    WORDS Mirror,    0, __,__,__,_M,_I,_R,_R,_O,_R,__,__,__
    WORDS Balloon,   2, __,__,_B,_A,_L,_L,_O,_O,_N,__,__,__
    WORDS PressFire, 0, __,_P,_R,_E,_S,_S,__,_F,_I,_R,_E,__
    WORDS GameOver,  2, __,_G,_A,_M,_E,__,_O,_V,_E,_R,__,__
    WORDS WellDone,  2, __,_W,_E,_L,_L,__,_D,_O,_N,_E,__,__
    WORDS LeftWins,  2, __,_L,_E,_F,_T,__,_W,_I,_N,_S,__,__
    WORDS RightWins, 0, __,_R,_I,_G,_H,_T,__,_W,_I,_N,_S,__
    WORDS Tie,       0, __,__,__,_A,__,_D,_R,_A,_W,__,__,__
    WORDS Score,     2, __,__,__,_S,_C,_O,_R,_E,__,__,__,__
    WORDS Coins,     2, __,__,__,_C,_O,_I,_N,_S,__,__,__,__
    WORDS Best,      0, __,__,__,__,_B,_E,_S,_T,__,__,__,__
    WORDS Turns,     2, __,__,__,_T,_U,_R,_N,_S,__,__,__,__
    WORDS Seed,      0, __,__,__,__,_S,_E,_E,_D,__,__,__,__
