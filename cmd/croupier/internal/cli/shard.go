package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/croupier/croupier/internal/limits"
	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/report"
)

// A shardNote is what a merge needs besides the tallies.
type shardNote struct {
	Analysis string          `json:"analysis,omitempty"`
	Request  json.RawMessage `json:"request,omitempty"`
}

// shard returns the share that --shard names, to be written to standard output.
func (e *Env) shard(flag string, note shardNote) (shard batch.Shard, err error) {
	if e.Detail == report.Full {
		return shard, setting.Errorf("out", "a shard has no charts: give {out} to croupier merge instead")
	}
	if flag == "auto" {
		shard.Index, shard.Count, err = scheduledShard(e.Getenv)
	} else {
		shard.Index, shard.Count, err = parseShard(flag)
	}
	if err != nil {
		return shard, setting.Errorf("shard", "{shard}: %w", err)
	}
	if shard.Count < 1 {
		return shard, fmt.Errorf("cannot split a run into %d shards: use 1 to %d", shard.Count, limits.Shards)
	}
	e.sharding, shard.Output = true, e.Stdout
	shard.Note, err = json.Marshal(note)
	return shard, err
}

func parseShard(text string) (index, count int, err error) {
	indexText, countText, _ := strings.Cut(text, "/")
	index, indexErr := strconv.Atoi(indexText)
	count, countErr := strconv.Atoi(countText)
	if indexErr != nil || countErr != nil {
		return 0, 0, fmt.Errorf("%.30q is not a shard: write I/N, such as 0/8, or auto", text)
	}
	return index, count, nil
}

// shardsVariable holds the number of shards where the scheduler cannot tell it.
// With it, a task's own number is its shard.
const shardsVariable = "CROUPIER_SHARDS"

// scheduledShard finds this task's place in a Slurm array or a Kubernetes
// indexed job.
func scheduledShard(getenv func(string) string) (index, count int, err error) {
	number := func(name string, otherwise int) int {
		text := getenv(name)
		if text == "" {
			return otherwise
		}
		n, parseErr := strconv.ParseUint(text, 10, 31)
		if parseErr != nil && err == nil {
			err = fmt.Errorf("%s is %.30q: it must be a whole number", name, text)
		}
		return int(n)
	}
	const unset = -1
	slurmTask, stated := number("SLURM_ARRAY_TASK_ID", unset), number(shardsVariable, unset)
	task := slurmTask
	if task == unset {
		task = number("JOB_COMPLETION_INDEX", unset)
	}
	first, tasks := number("SLURM_ARRAY_TASK_MIN", 0), number("SLURM_ARRAY_TASK_COUNT", 0)
	last := number("SLURM_ARRAY_TASK_MAX", first+tasks-1)
	step := max(1, number("SLURM_ARRAY_TASK_STEP", (last-first)/max(1, tasks-1)))

	const fix = "set " + shardsVariable + " to the number of shards in the whole run, and number the tasks from 0"
	switch {
	case err != nil:
		return 0, 0, err
	case task == unset:
		return 0, 0, errors.New("auto found no Slurm job array or Kubernetes indexed job: write I/N, such as 0/8")
	case stated != unset:
		return task, stated, nil
	case slurmTask == unset:
		return 0, 0, errors.New("a Kubernetes job does not tell its pods how many there are: set " + shardsVariable +
			" to its completions")
	case tasks < 2:
		// As shard 0/1, the rerun of one failed task would play the whole run.
		return 0, 0, fmt.Errorf("task %d is alone in its array, as in a rerun: %s", task, fix)
	case (last-first)/step != tasks-1 || task < first || (task-first)%step != 0:
		return 0, 0, fmt.Errorf("the tasks of this array are not evenly spaced: %s", fix)
	}
	return (task - first) / step, tasks, nil
}
