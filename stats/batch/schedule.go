package batch

import "math/bits"

// A schedule fixes where blocks begin. Seeded results depend on it, so it can
// never change.
//
// Milestones fall after each of the first 32 grains, and from there sixteen
// times in each doubling. They are where precision is judged and the running
// mean is noted. Blocks run from one milestone to the next, cut into pieces of
// at most the job's block size. So a short run has small blocks for the
// workers to share, and a long one has blocks that cost little to start.
type schedule struct {
	grain   int64
	largest int64 // the grain times a power of two
}

func newSchedule(grain, blockSize int64) schedule {
	return schedule{grain, grain << (bits.Len64(uint64(max(1, blockSize/grain))) - 1)}
}

// stride is the distance between the milestones on either side of a trial.
func (s schedule) stride(trial int64) int64 {
	return s.grain << max(0, bits.Len64(uint64(trial/s.grain))-5)
}

func (s schedule) isMilestone(trial int64) bool { return trial > 0 && trial%s.stride(trial) == 0 }

func (s schedule) nextMilestone(trial int64) int64 {
	stride := s.stride(trial)
	return trial - trial%stride + stride
}

// block returns the bounds of the block that holds a trial.
func (s schedule) block(trial int64) (first, end int64) {
	size := min(s.stride(trial), s.largest)
	first = trial - trial%size
	return first, first + size
}

// shardStart returns the first trial of a shard; for index = count, the end.
func (s schedule) shardStart(trials int64, index, count int) int64 {
	if index == count {
		return trials
	}
	high, low := bits.Mul64(uint64(trials), uint64(index))
	share, _ := bits.Div64(high, low, uint64(count))
	first, _ := s.block(int64(share))
	return first
}
