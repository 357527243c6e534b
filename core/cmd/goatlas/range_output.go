package main

import (
	"encoding/json"
	"errors"
	"fmt"

	"goatlas/core/api"
	"goatlas/core/internal/table"
	"goatlas/core/internal/work"
)

// rowPrinter writes several boards in one format, each as it comes.
type rowPrinter interface {
	print(reply any, row table.Row) error
	// end follows the last row. whole tells whether every board has been printed.
	end(whole bool) error
}

func write(text string) error {
	_, err := fmt.Print(text)
	return err
}

// jsonPrinter writes one object, which is whole however few boards it gets.
type jsonPrinter struct{ begun bool }

const jsonStart = `{"boards":[`

func (p *jsonPrinter) print(reply any, _ table.Row) error {
	text, err := json.Marshal(reply)
	if err != nil {
		return err
	}
	before := jsonStart
	if p.begun {
		before = ","
	}
	p.begun = true
	return write(before + string(text))
}

func (p *jsonPrinter) end(bool) error {
	if p.begun {
		return write("]}\n")
	}
	return write(jsonStart + "]}\n")
}

type csvPrinter struct{ columns []string }

func (p *csvPrinter) print(_ any, row table.Row) error {
	heading := ""
	if p.columns == nil {
		p.columns = table.Columns(row)
		heading = table.Heading(p.columns)
	}
	return write(heading + row.CSV(p.columns))
}

func (*csvPrinter) end(bool) error { return nil }

type bFilePrinter struct{ index, column string }

func (p bFilePrinter) print(_ any, row table.Row) error {
	term, err := row.Term(p.index, p.column)
	if _, unproven := errors.AsType[work.LimitError](err); unproven {
		return &api.Error{Code: api.TooLarge, Message: fmt.Sprintf(
			"%s\nAdd --search to prove them, or use --format csv for the best that is known", err)}
	} else if err != nil {
		return err
	}
	return write(term)
}

func (bFilePrinter) end(bool) error { return nil }
