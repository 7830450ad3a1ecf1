package apitest

import (
	"go/types"
	"testing"
)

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
