//go:build !wasm

package api

import "encoding/json"

// MarshalJSON writes a graph's StoneNames under the key "stones". The wasm has no encoding/json,
// and its own encoder does the same by the field's "as" tag.
func (r LibertiesReply) MarshalJSON() ([]byte, error) {
	type keys LibertiesReply // without this method
	if r.StoneNames == nil {
		return json.Marshal(keys(r))
	}
	return json.Marshal(struct {
		keys
		Stones []string `json:"stones"`
	}{keys(r), r.StoneNames})
}
