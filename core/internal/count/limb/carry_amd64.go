package limb

// VectorCarry is the constants with which the AVX2 kernels carry a count of two limbs.
var VectorCarry = [6]int64{
	Mask, -1, // what stays in each limb
	-1, 0x0706050407060504, // a shuffle that copies the low limb's top half into both halves of the high limb
	0, 31<<32 | (Bits - 32), // the shifts that turn those into the signed carry
}
