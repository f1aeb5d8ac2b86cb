; Extra buttons: a Genesis pad in the left jack, and a Booster Grip in the right.

        include "lines.inc"

button_c = $80                  ; frames for which each input has been low
trigger = $81
booster = $82
fire    = $83

Test    PUT VBLANK, $80         ; nothing else discharges an input once the grip's button has let go
        PUT VBLANK, 0
        LINES 129
        COUNT_IF_LOW INPT1, button_c
        COUNT_IF_LOW INPT2, trigger
        COUNT_IF_LOW INPT3, booster
        COUNT_IF_LOW INPT4, fire
        LINES 130
        jsr EndFrame
        jmp Test

        VECTORS Reset
