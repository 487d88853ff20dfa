package literal

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/types"
	"reflect"
	"strconv"
	"strings"
)

// Parse reads a value of type t. A string that is the whole text needs no quotes.
func Parse(text string, t reflect.Type) (reflect.Value, error) {
	value := reflect.New(t).Elem()
	if t.Kind() == reflect.String && !strings.HasPrefix(text, `"`) {
		value.SetString(text)
		return value, nil
	}
	// Inside a composite literal, Go's own grammar lets type names be left out.
	expr, err := parser.ParseExpr("T{" + text + "}")
	outer, ok := expr.(*ast.CompositeLit)
	if err != nil || !ok || len(outer.Elts) != 1 || !set(value, outer.Elts[0]) {
		return value, fmt.Errorf("%s is not a value of type %s", text, t)
	}
	return value, nil
}

func set(v reflect.Value, expr ast.Expr) bool {
	if composite, ok := expr.(*ast.CompositeLit); ok {
		return setItems(v, composite.Elts)
	}
	text := types.ExprString(expr)
	switch v.Kind() {
	case reflect.Bool:
		v.SetBool(text == "true")
		return text == "true" || text == "false"
	case reflect.Int, reflect.Int64:
		n, err := strconv.ParseInt(text, 10, 64)
		v.SetInt(n)
		return err == nil
	case reflect.Uint64:
		n, err := strconv.ParseUint(text, 10, 64)
		v.SetUint(n)
		return err == nil
	case reflect.String:
		s, err := strconv.Unquote(text)
		v.SetString(s)
		return err == nil
	default:
		return false
	}
}

func setItems(v reflect.Value, exprs []ast.Expr) bool {
	switch v.Kind() {
	case reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), len(exprs), len(exprs)))
	case reflect.Array, reflect.Struct:
	default:
		return false
	}
	items := Items(v)
	if len(items) != len(exprs) {
		return false
	}
	for i, item := range items {
		if !set(item, exprs[i]) {
			return false
		}
	}
	return true
}
