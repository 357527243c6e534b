package main

import (
	"fmt"
	"strconv"
	"strings"

	"goatlas/core/api"
)

type latticeCommand struct {
	Lattice string   `arg:"" help:"One of honeycomb, square, triangular, king."`
	Size    string   `arg:"" help:"Columns by rows of points, such as 9x13, or 9 for a square."`
	Torus   bool     `help:"Link opposite sides, so that there is no rim."`
	Without []string `sep:"none" placeholder:"X,Y" help:"Leave out a point, counted from 0,0 at the top left. Repeat it for more."`
}

func (c *latticeCommand) Run(out output) (err error) {
	request := api.LatticeRequest{Lattice: c.Lattice, Torus: c.Torus}
	if request.Width, request.Height, err = api.ParseSize(c.Size); err != nil {
		return err
	}
	for _, point := range c.Without {
		column, row, _ := strings.Cut(point, ",")
		x, errX := strconv.Atoi(strings.TrimSpace(column))
		y, errY := strconv.Atoi(strings.TrimSpace(row))
		if errX != nil || errY != nil {
			return badInput("cannot read the point %.40q: write its column and row, such as 2,3", point)
		}
		request.Without = append(request.Without, [2]int{x, y})
	}
	reply, err := api.Lattice(request)
	if err != nil {
		return err
	}
	if out.json {
		return out.print(reply, nil)
	}
	_, err = fmt.Print(reply.Graph)
	return err
}
