        processor 6502
        org $F000
        ldaa #1             ;! unknown mnemonic 'ldaa' | did you mean 'lda'?
lda #1                      ;! unknown mnemonic | indent this line
        sta #1              ;! sta has no immediate mode
        lda                 ;! lda needs an operand
        lda #256            ;! 256 ($100) does not fit in a byte
        lda (1),x           ;! (address,x) and (address),y
        lda (1 + 2)         ;! lda has no indirect mode | group with [ and ]
        stx $1234,y         ;! does not fit in a byte
        sty.w 1,x           ;! the suffix forces a mode
        bne . + 130         ;! branch out of range (128 bytes)
