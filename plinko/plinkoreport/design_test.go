package plinkoreport_test

import (
	"strings"
	"testing"

	"github.com/croupier/croupier/plinko"
	"github.com/croupier/croupier/plinko/plinkoreport"
)

func TestADesignNamesTheReturnThatZeroStandsFor(t *testing.T) {
	_, found, err := plinkoreport.Design(t.Context(), plinko.Goal{Rows: 8})
	if err != nil {
		t.Fatal(err)
	}
	if !strings.Contains(found.Headline, "against a target of 99%") {
		t.Error(found.Headline)
	}
}
