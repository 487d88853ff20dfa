package literal

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"reflect"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// Parse reads a value of type t. A string that is the whole text needs no quotes.
func Parse(text string, t reflect.Type) (reflect.Value, error) {
	value := reflect.New(t).Elem()
	if t.Kind() == reflect.String && !strings.HasPrefix(text, `"`) {
		value.SetString(text)
		return value, nil
	}
	if exprs, ok := parseList(text); !ok || len(exprs) != 1 || !set(value, exprs[0]) {
		return value, fmt.Errorf("%s is not a value of type %s", text, t)
	}
	return value, nil
}

// ParseCall reads a call of one of an interface's methods, as "Push(1)".
func ParseCall(text string, of reflect.Type) (method reflect.Method, args []reflect.Value, err error) {
	name, list, opened := strings.Cut(strings.TrimSpace(text), "(")
	list, closed := strings.CutSuffix(list, ")")
	exprs, ok := parseList(list)
	method, known := of.MethodByName(name)
	switch {
	case !opened || !closed:
		return method, nil, fmt.Errorf("%s is not a call: write a method's name, and its arguments in parentheses", text)
	case !ok:
		return method, nil, fmt.Errorf(`the arguments of %s cannot be read: write text in double quotes, as "a b", and a list in braces, as {1, 2}`, text)
	case !known:
		return method, nil, fmt.Errorf("%s: %s has no method %s", text, of, name)
	}
	if fixed := method.Type.NumIn() - 1; method.Type.IsVariadic() && len(exprs) >= fixed {
		exprs = append(exprs[:fixed:fixed], &ast.CompositeLit{Elts: exprs[fixed:]})
	}
	for i := range method.Type.NumIn() {
		args = append(args, reflect.New(method.Type.In(i)).Elem())
	}
	if !setEach(args, exprs) {
		return method, nil, fmt.Errorf("%s does not fit %s%s", text, name, strings.TrimPrefix(method.Type.String(), "func"))
	}
	return method, args, nil
}

// beyondGo matches a string, which stays, and what Format writes that Go would not:
// the character beside a rune's number, and the & before a literal with no type.
var beyondGo = regexp.MustCompile(`("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)+')|(\d) '(?:[^'\\]|\\.)+'|&`)

func parseList(text string) ([]ast.Expr, bool) {
	// Inside a composite literal, Go's own grammar lets type names be left out.
	expr, err := parser.ParseExpr("T{" + beyondGo.ReplaceAllString(text, "$1$2") + "}")
	if outer, ok := expr.(*ast.CompositeLit); ok && err == nil {
		return outer.Elts, true
	}
	return nil, false
}

func set(v reflect.Value, expr ast.Expr) bool {
	text := types.ExprString(expr)
	if basic, ok := expr.(*ast.BasicLit); ok && basic.Kind == token.CHAR {
		character, _, _, _ := strconv.UnquoteChar(text[1:len(text)-1], '\'') // it has been parsed
		text = strconv.Itoa(int(character))
	}
	composite, isComposite := expr.(*ast.CompositeLit)
	switch kind := v.Kind(); {
	case text == "nil":
		return kind == reflect.Pointer || kind == reflect.Slice || kind == reflect.Map || kind == reflect.Interface
	case kind == reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()).Convert(v.Type()))
		return set(v.Elem(), expr)
	case isComposite:
		return setItems(v, composite.Elts)
	default:
		return setScalar(v, text)
	}
}

// bareWord is a string that needs no quotes, which some shells take away.
var bareWord = regexp.MustCompile(`^\w+$`)

func setScalar(v reflect.Value, text string) bool {
	switch {
	case v.Kind() == reflect.Bool:
		v.SetBool(text == "true")
		return text == "true" || text == "false"
	case v.Type() == reflect.TypeFor[time.Duration]() && strings.HasPrefix(text, `"`):
		d, err := time.ParseDuration(strings.Trim(text, `"`))
		v.SetInt(int64(d))
		return err == nil
	case v.CanInt():
		n, err := strconv.ParseInt(text, 10, v.Type().Bits())
		v.SetInt(n)
		return err == nil
	case v.CanUint():
		n, err := strconv.ParseUint(text, 10, v.Type().Bits())
		v.SetUint(n)
		return err == nil
	case v.CanFloat():
		n, err := strconv.ParseFloat(text, v.Type().Bits())
		v.SetFloat(n)
		return err == nil
	}
	s, err := strconv.Unquote(text)
	switch {
	case v.Kind() == reflect.String && bareWord.MatchString(text):
		v.SetString(text)
		return true
	case v.Kind() == reflect.String:
		v.SetString(s)
	case v.Kind() == reflect.Slice && v.Type().Elem().Kind() == reflect.Uint8:
		v.SetBytes([]byte(s))
	default:
		return false
	}
	return err == nil
}

func setItems(v reflect.Value, exprs []ast.Expr) bool {
	_, isKeyed := append(exprs, nil)[0].(*ast.KeyValueExpr)
	switch {
	case v.Kind() == reflect.Map:
		v.Set(reflect.MakeMap(v.Type()))
	case v.Kind() == reflect.Struct && isKeyed:
	case v.Kind() == reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), len(exprs), len(exprs)))
		return setEach(Items(v), exprs)
	default:
		return (v.Kind() == reflect.Array || v.Kind() == reflect.Struct) && setEach(Items(v), exprs)
	}
	for _, expr := range exprs {
		if entry, ok := expr.(*ast.KeyValueExpr); !ok || !setEntry(v, entry) {
			return false
		}
	}
	return true
}

func setEntry(v reflect.Value, entry *ast.KeyValueExpr) bool {
	if v.Kind() == reflect.Struct {
		field := v.FieldByName(types.ExprString(entry.Key))
		return field.CanSet() && set(field, entry.Value)
	}
	key, item := reflect.New(v.Type().Key()).Elem(), reflect.New(v.Type().Elem()).Elem()
	ok := set(key, entry.Key) && set(item, entry.Value)
	v.SetMapIndex(key, item)
	return ok
}

func setEach(values []reflect.Value, exprs []ast.Expr) bool {
	if len(values) != len(exprs) {
		return false
	}
	for i, value := range values {
		if !set(value, exprs[i]) {
			return false
		}
	}
	return true
}
