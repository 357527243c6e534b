// This program does each thing for which Go's runtime reads its function table or resumes a function, and prints
// what happened. It must print the same whether or not its wasm is rewritten.
package main

import (
	"fmt"
	"iter"
	"reflect"
	"runtime"
	"slices"
)

type node struct {
	next  *node
	value int
}

func (n node) Value() int { return n.value }

// deep holds pointers to its own frame and to the heap while the stack grows and is collected.
func deep(depth int, above *node) int {
	onStack, onHeap := node{above, depth}, make([]int, depth%9+40)
	onHeap[3] = depth
	if depth == 0 {
		churn()
		sum := 0
		for n := above; n != nil; n = n.next {
			sum += n.value
		}
		return sum
	}
	return deep(depth-1, &onStack) + onHeap[3]
}

var garbage []int

// churn overwrites whatever the collector frees.
func churn() {
	runtime.GC()
	for i := range 20000 {
		garbage = slices.Repeat([]int{-1}, i%9+40)
	}
}

// caught keeps a pointer alive in a frame that has panicked.
func caught(name string, fail func()) (kept *node) {
	kept = &node{value: len(name)}
	defer func() {
		churn()
		fmt.Println(name, recover(), kept.value)
	}()
	fail()
	return kept
}

// inLoop's deferred calls are listed as it runs, so it goes on at another place than caught does.
func inLoop() (sum int) {
	for i := range 4 {
		defer func() { sum += i; recover() }()
	}
	panic("in a loop")
}

type catcher struct{}

func (catcher) Direct()   { fmt.Println("direct:", recover()) }
func (catcher) Indirect() { catcher{}.Direct() }

func main() {
	fmt.Println(deep(5000, nil), inLoop())

	var none *node
	var empty []int
	caught("nil", func() { fmt.Println(none.value) })
	caught("index", func() { fmt.Println(empty[len(empty)+2]) })
	caught("slice", func() { fmt.Println(empty[:len(empty)+2]) })
	caught("divide", func() { fmt.Println(1 / len(empty)) })
	caught("assert", func() { fmt.Println(any(none).(int)) })
	caught("wrapper", func() { reflect.ValueOf(none).Interface().(interface{ Value() int }).Value() })
	caught("reflect", func() { reflect.ValueOf(1).SetInt(2) })
	caught("recovered through a wrapper", func() { defer catcher{}.Direct(); panic("stopped") })
	caught("one call too deep", func() { defer catcher{}.Indirect(); panic("not stopped") })

	made := reflect.MakeFunc(reflect.TypeFor[func(*node) int](), func(args []reflect.Value) []reflect.Value {
		return []reflect.Value{reflect.ValueOf(deep(3000, args[0].Interface().(*node)))}
	})
	fmt.Println(made.Interface().(func(*node) int)(&node{value: 7}))

	results := make(chan int)
	go func() {
		defer close(results)
		for i := range 3 {
			results <- deep(100*i, nil)
		}
		runtime.Goexit()
	}()
	next, stop := iter.Pull(slices.Values([]string{"a", "b", "c"}))
	defer stop()
	for result := range results {
		letter, _ := next()
		fmt.Println(letter, result)
	}
}
