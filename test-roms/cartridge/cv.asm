; CV: 1K of RAM, read below and written above. Only its use tells it from a plain 2K.

        include "board.inc"

        ORG $F800
Reset   START
        inx
.fill   txa
        sta $F700,x
        inx
        bne .fill
        NOTE $F300
        NOTE $F37F
        NOTE $F3FF
        FRAMES
        ORG $FFFC
        .word Reset, Reset
