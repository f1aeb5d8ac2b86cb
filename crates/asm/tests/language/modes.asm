        processor 6502
        org $F000
        asl                 ;= 0A
        LDA #1              ;= A9 01
        lda $12             ;= A5 12
        lda $0012           ;= A5 12
        lda $12,X           ;= B5 12
        lda $12,y           ;= B9 12 00
        ldx $12,y           ;= B6 12
        lda $1234,x         ;= BD 34 12
        lda ($12,x)         ;= A1 12
        lda ($12),Y         ;= B1 12
        lda [$10 + 2],y     ;= B9 12 00
        jmp ($12)           ;= 6C 12 00
        jmp $12             ;= 4C 12 00
        lda.w $12           ;= AD 12 00
        lda.w $12,x         ;= BD 12 00
        lda.wx $12,x        ;= BD 12 00
        ldx.wy $12,y        ;= BE 12 00
        sta.a $12           ;= 8D 12 00
        lda.z Late          ;= A5 80
        lda.b Late,x        ;= B5 80
        bne .               ;= D0 FE
        bcc * + 129         ;= 90 7F
        bcs * - 126         ;= B0 80
Late = $80
