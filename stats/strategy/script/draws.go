package script

func drawBuiltins() []*builtin {
	return []*builtin{{"choice", 1, 1, nil, (*thread).choice}, {"chance", 1, 1, nil, (*thread).chance}}
}

func (t *thread) choice(c call) value {
	items := t.elements(c.args[0])
	if len(items) == 0 {
		t.failf("choice: there is nothing to choose from")
	}
	count := len(items)
	return items[t.draw("choice", func(t *thread) int { return t.table.Choose(count) })]
}

func (t *thread) chance(c call) value {
	given, isNumber := t.fixed(c.args[0]).number()
	p := given.float()
	if !isNumber || !(p >= 0 && p <= 1) {
		t.failf("chance: %.40s is not a probability: use 0 to 1, such as 0.25", t.repr(c.args[0]))
	}
	return boolean(t.draw("chance", func(t *thread) int { return int(boolean(t.table.Chance(p)).n) }) == 1)
}

// draw makes the call's next draw. A replay that finds no recording starts the call
// again, so the draws are kept until it ends.
func (t *thread) draw(name string, fresh func(*thread) int) int {
	if t.table == nil {
		t.failf("%s can be used only in bets and after, as every session starts alike: "+
			"draw when table.round is 0", name)
	}
	t.reserve(1)
	nth := t.draws
	t.draws++
	load := func(t *thread) number {
		if nth == len(t.drawn) {
			t.drawn = append(t.drawn, fresh(t))
		}
		return number{n: int64(t.drawn[nth])}
	}
	if t.record == nil {
		return int(load(t).n)
	}
	return int(t.fixed(t.record.load(&input{load}, load(t))).n)
}
