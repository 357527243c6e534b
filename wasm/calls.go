//go:build js && wasm

package main

import "goatlas/core/api"

// calls is everything that JavaScript can ask. After changing it, or the types
// of package api, run ./build.sh types.
var calls = map[string]call{
	"surfaces":      {run: noRequest(api.Surfaces), queue: quick},
	"parseBoard":    {run: direct(api.ParseBoard), queue: quick},
	"board":         {run: direct(api.Board), queue: quick},
	"judge":         {run: direct(api.Judge), queue: quick},
	"shuffle":       {run: direct(api.Shuffle), queue: quick},
	"carry":         {run: direct(api.Carry), queue: quick},
	"fold":          {run: direct(api.Fold), queue: quick},
	"savedByGluing": {run: direct(api.SavedByGluing), queue: quick},
	"arrangements":  {run: direct(api.Arrangements), queue: quick},
	"known":         {run: direct(api.Known), queue: quick},
	"sequences":     {run: direct(api.Sequences), queue: planning},
	"extrapolate":   {run: direct(api.Extrapolate), queue: quick},
	"piles":         {run: direct(api.Piles), queue: quick},
	"solid":         {run: direct(api.Solid), queue: quick},
	"play":          {run: direct(api.Play), queue: quick},
	"newGame":       {run: direct(api.NewGame), queue: quick},
	"examples":      {run: noRequest(api.Examples), queue: quick},
	"saveGame":      {run: direct(api.SaveGame), queue: quick},
	"openGame":      {run: direct(api.OpenGame), queue: reading},
	"inspect":       {run: direct(api.Inspect), queue: reading},
	"graphText":     {run: direct(api.GraphText), queue: reading},

	"task":      {run: direct(api.Task), queue: quick},
	"checkTask": {run: direct(api.CheckTask), queue: quick},

	"lattice":    {run: direct(api.Lattice), queue: quick},
	"judgeGraph": {run: direct(api.JudgeGraph), queue: quick},
	"drawGraph":  {run: direct(api.DrawGraph), queue: planning},

	"count":         {run: reporting(api.Count), queue: long, forecast: "forecast"},
	"forecast":      {run: direct(api.Forecast), queue: planning},
	"countPart":     {run: reporting(api.CountPart), queue: long, internal: true},
	"countTogether": {run: trading(api.CountTogether), queue: long, internal: true},
	"usableParts":   {run: direct(api.UsableParts), queue: planning, internal: true},
	"combine":       {run: direct(api.Combine), queue: quick, internal: true},
	"neighbours":    {run: reporting(api.Neighbours), queue: long},

	"classes":         {run: reporting(api.Classes), queue: long, forecast: "classesForecast"},
	"classesForecast": {run: direct(api.ClassesForecast), queue: planning},
	"listClasses":     {run: direct(api.ListClasses), queue: quick},

	"estimate":         {run: reporting(api.Estimate), queue: long, forecast: "estimateForecast"},
	"estimateForecast": {run: direct(api.EstimateForecast), queue: planning},
	"planEstimate":     {run: direct(api.PlanEstimate), queue: quick, internal: true},
	"estimatePart":     {run: reporting(api.EstimatePart), queue: long, internal: true},
	"finishEstimate":   {run: direct(api.FinishEstimate), queue: quick, internal: true},
	"heat":             {run: reporting(api.Heat), queue: long},

	"think":       {run: reporting(api.Think), queue: long},
	"planThink":   {run: direct(api.PlanThink), queue: quick, internal: true},
	"thinkPart":   {run: reporting(api.ThinkPart), queue: long, internal: true},
	"finishThink": {run: direct(api.FinishThink), queue: quick, internal: true},

	"readRange":              {run: direct(api.ReadRange), queue: planning, internal: true},
	"countRange":             {run: listing(api.CountRange), queue: long, internal: true},
	"countRangeForecast":     {run: listingForecast(api.CountRangeForecast), queue: planning, internal: true},
	"libertiesRange":         {run: listing(api.LibertiesRange), queue: long, internal: true},
	"libertiesRangeForecast": {run: listingForecast(api.LibertiesRangeForecast), queue: planning, internal: true},
	"estimateRange":          {run: listing(api.EstimateRange), queue: long, internal: true},
	"estimateRangeForecast":  {run: listingForecast(api.EstimateRangeForecast), queue: planning, internal: true},
	"table":                  {run: direct(api.Table), queue: planning},

	"histogram":           {run: reporting(api.Histogram), queue: long},
	"randomLegal":         {run: reporting(api.RandomLegal), queue: long, forecast: "randomLegalForecast"},
	"randomLegalForecast": {run: direct(api.RandomLegalForecast), queue: planning},

	"growth":         {run: reporting(api.Growth), queue: long, forecast: "growthForecast"},
	"growthForecast": {run: direct(api.GrowthForecast), queue: planning},
	"limit":          {run: reporting(api.Limit), queue: long, forecast: "limitForecast"},
	"limitForecast":  {run: direct(api.LimitForecast), queue: planning},
	"paper":          {run: reporting(api.Paper), queue: long},

	"recurrence":         {run: reporting(api.Recurrence), queue: long, forecast: "recurrenceForecast"},
	"recurrenceForecast": {run: direct(api.RecurrenceForecast), queue: planning},

	"lineRecurrence": {run: noRequest(api.LineRecurrence), queue: quick},

	"liberties":         {run: reporting(api.Liberties), queue: long, forecast: "libertiesForecast"},
	"libertiesForecast": {run: direct(api.LibertiesForecast), queue: planning},
	"libertiesBounds":   {run: direct(api.LibertiesBounds), queue: planning},
	"anotherGroup":      {run: direct(api.AnotherGroup), queue: planning},
}

// call is one line of the table. Only run is used here: command typegen reads
// the other fields from this file's source, and writes them out as TypeScript.
type call struct {
	run      handler
	queue    queue
	forecast string // the call that takes the same request, and tells its time and memory
	internal bool   // a step of another call, with no method on the JavaScript engine
}

// queue names the workers that a call waits for.
type queue int

const (
	quick    queue = iota // done within a frame or so
	planning              // forecasts, which may take a moment but must not wait for long jobs
	reading               // takes a file in the key "data"; a small file goes to the quick queue
	long                  // may take any time, and is stopped by ending its worker
)
