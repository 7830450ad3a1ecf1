package apitest

import (
	"go/types"
	"strings"
	"testing"
)

// An analysis named X is func X(context.Context, XRequest) (*XFindings, error), so
// that it can gain settings and figures without breaking a caller.
func TestAnalysesHaveOneShape(t *testing.T) {
	analyses := 0
	for _, p := range compiledPackages(t) {
		if p.Name() == "report" || !strings.HasSuffix(p.Name(), "report") {
			continue
		}
		for object := range exportedIn(p) {
			f, ok := object.(*types.Func)
			if !ok || f.Signature().Params().At(0).Type().String() != "context.Context" {
				continue
			}
			analyses++
			name, s := f.Name(), f.Signature()
			if s.Params().Len() != 2 || !strings.Contains(s.Params().At(1).Type().String(), "."+name+"Request") ||
				!strings.Contains(s.Results().At(0).Type().String(), "."+name+"Findings") && name != "TableOdds" { // whose findings are those of Odds
				t.Errorf("%s is not of the usual shape", f)
			}
		}
	}
	if analyses < 30 {
		t.Errorf("found only %d analyses", analyses)
	}
}

// Two embedded structs with a field of one name leave a caller able to select neither.
func TestEveryEmbeddedFieldCanBeSelected(t *testing.T) {
	var check func(outer types.Object, t types.Type)
	check = func(outer types.Object, inner types.Type) {
		shape, ok := inner.Underlying().(*types.Struct)
		if !ok {
			return
		}
		for field := range shape.Fields() {
			if found, _, _ := types.LookupFieldOrMethod(outer.Type(), true, nil, field.Name()); found == nil && field.Exported() {
				t.Errorf("%s.%s.%s is ambiguous", outer.Pkg().Name(), outer.Name(), field.Name())
			}
			if _, isPointer := field.Type().(*types.Pointer); isPointer && field.Embedded() {
				t.Errorf("%s.%s embeds a pointer, whose fields panic while it is nil", outer.Pkg().Name(), outer.Name())
			} else if field.Embedded() {
				check(outer, field.Type())
			}
		}
	}
	for _, p := range compiledPackages(t) {
		for object := range exportedIn(p) {
			check(object, object.Type())
		}
	}
}
