; UNEARTHED: six games in one maze, for the Atari 2600.
;
;   woodgrain asm main.asm -f3 -ounearthed.bin             or the same with dasm
;   woodgrain asm main.asm -f3 -ounearthed.bin -DPAL60     PAL colours, 60 Hz
;
; A good order to read in: system/frame.asm makes the television signal,
; system/maze.asm makes the maze, shaft/kernel.asm draws it, and shaft/classic.asm
; plays the first game in it. chamber/ holds the turn-based games, beginning with
; chamber.asm. system/memory.asm says what every byte of RAM holds.

    PROCESSOR 6502

    INCLUDE "system/hardware.asm"
    INCLUDE "system/colours.asm"
    INCLUDE "system/macros.asm"
    INCLUDE "system/memory.asm"
    INCLUDE "system/banks.asm"
    INCLUDE "art/figures.asm"

SYSTEM_BANK  = 0
SHAFT_BANK   = 1
CHAMBER_BANK = 5

; Every call from one bank to another: the routine, and the bank it is called from.
    MAC ALL_GATES
    GATE DrawPoster,SYSTEM_BANK
    GATE PrepareStatus,SYSTEM_BANK
    GATE DrawStatus,SYSTEM_BANK
    GATE StartShaft,SYSTEM_BANK
    GATE UpdateShaft,SYSTEM_BANK
    GATE SettleClassic,SYSTEM_BANK
    GATE StageShaft,SYSTEM_BANK
    GATE DrawShaft,SYSTEM_BANK
    GATE MakeRow,SHAFT_BANK
    GATE StartChamber,SYSTEM_BANK
    GATE DealChamber,SYSTEM_BANK
    GATE UpdateChamber,SYSTEM_BANK
    GATE StageChamber,SYSTEM_BANK
    GATE DrawChamber,SYSTEM_BANK
    GATE MakeChamberRow,CHAMBER_BANK
    ENDM

    BANK SYSTEM_BANK
    INCLUDE "system/frame.asm"
    INCLUDE "system/scenes.asm"
    INCLUDE "system/maze.asm"
MakeChamberRow = MakeRow        ; the same routine, through a gate that leads back elsewhere
    INCLUDE "system/sound.asm"
    INCLUDE "system/music.asm"
    END_BANK

    BANK SHAFT_BANK
    INCLUDE "shaft/actors.asm"
    INCLUDE "shaft/shaft.asm"
    INCLUDE "shaft/classic.asm"
    INCLUDE "shaft/zombies.asm"
    INCLUDE "shaft/endless.asm"
    INCLUDE "shaft/hero.asm"
    INCLUDE "shaft/skeletons.asm"
    INCLUDE "shaft/noise.asm"
    END_BANK

    BANK 2
    INCLUDE "shaft/kernel.asm"
    INCLUDE "shaft/sprites.asm"
    END_BANK

    BANK 3
    INCLUDE "shaft/stage.asm"
    END_BANK

    BANK 4
    INCLUDE "art/letters.asm"
    INCLUDE "art/scenery.asm"
    INCLUDE "screens/text.asm"
    INCLUDE "screens/status.asm"
    INCLUDE "screens/desert.asm"
    INCLUDE "screens/poster.asm"
    END_BANK

    BANK CHAMBER_BANK
    INCLUDE "chamber/chamber.asm"
    INCLUDE "chamber/dealer.asm"
    INCLUDE "chamber/styx.asm"
    INCLUDE "chamber/mirror.asm"
    INCLUDE "chamber/balloon.asm"
    END_BANK

    BANK 6
    INCLUDE "art/tiles.asm"
    INCLUDE "chamber/kernel.asm"
    INCLUDE "chamber/stage.asm"
    END_BANK

    BANK 7              ; room for a seventh game
    END_BANK
