package api

import (
	"goatlas/core/internal/liberties"
	"goatlas/core/internal/position"
)

// maxSeenGroups bounds the time of AnotherGroup.
const maxSeenGroups = 200

// AnotherGroupRequest asks for a group that is as good as the last of those seen, but not one of them.
type AnotherGroupRequest struct {
	Surface string   `json:"surface"`
	Width   int      `json:"width"`
	Height  int      `json:"height"`
	Seen    []string `json:"seen"` // arrangements, each of one group of X that reaches every point; all with as many stones
}

// AnotherGroupReply is a different group, if one was found. Only a count can prove that there is none.
type AnotherGroupReply struct {
	Arrangement string `json:"arrangement,omitempty"`
}

// AnotherGroup looks for a different group with as many liberties, if it can one that is no mirror image of any seen.
func AnotherGroup(request AnotherGroupRequest) (reply AnotherGroupReply, err error) {
	s, err := buildPlaySurface(request.Surface, request.Width, request.Height)
	if err != nil {
		return reply, err
	}
	if len(request.Seen) == 0 {
		return reply, badInput("seen must list at least one group")
	} else if len(request.Seen) > maxSeenGroups {
		return reply, tooLarge("seen can list at most %d groups", maxSeenGroups)
	}
	seen := make([][]int, len(request.Seen))
	for i, arrangement := range request.Seen {
		given, err := position.Parse(s.Graph, arrangement)
		if err != nil {
			return reply, badInput("group %d of those seen: %s", i+1, err)
		}
		seen[i] = given.Stones(position.Black)
		if _, _, ok := liberties.Check(s.Graph, seen[i]); !ok || len(given.Stones(position.White)) > 0 {
			return reply, badInput("group %d of those seen is not one group of X that reaches every point", i+1)
		} else if len(seen[i]) != len(seen[0]) {
			return reply, badInput("group %d of those seen has %d stones, and the first has %d", i+1, len(seen[i]), len(seen[0]))
		}
	}
	if found, _, ok := liberties.Check(s.Graph, liberties.Another(s, seen)); ok {
		reply.Arrangement = found.String()
	}
	return reply, nil
}
