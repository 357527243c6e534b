// The three loops of addRunsInGo in AVX2. They differ only in how they settle a
// sum. AVX2 cannot multiply 64-bit words, so a term times a weight of 1 to 3 is
// the term plus two masked copies, and a sign of -1 is a flip and a subtraction.

#include "textflag.h"

// By weight: the masks of the second and third copies.
DATA copies<>+16(SB)/8, $0
DATA copies<>+24(SB)/8, $0
DATA copies<>+32(SB)/8, $-1
DATA copies<>+40(SB)/8, $0
DATA copies<>+48(SB)/8, $-1
DATA copies<>+56(SB)/8, $-1
GLOBL copies<>(SB), RODATA|NOPTR, $64

// Registers 0 to 2 are scratch, 3 and 4 the masks of the copies, 5 the sign's
// mask, and 6 to 8 what SETTLE needs. SETTLE leaves its result in register 0.
#define ADD(MOVE, SETTLE, V0, V1, V2, V3, V4, V5, V6, V7, V8) \
	MOVE   (SI), V0;   \
	VPAND  V3, V0, V1; \
	VPAND  V4, V0, V2; \
	VPADDQ V1, V0, V0; \
	VPADDQ V2, V0, V0; \
	VPXOR  V5, V0, V0; \
	VPSUBQ V5, V0, V0; \
	MOVE   (DI), V1;   \
	VPADDQ V1, V0, V0; \
	SETTLE(V0, V1, V6, V7, V8); \
	MOVE   V0, (DI)

// R8 and R9 are dst and src, R10 the bytes in a row, AX the run and BX the runs
// left. A run is from, to, weight and length, four bytes each.
#define RUNS(SETTLE) \
	SARQ         $1, DX;           \
	VMOVQ        DX, X5;           \
	VPBROADCASTQ X5, Y5;           \
	LEAQ         copies<>(SB), R11; \
run:                               \
	MOVL         0(AX), SI;        \
	MOVL         4(AX), DI;        \
	MOVL         8(AX), DX;        \
	MOVL         12(AX), CX;       \
	IMULQ        R10, SI;          \
	IMULQ        R10, DI;          \
	IMULQ        R10, CX;          \
	ADDQ         R9, SI;           \
	ADDQ         R8, DI;           \
	SHLQ         $4, DX;           \
	VPBROADCASTQ 0(R11)(DX*1), Y3; \
	VPBROADCASTQ 8(R11)(DX*1), Y4; \
	SUBQ         $32, CX;          \
	JLT          two;              \
four:                              \
	ADD(VMOVDQU, SETTLE, Y0, Y1, Y2, Y3, Y4, Y5, Y6, Y7, Y8); \
	ADDQ         $32, SI;          \
	ADDQ         $32, DI;          \
	SUBQ         $32, CX;          \
	JGE          four;             \
two:                               \
	TESTQ        $16, CX;          \
	JEQ          one;              \
	ADD(VMOVDQU, SETTLE, X0, X1, X2, X3, X4, X5, X6, X7, X8); \
	ADDQ         $16, SI;          \
	ADDQ         $16, DI;          \
one:                               \
	TESTQ        $8, CX;           \
	JEQ          next;             \
	ADD(VMOVQ, SETTLE, X0, X1, X2, X3, X4, X5, X6, X7, X8); \
next:                              \
	ADDQ         $16, AX;          \
	DECQ         BX;               \
	JGT          run;              \
	VZEROUPPER

#define ARGUMENTS \
	MOVQ dst+0(FP), R8;         \
	MOVQ src+8(FP), R9;         \
	MOVQ rowBytes+16(FP), R10;  \
	MOVQ runs_base+24(FP), AX;  \
	MOVQ runs_len+32(FP), BX;   \
	MOVQ sign+48(FP), DX

#define AS_IT_IS(SUM, T, A, B, C)

TEXT ·addRuns1AVX2(SB), NOSPLIT, $0-56
	ARGUMENTS
	RUNS(AS_IT_IS)
	RET

#define CARRY(SUM, T, KEEP, SHUFFLE, SHIFTS) \
	VPSHUFB SHUFFLE, SUM, T; \
	VPSRAVD SHIFTS, T, T;    \
	VPAND   KEEP, SUM, SUM;  \
	VPADDQ  T, SUM, SUM

TEXT ·addRuns2AVX2(SB), NOSPLIT, $0-56
	ARGUMENTS
	VBROADCASTI128 goatlas∕core∕internal∕count∕limb·VectorCarry+0(SB), Y6
	VBROADCASTI128 goatlas∕core∕internal∕count∕limb·VectorCarry+16(SB), Y7
	VBROADCASTI128 goatlas∕core∕internal∕count∕limb·VectorCarry+32(SB), Y8
	RUNS(CARRY)
	RET

// The top four bits, with their sign, go to the low half, which VPMULDQ multiplies.
#define REDUCE(SUM, T, KEEP, MODULUS, UNUSED) \
	VPSRAD  $28, SUM, T;    \
	VPSRLQ  $32, T, T;      \
	VPMULDQ MODULUS, T, T;  \
	VPAND   KEEP, SUM, SUM; \
	VPADDQ  T, SUM, SUM

TEXT ·addRunsOfResiduesAVX2(SB), NOSPLIT, $0-64
	ARGUMENTS
	VPCMPEQQ     Y6, Y6, Y6
	VPSRLQ       $4, Y6, Y6
	MOVQ         modulus+56(FP), CX
	VMOVQ        CX, X7
	VPBROADCASTQ X7, Y7
	RUNS(REDUCE)
	RET
