package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"goatlas/core/api"
)

type partOf struct{ part, parts int }

// UnmarshalText is called by the parser.
func (p *partOf) UnmarshalText(text []byte) error {
	part, parts, _ := strings.Cut(string(text), "/")
	var errs [2]error
	p.part, errs[0] = strconv.Atoi(strings.TrimSpace(part))
	p.parts, errs[1] = strconv.Atoi(strings.TrimSpace(parts))
	if errors.Join(errs[:]...) != nil {
		return fmt.Errorf("cannot read the part %.40q: write 3/8 for the third of eight", text)
	}
	return nil
}

// countPart prints the part, which is always JSON, or keeps it in a folder.
func (c *countCommand) countPart(ctx context.Context, out output, request api.CountPartRequest) error {
	plans := keptPlans(ctx, c.Out, request)
	if c.DryRun {
		return out.printForecast(followingPlan(plans, &request, api.CountPartForecast))
	}
	count := func() (api.Part, error) {
		part, err := withProgress(ctx, fmt.Sprintf("part %d of %d", request.Part, request.Parts), api.CountPart, api.CountPartForecast, request)
		if err == nil && request.Part == part.Label.Sweeps+1 {
			fmt.Fprintf(os.Stderr, "goatlas: note: this count has %d sweeps, so the parts after that are empty\n", part.Label.Sweeps)
		}
		return part, err
	}
	if c.Out == "" {
		part, err := count()
		if err != nil {
			return err
		}
		warn(part.Warning)
		return output{json: true}.print(part, nil)
	}

	label, err := followingPlan(plans, &request, api.LabelPart)
	if err != nil {
		return err
	}
	path, state := filepath.Join(c.Out, partFileName(label)), "already there"
	part, err := keptPart(ctx, path, label)
	if errors.Is(err, fs.ErrNotExist) {
		state = "counted"
		part, err = keepPart(path, count)
	}
	if err != nil {
		return err
	}
	warn(part.Warning)
	return out.print(part, []row{{path, state}})
}

func partFileName(l api.PartLabel) string {
	name := fmt.Sprintf("%s-%dx%d", l.Surface, l.Width, l.Height)
	if l.Surface == "" {
		name = "graph-" + l.Plan[:8]
	}
	if l.ByStones {
		name += "-by-stones"
	}
	return fmt.Sprintf("%s-part-%0*d-of-%d.json", name, len(strconv.Itoa(l.Parts)), l.Part, l.Parts)
}

// keptPlans lists the plans of this count's parts in the folder. An earlier release may have
// counted them, and the rest must be split the same way. Graphs have only ever had one plan.
func keptPlans(ctx context.Context, folder string, r api.CountPartRequest) (plans []string) {
	if folder == "" || r.Surface == "" || r.Parts > api.MaxParts {
		return nil
	}
	label := api.PartLabel{Surface: r.Surface, Width: r.Width, Height: r.Height, ByStones: r.ByStones, Parts: r.Parts}
	for label.Part = 1; label.Part <= label.Parts; label.Part++ {
		parts, err := readParts(ctx, filepath.Join(folder, partFileName(label)))
		if err == nil && len(parts) == 1 && !slices.Contains(plans, parts[0].Label.Plan) {
			plans = append(plans, parts[0].Label.Plan)
		}
	}
	return plans
}

// followingPlan makes a call with the first of the plans that the engine knows, or else with
// none, and leaves that plan in the request.
func followingPlan[Reply any](plans []string, request *api.CountPartRequest, call func(api.CountPartRequest) (Reply, error)) (Reply, error) {
	for _, request.Plan = range plans {
		reply, err := call(*request)
		if refusal, refused := errors.AsType[*api.Error](err); !refused || refusal.Code != api.BadInput {
			return reply, err
		}
	}
	request.Plan = ""
	return call(*request)
}

// keptPart reads a part that an earlier run finished. Any other file in its
// place is an error, and is never written over.
func keptPart(ctx context.Context, path string, label api.PartLabel) (api.Part, error) {
	if _, err := os.Stat(path); err != nil {
		return api.Part{}, err
	}
	parts, err := readParts(ctx, path)
	if err == nil && (len(parts) != 1 || parts[0].Label != label) {
		err = badInput("%s holds another part, or one that another release has split differently", path)
	}
	if err != nil {
		return api.Part{}, fmt.Errorf("%w\nMove the file away to count this part afresh", err)
	}
	return parts[0], nil
}

// keepPart counts a part into a file, which appears whole or not at all.
func keepPart(path string, count func() (api.Part, error)) (api.Part, error) {
	// Opened first, so that a folder which cannot be written fails before the work.
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return api.Part{}, err
	}
	draft, err := os.Create(fmt.Sprintf("%s.%d.unfinished", path, os.Getpid()))
	if err != nil {
		return api.Part{}, err
	}
	defer os.Remove(draft.Name())
	defer draft.Close()

	part, err := count()
	if err != nil {
		return part, err
	}
	if err = errors.Join(json.NewEncoder(draft).Encode(part), draft.Sync(), draft.Close()); err == nil {
		err = os.Rename(draft.Name(), path)
	}
	if err != nil { // the part may have taken hours
		err = errors.Join(fmt.Errorf("cannot keep the part, so it is printed: %w", err), output{json: true}.print(part, nil))
	}
	return part, err
}
