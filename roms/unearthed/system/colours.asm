; Hues, to which a brightness of 0 to 14 is added. PAL numbers them differently,
; and nothing else changes in the PAL60 build.

BLACK = $00
GREY  = $00

    IFCONST PAL60
YELLOW    = $20
GOLD      = $20
ORANGE    = $40
RED       = $60
MAGENTA   = $80
PURPLE    = $A0
VIOLET    = $C0
BLUE      = $D0
AZURE     = $B0
CYAN      = $90
TEAL      = $70
GREEN     = $50
MOSS      = $30
BROWN     = $40
    ELSE
YELLOW    = $10
GOLD      = $20
ORANGE    = $30
RED       = $40
MAGENTA   = $50
PURPLE    = $60
VIOLET    = $70
BLUE      = $80
AZURE     = $90
CYAN      = $A0
TEAL      = $B0
GREEN     = $C0
MOSS      = $D0
BROWN     = $F0
    ENDIF

; The rock at each depth: on NTSC, every second hue. {1} is a macro to call with each.
    MAC EACH_ROCK_HUE
    {1} YELLOW
    {1} ORANGE
    {1} MAGENTA
    {1} VIOLET
    {1} AZURE
    {1} TEAL
    {1} MOSS
    {1} BROWN
    ENDM
ROCK_HUES = 8
