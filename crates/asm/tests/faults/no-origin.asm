        processor 6502
        nop                 ;! no ORG has given this line an address
        nop
