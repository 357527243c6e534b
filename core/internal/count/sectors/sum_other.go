//go:build !amd64

package sectors

func sumRows(dst, src *matrix, starts []int32, terms []term) { sumRowsInGo(dst, src, starts, terms) }
