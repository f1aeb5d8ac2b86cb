; The figures, laid out for the shaft's kernel.
;
; The kernel reads sixteen bytes for a band, wherever in the band a figure may
; stand, so each has enough zeros around it to be blank above and below. Eight
; fit in a page, and no read crosses one.

HEADROOM     = 16 - FIGURE_LINES    ; blank lines of a row above a figure
MAX_DROP     = 14                   ; how far below a band's top a figure can start
SPRITE_PITCH = MAX_DROP + HEADROOM + FIGURE_LINES
    ASSERT 8 * SPRITE_PITCH + MAX_DROP <= 256

SPRITES SET 0

    MAC NEXT_SPRITE
    IF SPRITES & 7
    ELSE
    ALIGN 256, 0
    ENDIF
    ds MAX_DROP + HEADROOM, 0
SPRITES SET SPRITES + 1
    ENDM

    MAC FOUR_SPRITES
PICTURE SET 0
    REPEAT 4
    NEXT_SPRITE
    {1} PICTURE
PICTURE SET PICTURE + 1
    REPEND
    ENDM

; Each of four heads on each pair of legs.
    MAC HERO_SPRITES
HEAD SET 0
    REPEAT 4
    NEXT_SPRITE
    {1} HEAD
    STANDING_LEGS_ART
LEGS SET 0
    REPEAT LEG_POSES - 1
    NEXT_SPRITE
    {1} HEAD
    WALKING_LEGS_ART LEGS
LEGS SET LEGS + 1
    REPEND
HEAD SET HEAD + 1
    REPEND
    ENDM

    ALIGN 256
Sprites
SPRITE_HERO = SPRITES           ; + head * LEG_POSES + legs
    HERO_SPRITES HEAD_ART
    HERO_SPRITES SWINGING_HEAD_ART
SPRITE_ZOMBIE = SPRITES
SPRITE_SKELETON = SPRITES + 2
    FOUR_SPRITES UNDEAD_ART
SPRITE_SLEEPER = SPRITES
    FOUR_SPRITES SLEEPER_ART
SPRITE_COIN = SPRITES
    FOUR_SPRITES COIN_ART
SPRITE_PICK = SPRITES
SPRITE_PICK_UP = SPRITES + 1
SPRITE_STRUCK = SPRITES + 2
SPRITE_HAT = SPRITES + 3
    FOUR_SPRITES PROP_ART
    ASSERT SPRITES == SPRITE_COUNT
    ALIGN 256, 0

BlankPage                       ; for a band with nobody in it
    ds 256, 0

; Colours need no zeros between them: a blank line may have any colour. Each name
; is the low byte of an address, less the headroom.
ColourPage
    ONE_PAGE
    ds MAX_DROP + HEADROOM

    MAC PALETTE
COLOURS_{1} = <[. + 1 - HEADROOM]
    ENDM

    PALETTE HERO
    HERO_COLOURS PURPLE
    PALETTE HERO_2
    HERO_COLOURS YELLOW+4
    PALETTE BLUE_ZOMBIE
    FIGURE_COLOURS AZURE+12, AZURE+10, AZURE+10, AZURE+8, BLUE+8, BLUE+6, AZURE+8
    PALETTE ORANGE_ZOMBIE
    FIGURE_COLOURS GOLD+14, ORANGE+12, ORANGE+10, ORANGE+10, ORANGE+8, ORANGE+8, RED+8
    PALETTE SKELETON
    SKELETON_COLOURS GREY+14
    PALETTE SLEEPER
    FIGURE_COLOURS GREY+10, GREY+10, GREY+10, GREY+10, GREY+8, GREY+8, GREY+6
    PALETTE AMBUSHER
    FIGURE_COLOURS GREEN+10, GREEN+10, GREEN+10, GREEN+10, GREEN+8, GREEN+8, GREEN+6
    PALETTE COIN
    FIGURE_COLOURS YELLOW+14, YELLOW+14, YELLOW+14, GOLD+12, GOLD+10, GOLD+8, GOLD+8
    PALETTE PICK
    FIGURE_COLOURS GREY+14, CYAN+12, CYAN+10, ORANGE+8, ORANGE+8, ORANGE+6, ORANGE+6

; The pick-up is made of the rock it is found in. It fills lines 1 to 8.
    MAC PICK_UP_COLOURS
    ds 8, {1} + 8
    ENDM
COLOURS_PICK_UP = <[. - HEADROOM - 1]
    EACH_ROCK_HUE PICK_UP_COLOURS
    ds MAX_DROP
    END_ONE_PAGE
