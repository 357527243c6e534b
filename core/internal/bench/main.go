//go:build unix

// Command bench times the page, and the engine natively and in a browser, beside golegal and
// Hospel's program if given built copies. Run it with ./build.sh bench.
package main

import (
	"cmp"
	"fmt"
	"os"
	"regexp"
	"runtime"
	"strings"
	"text/tabwriter"

	"github.com/alecthomas/kong"
)

var options struct {
	Golegal  string `help:"A folder that holds a built copy of Tromp's golegal." type:"existingdir"`
	Hospel   string `help:"A folder that holds a built copy of Hospel's Go-CountLiberties." type:"existingdir"`
	Gnugo    string `help:"The program GNU Go, to play games against. They take hours." type:"existingfile"`
	Games    int    `help:"Games in each series." default:"100"`
	Playouts int    `help:"For each of our moves on 9×9." default:"30000"`
	Only     string `help:"Run only the rows whose name and place match this regular expression."`
	Long     bool   `help:"Also run the rows that take minutes."`
	Runs     int    `help:"Runs of each quick row. The engine's best is taken, and the page's median." default:"3"`
	Child    string `hidden:""`
}

func main() {
	command := kong.Parse(&options, kong.Name("./build.sh bench"))
	if options.Child != "" {
		command.FatalIfErrorf(runAsChild(options.Child))
		return
	}
	command.FatalIfErrorf(run())
}

func run() error {
	only, err := regexp.Compile(options.Only)
	if err != nil {
		return err
	}
	fmt.Printf("%s/%s, %d cores, %s\n\n", runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), runtime.Version())
	if err := benchPage(os.Stdout, only); err != nil {
		return err
	}
	if err := benchEngine(only); err != nil {
		return err
	}
	return benchGames(only)
}

func benchEngine(only *regexp.Regexp) error {
	peer := golegal{folder: options.Golegal, seconds: map[int]float64{}}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	defer table.Flush()
	fmt.Fprintln(table, "\njob\twhere\ttime\tagain\tforecast\tserial\tmemory\tforecast\tbeside")
	for _, job := range jobs() {
		legal := ""
		for _, place := range job.places {
			if job.long && !options.Long || !only.MatchString(job.name+" "+string(place)) {
				continue
			}
			fmt.Fprintf(os.Stderr, "%s, %s\n", job.name, place)
			m, err := bestOf(job, place)
			if err != nil {
				return fmt.Errorf("%s, %s: %w", job.name, place, err)
			}
			if legal = cmp.Or(legal, m.Legal); m.Legal != legal {
				return fmt.Errorf("%s: the browser counts %s, and the native engine %s", job.name, m.Legal, legal)
			}
			compare, err := peer.compare(job, m)
			if job.compare != nil {
				compare, err = job.compare(place, m)
			}
			if err != nil {
				return err
			}
			fmt.Fprintln(table, strings.Join([]string{
				job.name, string(place), seconds(m.Seconds), seconds(m.SecondsAgain), seconds(m.ForecastSeconds), percent(m.SerialShare),
				bytes(m.Bytes), bytes(m.ForecastBytes), compare,
			}, "\t"))
		}
	}
	return nil
}

func seconds(s float64) string {
	if s == 0 {
		return "-"
	}
	return fmt.Sprintf("%.3g s", s)
}

func percent(share float64) string {
	if share == 0 {
		return "-"
	}
	return fmt.Sprintf("%.0f%%", 100*share)
}

func bytes(b float64) string {
	if b == 0 {
		return "-"
	}
	return fmt.Sprintf("%.0f MiB", b/(1<<20))
}
