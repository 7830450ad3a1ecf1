package batch

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/croupier/croupier/internal/atomicfile"
	"github.com/croupier/croupier/internal/optional"
)

// A ShardFile is a finished shard, read back to go in Options.Merge.
type ShardFile struct {
	name string
	// parts has one record, or one for each run of a series.
	parts []record
}

// ReadShard reads a shard file of up to 256 MiB and checks that it is whole.
// Errors, here and in the merge, call it by name.
func ReadShard(name string, r io.Reader) (*ShardFile, error) {
	data, err := readAll(r)
	var parts []record
	if err == nil {
		parts, err = decodeParts(data)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot merge %s: %w; run that shard again", name, err)
	}
	return &ShardFile{name, parts}, nil
}

// decodeParts reads a series, which has a line for each part, or else one shard.
func decodeParts(data []byte) (parts []record, err error) {
	for line := range bytes.Lines(bytes.TrimSpace(data)) {
		rec, err := decode(line, shardFormat)
		if err != nil && len(parts) > 0 && bytes.Contains(line, []byte(shardFormat)) {
			return nil, err
		}
		if err != nil || rec.Part != len(parts) {
			parts = nil
			break
		}
		parts = append(parts, rec)
	}
	if parts != nil {
		return parts, nil
	}
	rec, err := decode(data, shardFormat)
	return []record{rec}, err
}

// part returns the zero record if the file lacks it.
func (f *ShardFile) part(number *int) record {
	if i := optional.OrZero(number); f != nil && i >= 0 && i < len(f.parts) {
		return f.parts[i]
	}
	return record{}
}

// Note returns the Shard.Note that the file was written with.
func (f *ShardFile) Note() json.RawMessage { return f.part(nil).Note }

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
		rec := file.part(r.opts.Part)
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
		if file.part(nil).Shards == 0 {
			return nil, errors.New("a shard to merge is empty: get each from ReadShard")
		}
		rec := file.part(r.opts.Part)
		if rec.Shards == 0 {
			return nil, fmt.Errorf("cannot merge %s: it is cut short, or of another job; run that shard again", file.name)
		}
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
