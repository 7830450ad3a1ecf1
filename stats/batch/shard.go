package batch

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/croupier/croupier/internal/atomicfile"
)

// A ShardFile is a finished shard, read back to go in Options.Merge.
type ShardFile struct {
	name   string
	record record
}

// ReadShard reads a shard file of up to 256 MiB and checks that it is whole.
// Errors, here and in the merge, call it by name.
func ReadShard(name string, r io.Reader) (*ShardFile, error) {
	rec, err := decode(r, shardFormat)
	if err != nil {
		return nil, fmt.Errorf("cannot merge %s: %w; run that shard again", name, err)
	}
	return &ShardFile{name, rec}, nil
}

// Note returns the Shard.Note that the file was written with.
func (f *ShardFile) Note() json.RawMessage { return f.record.Note }

func (r *runner[T]) writeShard() error {
	data, err := r.encode(shardFormat)
	if err != nil {
		return err
	}
	if _, err := r.opts.Shard.Output.Write(data); err != nil {
		return &atomicfile.Error{Path: "the shard", Err: err}
	}
	return nil
}

func (r *runner[T]) mergeShards() error {
	files, err := r.orderShards()
	if err != nil {
		return err
	}
	for index, file := range files {
		rec := file.record
		if rec.First != r.done || rec.End != r.schedule.shardStart(r.end, index+1, len(files)) {
			return fmt.Errorf("cannot merge %s: it does not hold the trials of shard %d; run that shard again", file.name, index)
		}
		tally, err := r.storedTally(rec)
		if err != nil {
			return fmt.Errorf("cannot merge %s: %w; run that shard again", file.name, err)
		}
		r.job.Merge(r.tally, tally)
		r.done = rec.End
	}
	return nil
}

// orderShards returns the files by index, if they are this run's, once each.
func (r *runner[T]) orderShards() ([]*ShardFile, error) {
	var files []*ShardFile
	for _, file := range r.opts.Merge {
		if file == nil || file.record.Shards == 0 {
			return nil, errors.New("a shard to merge is empty: get each from ReadShard")
		}
		rec := file.record
		if difference := r.difference(rec.Run); difference != "" {
			return nil, fmt.Errorf("%s is a shard of another job (%s): leave it out%.0w", file.name, difference, ErrOtherJob)
		}
		if files == nil {
			files = make([]*ShardFile, rec.Shards)
		}
		if rec.Shards != len(files) {
			return nil, fmt.Errorf("%s is one of %d shards, but %s is one of %d: merge the shards of one split",
				file.name, rec.Shards, r.opts.Merge[0].name, len(files))
		}
		if earlier := files[rec.Shard]; earlier != nil {
			return nil, fmt.Errorf("shard %d/%d is repeated, in %s and %s: give it once",
				rec.Shard, rec.Shards, earlier.name, file.name)
		}
		files[rec.Shard] = file
	}
	if files == nil {
		return nil, errors.New("there are no shards to merge: give every shard of the run")
	}
	return files, checkComplete(files)
}

func checkComplete(files []*ShardFile) error {
	const mostNamed = 10
	var missing []string
	for index, file := range files {
		if file == nil {
			missing = append(missing, strconv.Itoa(index)+"/"+strconv.Itoa(len(files)))
		}
	}
	switch {
	case len(missing) == 0:
		return nil
	case len(missing) == 1:
		return fmt.Errorf("shard %s is missing: run it, and merge again", missing[0])
	case len(missing) > mostNamed:
		missing = append(missing[:mostNamed], fmt.Sprintf("and %d more", len(missing)-mostNamed))
	}
	return fmt.Errorf("shards %s are missing: run them, and merge again", strings.Join(missing, ", "))
}
