// sumRowsInGo in AVX2. A row is summed in pieces of 16 words, or of 4 if it is shorter than that.
// The last piece ends with the row, and so may overlap the one before.

#include "textflag.h"

// By a term's lowest bit: the mask that flips it. To negate is to flip and then subtract the mask.
DATA flips<>+0(SB)/8, $0
DATA flips<>+8(SB)/8, $-1
GLOBL flips<>(SB), RODATA|NOPTR, $16

// Y0 to Y3 are the sums, Y4 is scratch, Y5 the mask, and Y6 to Y8 the constants of CARRY.
#define ADD(OFFSET, SUM) \
	VPXOR  OFFSET(AX), Y5, Y4; \
	VPSUBQ Y5, Y4, Y4;         \
	VPADDQ Y4, SUM, SUM

#define CARRY(SUM) \
	VPSHUFB Y7, SUM, Y4;  \
	VPSRAVD Y8, Y4, Y4;   \
	VPAND   Y6, SUM, SUM; \
	VPADDQ  Y4, SUM, SUM

#define CLEAR_ONE  VPXOR Y0, Y0, Y0
#define CLEAR_FOUR CLEAR_ONE; VPXOR Y1, Y1, Y1; VPXOR Y2, Y2, Y2; VPXOR Y3, Y3, Y3
#define ADD_ONE    ADD(0, Y0)
#define ADD_FOUR   ADD_ONE; ADD(32, Y1); ADD(64, Y2); ADD(96, Y3)
#define STORE_ONE  VMOVDQU Y0, (DI)(R12*1)
#define STORE_FOUR STORE_ONE; VMOVDQU Y1, 32(DI)(R12*1); VMOVDQU Y2, 64(DI)(R12*1); VMOVDQU Y3, 96(DI)(R12*1)
#define CARRY_ONE  CARRY(Y0)
#define CARRY_FOUR CARRY_ONE; CARRY(Y1); CARRY(Y2); CARRY(Y3)
#define NOTHING

// TERM adds the next term to the sums, or jumps if there is none.
#define TERM(ADDS, DONE) \
	CMPQ         CX, R13;          \
	JGE          DONE;             \
	MOVL         (R10)(CX*4), AX;  \
	INCQ         CX;               \
	MOVL         AX, DX;           \
	ANDL         $1, DX;           \
	SHRL         $1, AX;           \
	IMULQ        R8, AX;           \
	VPBROADCASTQ (R11)(DX*8), Y5;  \
	ADDQ         SI, AX;           \
	ADDQ         R12, AX;          \
	ADDS

// DI is the row of dst, SI is src, R8 the bytes in a row, R9 the row's start, BX the rows left,
// R10 the terms, R12 the piece's offset, CX its next term and R13 the end of its terms. A limb has
// room for four terms, or for three beside a sum that has been carried.
#define ROWS(BYTES, CLEAR, ADDS, CARRIES, STORE, row, piece, more, done) \
row:                     \
	XORQ  R12, R12;      \
	MOVL  4(R9), R13;    \
piece:                   \
	LEAQ  -BYTES(R8), AX; \
	CMPQ  R12, AX;       \
	CMOVQGT AX, R12;     \
	MOVL  (R9), CX;      \
	CLEAR;               \
	TERM(ADDS, done);    \
more:                    \
	TERM(ADDS, done);    \
	TERM(ADDS, done);    \
	TERM(ADDS, done);    \
	CMPQ  CX, R13;       \
	JGE   done;          \
	CARRIES;             \
	JMP   more;          \
done:                    \
	CARRIES;             \
	STORE;               \
	ADDQ  $BYTES, R12;   \
	CMPQ  R12, R8;       \
	JLT   piece;         \
	ADDQ  R8, DI;        \
	ADDQ  $4, R9;        \
	DECQ  BX;            \
	JGT   row;           \
	VZEROUPPER

#define ARGUMENTS \
	MOVQ dst+0(FP), DI;          \
	MOVQ src+8(FP), SI;          \
	MOVQ rowBytes+16(FP), R8;    \
	MOVQ starts_base+24(FP), R9; \
	MOVQ starts_len+32(FP), BX;  \
	MOVQ terms_base+48(FP), R10; \
	LEAQ flips<>(SB), R11;       \
	DECQ BX

TEXT ·sumRows1AVX2(SB), NOSPLIT, $0-72
	ARGUMENTS
	CMPQ R8, $128
	JLT  shortRow
	ROWS(128, CLEAR_FOUR, ADD_FOUR, NOTHING, STORE_FOUR, longRow, longPiece, longMore, longDone)
	RET
	ROWS(32, CLEAR_ONE, ADD_ONE, NOTHING, STORE_ONE, shortRow, shortPiece, shortMore, shortDone)
	RET

TEXT ·sumRows2AVX2(SB), NOSPLIT, $0-72
	ARGUMENTS
	VBROADCASTI128 goatlas∕core∕internal∕count∕limb·VectorCarry+0(SB), Y6
	VBROADCASTI128 goatlas∕core∕internal∕count∕limb·VectorCarry+16(SB), Y7
	VBROADCASTI128 goatlas∕core∕internal∕count∕limb·VectorCarry+32(SB), Y8
	CMPQ           R8, $128
	JLT            shortRow
	ROWS(128, CLEAR_FOUR, ADD_FOUR, CARRY_FOUR, STORE_FOUR, longRow, longPiece, longMore, longDone)
	RET
	ROWS(32, CLEAR_ONE, ADD_ONE, CARRY_ONE, STORE_ONE, shortRow, shortPiece, shortMore, shortDone)
	RET
