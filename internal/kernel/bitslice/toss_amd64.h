// This is the body of both toss kernels, which differ in NEXT and ADD_THREE.

	LOAD_LANES(AX)

group:
	// Y0 to Y5 are the digits, and BX counts the coins left.
	MOVQ  DX, BX
	VPXOR Y0, Y0, Y0
	VPXOR Y1, Y1, Y1
	VPXOR Y2, Y2, Y2
	VPXOR Y3, Y3, Y3
	VPXOR Y4, Y4, Y4
	VPXOR Y5, Y5, Y5

coins:
	DRAW(Y6, Y10)
	SUBQ $4, BX
	JL   oneCoin
	DRAW(Y7, Y10)
	ADD_THREE(Y6, Y7, Y0)
	DRAW(Y8, Y10)
	DRAW(Y9, Y10)
	ADD_THREE(Y8, Y9, Y0)
	ADD_THREE(Y6, Y8, Y1)

carryFours:
	ADD_TWO(Y6, Y2, Y7)
	CMPQ  DX, $16
	JGE   sixteens
	VPXOR Y7, Y3, Y3

carried:
	TESTQ BX, BX
	JNZ   coins

	VMOVDQU Y0, (0*PLANE)(DI)
	VMOVDQU Y1, (1*PLANE)(DI)
	VMOVDQU Y2, (2*PLANE)(DI)
	VMOVDQU Y3, (3*PLANE)(DI)
	VMOVDQU Y4, (4*PLANE)(DI)
	VMOVDQU Y5, (5*PLANE)(DI)
	ADDQ    $32, DI
	DECQ    CX
	JNZ     group
	STORE_LANES(AX)
	VZEROUPPER
	RET

sixteens:
	ADD_TWO(Y7, Y3, Y6)
	ADD_TWO(Y6, Y4, Y7)
	VPXOR Y7, Y5, Y5
	JMP   carried

oneCoin:
	ADD_TWO(Y6, Y0, Y7)
	ADD_TWO(Y7, Y1, Y6)
	ADDQ $3, BX
	JMP  carryFours
