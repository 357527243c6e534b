// Command typegen prints TypeScript. "typegen types" prints package api's requests
// and replies, and "typegen calls" prints the wasm's table of calls as the engine's
// methods. Run it from the repository's root.
package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"log"
	"os"
	"path/filepath"
	"reflect"
	"strings"
)

func main() {
	var api declarations
	paths, _ := filepath.Glob("core/api/*.go")
	for _, path := range paths {
		if !strings.HasSuffix(path, "_test.go") {
			api = append(api, parse(path).Decls...)
		}
	}
	calls := api.readCalls(parse("wasm/calls.go"))
	switch strings.Join(os.Args[1:], " ") {
	case "types":
		api.printTypes()
		printCallTypes(calls)
	case "calls":
		printMethods(calls)
	default:
		log.Fatal("usage: typegen types|calls")
	}
}

func (api declarations) printTypes() {
	fmt.Println("// Code generated from core/api by ./build.sh types. DO NOT EDIT.")
	for _, decl := range api {
		if decl, ok := decl.(*ast.GenDecl); ok && decl.Tok == token.TYPE {
			api.printType(decl.Doc, decl.Specs[0].(*ast.TypeSpec))
		}
	}
}

func parse(path string) *ast.File {
	file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.ParseComments|parser.SkipObjectResolution)
	if err != nil {
		log.Fatal(err)
	}
	return file
}

type declarations []ast.Decl

func (api declarations) printType(doc *ast.CommentGroup, spec *ast.TypeSpec) {
	name := spec.Name.Name
	if !spec.Name.IsExported() {
		return
	}
	fmt.Print("\n", comment("", doc))
	record, isRecord := spec.Type.(*ast.StructType)
	if !isRecord {
		const lineWidth = 120 // Biome's, which would otherwise break the line itself
		line := fmt.Sprintf("export type %s = %s;", name, strings.Join(api.alternatives(spec), " | "))
		if len(line) > lineWidth {
			line = strings.Replace(line, "= ", "=\n  ", 1)
		}
		fmt.Println(line)
		return
	}
	if len(record.Fields.List) == 0 {
		fmt.Printf("export type %s = Record<string, never>;\n", name)
		return
	}
	fmt.Printf("export interface %s {\n", typeScript(spec.Name))
	for _, field := range record.Fields.List {
		if field.Tag == nil {
			log.Fatalf("every field of api.%s needs a json tag", name)
		}
		tag := reflect.StructTag(strings.Trim(field.Tag.Value, "`"))
		key := strings.Replace(tag.Get("json"), ",omitempty", "?", 1)
		// A type with "only" tags is printed as it is for a surface, with no doubt about which keys it has.
		switch tag.Get("only") {
		case "graph":
			continue
		case "surface":
			key = strings.TrimSuffix(key, "?")
		}
		fmt.Printf("%s  %s: %s;\n", comment("  ", field.Comment), key, typeScript(field.Type))
	}
	fmt.Println("}")
}

// alternatives returns a named type's constant strings if it has any. Otherwise
// it returns the underlying type, and string too if the type can be read from text.
func (api declarations) alternatives(spec *ast.TypeSpec) []string {
	var constants []string
	underlying := []string{typeScript(spec.Type)}
	for _, decl := range api {
		ast.Inspect(decl, func(node ast.Node) bool {
			switch node := node.(type) {
			case *ast.ValueSpec:
				if underlying[0] == "string" && node.Type != nil && types.ExprString(node.Type) == spec.Name.Name {
					constants = append(constants, types.ExprString(node.Values[0]))
				}
			case *ast.FuncDecl:
				if node.Name.Name == "UnmarshalText" && types.ExprString(node.Recv.List[0].Type) == "*"+spec.Name.Name {
					underlying = append(underlying, "string")
				}
				return false
			}
			return true
		})
	}
	if constants != nil {
		return constants
	}
	return underlying
}

func typeScript(expr ast.Expr) string {
	switch expr := expr.(type) {
	case *ast.StarExpr:
		return typeScript(expr.X) + " | null"
	case *ast.ArrayType:
		element := typeScript(expr.Elt)
		if element == "byte" {
			return "string | Uint8Array | ArrayBuffer"
		}
		if expr.Len != nil && types.ExprString(expr.Len) == "2" {
			return "[" + element + ", " + element + "]"
		}
		return element + "[]"
	}
	switch name := types.ExprString(expr); name {
	case "int", "int64", "float64":
		return "number"
	case "bool":
		return "boolean"
	case "error":
		return "undefined" // a function with no other result
	case "Error":
		return "Refusal" // Error is taken in JavaScript
	default:
		return name
	}
}

func comment(indent string, group *ast.CommentGroup) string {
	if group == nil {
		return ""
	}
	return indent + "/** " + strings.Join(strings.Fields(group.Text()), " ") + " */\n"
}
