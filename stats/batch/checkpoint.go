package batch

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"time"

	"github.com/croupier/croupier/internal/atomicfile"
	"github.com/croupier/croupier/internal/optional"
)

const checkpointInterval = time.Second

// resume takes up the run where its checkpoint, if any, left it.
func (r *runner[T]) resume() error {
	path := r.opts.Checkpoint
	if path == "" {
		return nil
	}
	file, err := openCheckpoint(path)
	if errors.Is(err, fs.ErrNotExist) {
		atomicfile.Sweep(path)
		// Saving at once shows up a bad path before any work can be lost.
		return r.save()
	}
	if err != nil {
		return err
	}
	var own *record
	own, r.parts, err = readCheckpoint(file, r.opts.Part)
	if err == nil && own != nil {
		err = r.restore(*own)
	}
	if err != nil {
		return fmt.Errorf("cannot resume from checkpoint %s: %w; name another file, or delete it to start again", path, err)
	}
	atomicfile.Sweep(path)
	r.savedAt, r.savedDone = time.Now(), r.done
	return r.judgePrecision()
}

// Resumes reports whether the checkpoint, or the first shard to merge, is of a job
// with these [Job.Settings]. It is false if there is no such file, or a faulty one.
func (o Options) Resumes(settings any) bool {
	want, err := storeSettings(settings)
	return err == nil && bytes.Equal(o.storedRun().Settings, want)
}

// StoredTrials returns those of the run that the checkpoint, or the first shard to merge,
// is of. It is 0 if there is no such file, or a faulty one.
func (o Options) StoredTrials() int64 { return o.storedRun().Trials }

// storedRun is empty unless there is a sound file. The run itself reports any fault.
func (o Options) storedRun() identity {
	if len(o.Merge) > 0 {
		return o.Merge[0].part(o.Part).Run
	}
	file, err := openCheckpoint(o.Checkpoint)
	if err != nil {
		return identity{}
	}
	own, _, _ := readCheckpoint(file, o.Part)
	return optional.OrZero(own).Run
}

func openCheckpoint(path string) (*os.File, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("checkpoint %s is not a regular file: name another", path)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("cannot read the checkpoint: %w", err)
	}
	return file, nil
}

// readCheckpoint closes the file, and returns a run's own record. For a part of a series it also
// returns the lines of every part, and the record is nil if that part's turn has only now come.
func readCheckpoint(file io.ReadCloser, part *int) (own *record, parts [][]byte, err error) {
	data, err := readAll(file)
	if err = errors.Join(err, file.Close()); err != nil {
		return nil, nil, err
	}
	if part != nil {
		parts = bytes.Split(bytes.TrimSpace(data), []byte("\n"))
		switch {
		case *part == len(parts):
			return nil, parts, nil
		case *part < 0 || *part > len(parts):
			return nil, nil, fmt.Errorf("it lacks part %d of the series", len(parts))
		}
		data = parts[*part]
	}
	rec, err := decode(data, checkpointFormat)
	return &rec, parts, err
}

func (r *runner[T]) restore(rec record) (err error) {
	if difference := r.difference(rec.Run); difference != "" {
		return fmt.Errorf("%w (%s)", ErrOtherJob, difference)
	}
	if shard := r.opts.Shard; rec.Shard != shard.Index || rec.Shards != max(1, shard.Count) {
		return fmt.Errorf("%w (it is of shard %d/%d)", ErrOtherJob, rec.Shard, rec.Shards)
	}
	if blockStart, _ := r.schedule.block(rec.End); rec.First != r.first || rec.End > r.end ||
		rec.End != blockStart && rec.End != r.end {
		return errImpossibleRange
	}
	if r.tally, err = r.storedTally(rec); err != nil {
		return err
	}
	if r.stream != nil {
		if err := r.stream.UnmarshalBinary(rec.Stream); err != nil {
			return fmt.Errorf("it is damaged: %w", err)
		}
		r.streamAtDone = *r.stream
	}
	r.done = rec.End
	return nil
}

// saveIfDue starts a save about once a second. The disk is left to work in the
// background, so that a slow one does not hold up the workers.
func (r *runner[T]) saveIfDue() error {
	if r.opts.Checkpoint == "" || r.saving != nil && len(r.saving) == 0 {
		return nil
	}
	if err := r.finishSave(); err != nil || time.Since(r.savedAt) < checkpointInterval {
		return err
	}
	return r.startSave()
}

// save brings the checkpoint, if any, up to date.
func (r *runner[T]) save() error {
	if err := r.finishSave(); err != nil || r.opts.Checkpoint == "" || r.savedDone == r.done {
		return err
	}
	if err := r.startSave(); err != nil {
		return err
	}
	return r.finishSave()
}

func (r *runner[T]) startSave() error {
	data, err := r.encode(checkpointFormat)
	if err != nil {
		return err
	}
	if part := r.opts.Part; part != nil {
		r.parts = append(r.parts, make([][]byte, max(0, *part+1-len(r.parts)))...)
		r.parts[*part] = bytes.TrimSpace(data)
		data = append(bytes.Join(r.parts, []byte("\n")), '\n')
	}
	saving := make(chan error, 1)
	go func() { saving <- atomicfile.Write(r.opts.Checkpoint, data) }()
	r.saving, r.savedAt, r.savedDone = saving, time.Now(), r.done
	return nil
}

// finishSave waits for the save under way, if there is one.
func (r *runner[T]) finishSave() error {
	if r.saving == nil {
		return nil
	}
	err := <-r.saving
	r.saving = nil
	if err != nil {
		return fmt.Errorf("the checkpoint was not saved, and any earlier one is intact: %w", err)
	}
	return nil
}
