package api

import (
	"errors"
	"strings"

	"goatlas/core/internal/diagram"
	"goatlas/core/internal/game"
	"goatlas/core/internal/gamefile"
	"goatlas/core/internal/position"
	"goatlas/core/internal/sgf"
	"goatlas/core/internal/surface"
)

// MaxFileBytes bounds an SGF file or a diagram. It admits 10 MB however that is counted.
const MaxFileBytes = 10 << 20

// What a link holds of a game. Escaped, it stays well under the megabyte that browsers allow.
const (
	linkedNameBytes    = 200 // and of each other line of information
	linkedSummaryBytes = 4000
	linkedCommentBytes = 40_000
	linkedStones       = 50_000 // played or set up; fewer than game.PackedAfter
)

// DecodeCharset turns text in a charset of the WHATWG Encoding Standard into UTF-8,
// or reports that it does not know the charset. The tables are large, so the program
// supplies it, before any call. Without it a file in a legacy charset still opens,
// with U+FFFD in its names and comments.
var DecodeCharset func(charset, text string) (decoded string, known bool)

// OpenGame reads an SGF file or a text diagram as a game for Play.
func OpenGame(request OpenGameRequest) (OpenGameReply, error) {
	file, format, err := readFile(request.Data, request.Surface)
	if err != nil {
		return OpenGameReply{}, err
	}
	// Our own count is not a record: it must still follow the komi and the dead stones.
	if result := file.Result(len(file.Steps)); file.Own && result != "" && result == file.CountedResult() {
		file.SetResult("")
	}
	if !request.Whole {
		fitToLink(file)
	}
	reply := describeFile(file, format)
	reply.Game = file.Text()
	return reply, nil
}

func describeFile(file *gamefile.File, format FileFormat) OpenGameReply {
	s := file.Surface
	return OpenGameReply{
		Surface: string(s.Kind), Width: s.Width, Height: s.Height, Komi: file.Komi,
		Format: format, Marked: file.Marked, Games: file.Games, Notices: append([]string{}, file.Notices...),
	}
}

// ConvertGame does what OpenGame, SaveGame and Play would do in turn, in memory that is a
// small multiple of the file's size however long the game is.
func ConvertGame(request ConvertGameRequest) (ConvertGameReply, error) {
	file, format, err := readFile(request.Data, request.Surface)
	if err != nil {
		return ConvertGameReply{}, err
	}
	text, err := writeFile(file.Record, request.Format)
	if err != nil {
		return ConvertGameReply{}, err
	}
	state := describeGame(file.Record, len(file.Steps))
	state.Steps = 0
	return ConvertGameReply{text, describeFile(file, format), state}, nil
}

// SaveGame writes a game as SGF, or its last position as a text diagram.
func SaveGame(request SaveGameRequest) (SaveGameReply, error) {
	record, steps, err := openRecord(GameRequest{request.Surface, request.Width, request.Height, request.Game, request.Komi}, request.Undone)
	if err != nil {
		return SaveGameReply{}, err
	}
	if request.Undone > 0 {
		record.Truncate(steps)
	}
	text, err := writeFile(record, request.Format)
	return SaveGameReply{text}, err
}

func writeFile(record *game.Record, format FileFormat) (string, error) {
	switch format {
	case "", FormatSGF:
		return sgf.Write(record), nil
	case FormatDiagram:
		return diagram.Write(record), nil
	}
	return "", badInput("unknown format %.40q: choose sgf or diagram", format)
}

func readFile(data FileData, override string) (file *gamefile.File, format FileFormat, err error) {
	if len(data) > MaxFileBytes {
		return nil, "", tooLarge("a file can be at most %d MB", MaxFileBytes>>20)
	}
	options := gamefile.Options{
		Decode: DecodeCharset,
		Build: func(kind surface.Kind, width, height int) (*surface.Surface, error) {
			return buildPlaySurface(string(kind), width, height)
		},
	}
	if override != "" {
		if options.Surface, err = surface.Parse(override); err != nil {
			return nil, "", badInput("%s", err)
		}
	}
	text := gamefile.Unwrap(string(data))
	if other := gamefile.OtherFormat(text); other != "" {
		return nil, "", badInput("line 1, column 1: this file is in %s format, which cannot be read here: save the game as SGF", other)
	}
	read, format := diagram.Read, FormatDiagram
	if sgf.Detect(text) {
		read, format = sgf.Read, FormatSGF
	}
	if file, err = read(text, options); err == nil {
		return file, format, nil
	}
	_, pastLimit := errors.AsType[gamefile.Limit](err)
	switch board, refused := errors.AsType[*Error](err); {
	case pastLimit || refused && board.Code == TooLarge:
		return nil, "", tooLarge("%s", err)
	case strings.TrimSpace(text) == "":
		return nil, "", badInput("line 1, column 1: the file is empty")
	case errors.Is(err, diagram.ErrNoDiagram):
		return nil, "", badInput("line 1, column 1: this is neither SGF, which begins “(;”, nor a diagram with rows of X, O and dots")
	}
	return nil, "", badInput("%s", err)
}

// fitToLink leaves out what would make the game too long for an address, and says so.
func fitToLink(file *gamefile.File) {
	shortened := false
	shorten := func(text string, most int) string {
		shortened = shortened || len(text) > most
		return strings.ToValidUTF8(text[:min(len(text), most)], "")
	}
	file.Black, file.White = shorten(file.Black, linkedNameBytes), shorten(file.White, linkedNameBytes)
	for _, field := range file.Info.Fields() {
		most := linkedNameBytes
		if field.Code == game.SummaryCode {
			most = linkedSummaryBytes
		}
		*field.Text = shorten(*field.Text, most)
	}
	result := shorten(file.Result(len(file.Steps)), linkedNameBytes)
	if file.SetResult(result); shortened {
		file.Notice("A name or other information is shortened, to fit the page’s address.")
	}
	stones, room, dropped := len(file.Steps), linkedCommentBytes, 0
	fit := func(comment *string) {
		if len(*comment) > room {
			*comment = ""
			dropped++
		}
		room -= len(*comment)
	}
	fit(&file.Preface)
	for i := range file.Steps {
		stones += len(file.Steps[i].SetUp)
		fit(&file.Steps[i].Comment)
	}
	if stones > linkedStones || file.IsPacked() {
		board := file.Replay(len(file.Steps))
		last := game.Step{Next: board.ToPlay, Result: result}
		for p, color := range board.Colors {
			if color != position.Empty {
				last.SetUp = append(last.SetUp, game.Stone{Point: p, Color: color})
			}
		}
		file.ReplaceSteps(last)
		file.Notice("The game is too long for the page’s address, so only its last position is opened.")
	} else if dropped > 0 {
		file.Notice("The comments are too long for the page’s address: %d left out.", dropped)
	}
}
