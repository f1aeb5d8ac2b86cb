        processor 6502
        org 0
        nop 0               ;= 04 00
        nop #1              ;= 80 01
        nop.w 0             ;= 0C 00 00
        nop 0,x             ;= 14 00
        lax ($80),y         ;= B3 80
        lxa #0              ;= AB 00
        sax $80             ;= 87 80
        sbx #4              ;= CB 04
        dcp $80             ;= C7 80
        isb $80             ;= E7 80
        asr #$FE            ;= 4B FE
        arr #1              ;= 6B 01
        anc #1              ;= 0B 01
        ane #1              ;= 8B 01
        slo $80             ;= 07 80
        sre $80             ;= 47 80
        rla $80             ;= 27 80
        rra $80             ;= 67 80
        las $1234,y         ;= BB 34 12
        sha $1234,y         ;= 9F 34 12
        shs $1234,y         ;= 9B 34 12
        shx $1234,y         ;= 9E 34 12
        shy $1234,x         ;= 9C 34 12
