// The operations of amd64.h that are AVX-512's own.

#include "amd64.h"

#define GROUP 16

#define W0  Z0
#define W1  Z1
#define W2  Z2
#define W3  Z3
#define W4  Z4
#define W5  Z5
#define W6  Z6
#define W7  Z7
#define W8  Z8
#define W9  Z9
#define W10 Z10
#define W11 Z11
#define W12 Z12
#define W13 Z13
#define W14 Z14
#define W15 Z15

#define and(a, b, to)          VPANDD a, b, to
#define andNot(a, b, to)       VPANDND a, b, to
#define or(a, b, to)           VPORD a, b, to
#define xor(a, b, to)          VPXORD a, b, to
#define isAbove(a, b, to)      VPCMPGTD a, b, K1; VPMOVM2D K1, to
#define select(a, mask, to)    VPTERNLOGD $0xb8, a, mask, to
#define takeOddLanes(a, b, to) VPBLENDMD a, b, K2, to
#define setOnes(to)            VPTERNLOGD $0xff, to, to, to
#define signs(from, to)        VPMOVD2M from, K1; KMOVW K1, to
#define ifAllZero(from, label) VPTESTMD from, from, K1; KORTESTW K1, K1; JZ label
#define rotate64(n, a, to)     VPROLQ $n, a, to
#define gather(field, spoilt)  KXNORW K0, K0, K1; setZero(Z5); VPGATHERDD field(DX)(Z4*4), K1, Z5
#define scatter(field)         KXNORW K0, K0, K1; VPSCATTERDD Z5, K1, field(DX)(Z4*4)

#define lessOneIfAbove16(field, b, count) VPCMPGTW field(DI), b, K1; VPADDW Z15, count, K1, count
#define plusOneIfAbove16(field, b, count) VPCMPGTW field(DI), b, K1; VPSUBW Z15, count, K1, count
