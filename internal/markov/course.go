package markov

// A Turn is a choice that a plan can come to make.
type Turn struct {
	Move  int64 // those made before it, under a limit
	State int
	Choice
}

// Course lists every turn that can follow a start. It returns false if there are more than most.
func (p *Plan) Course(start, most int) (turns []Turn, isWhole bool) {
	if p.limit > 0 && p.earlier == nil {
		return nil, false
	}
	met := map[Turn]bool{}
	meet := func(move int64, state int) {
		if state < 0 || state >= len(p.Choices) || p.limit > 0 && move == p.limit {
			return
		}
		turn := Turn{State: state, Choice: p.Choices[state]}
		if p.limit > 0 {
			turn.Move, turn.Choice = move, p.earlier[min(p.limit-move, int64(len(p.earlier)))-1][state]
		}
		if !met[turn] {
			met[turn], turns = true, append(turns, turn)
		}
	}
	meet(0, start)
	for i := 0; i < len(turns) && len(turns) <= most; i++ {
		from := turns[i]
		for _, move := range p.kinds[from.Kind].movesOf(from.Size) {
			meet(from.Move+1, from.State+int(move))
		}
	}
	return turns, len(turns) <= most
}
