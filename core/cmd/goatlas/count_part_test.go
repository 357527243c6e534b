package main

import (
	"slices"
	"testing"

	"goatlas/core/api"
)

// Each call plans the count afresh.
func TestKeptPlansAreTriedUntilOneIsKnown(t *testing.T) {
	answers := map[string]error{"unknown": badInput("not a plan"), "large": &api.Error{Code: api.TooLarge}}
	for _, c := range []struct{ plans, tried []string }{
		{nil, []string{""}},
		{[]string{"known", "other"}, []string{"known"}},
		{[]string{"unknown", "large", "known"}, []string{"unknown", "large"}},
		{[]string{"unknown"}, []string{"unknown", ""}},
	} {
		var request api.CountPartRequest
		var tried []string
		last, err := followingPlan(c.plans, &request, func(r api.CountPartRequest) (string, error) {
			tried = append(tried, r.Plan)
			return r.Plan, answers[r.Plan]
		})
		if !slices.Equal(tried, c.tried) || request.Plan != last || err != answers[last] {
			t.Errorf("%q: tried %q, kept %q, and got %v", c.plans, tried, request.Plan, err)
		}
	}
}
