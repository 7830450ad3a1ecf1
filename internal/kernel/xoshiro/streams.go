package xoshiro

// Streams are the first states of consecutive streams, by word and then by stream.
type Streams [4]words

type words [256]uint64

var steps = func() (steps words) {
	for i := range steps {
		steps[i] = uint64(i) * golden
	}
	return steps
}()

// Streams is [Key.Stream] for each index from first on.
func (k Key) Streams(first uint64, s *Streams) {
	step := uint64(golden)
	mixAll(&s[0], &steps, 0, k.first+first*step)
	mixAll(&s[1], &s[0], k.second, 0)
	mixAll(&s[2], &s[1], 0, step)
	mixAll(&s[3], &s[1], 0, 2*step)
}

func mixAllGo(to, from *words, flip, add uint64) {
	for i := range to {
		to[i] = mix(from[i] ^ flip + add)
	}
}
