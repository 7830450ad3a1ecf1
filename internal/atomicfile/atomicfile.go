// Package atomicfile writes files whole or not at all.
package atomicfile

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync/atomic"
	"syscall"
	"time"
)

// serial keeps the temporary files of concurrent writes apart.
var serial atomic.Uint64

// An Error is a failure to write, as opposed to a fault in the user's input.
type Error struct {
	Path string
	Err  error
}

func (e *Error) Error() string { return fmt.Sprintf("cannot write %s: %v", e.Path, e.Err) }

func (e *Error) Unwrap() error { return e.Err }

// Write replaces the file at path with data. After an error, a crash or a
// kill, the file holds either its old content or all of the new.
func Write(path string, data []byte) error {
	return Stream(path, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// Stream is [Write] for content too large to hold, which write puts in a
// buffered w. If write fails for a reason of its own, that error comes back as it is.
func Stream(path string, write func(w io.Writer) error) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	var own error
	err := replace(path, func(file io.Writer) error {
		w := bufio.NewWriterSize(file, 64<<10)
		failure := write(w)
		if err := w.Flush(); err != nil { // which also repeats any failure of the file
			return err
		}
		own = failure
		return failure
	})
	if err == nil || own != nil {
		return own
	}
	// The temporary file's name would only puzzle the user.
	if cause := errors.Unwrap(err); cause != nil {
		err = cause
	}
	return &Error{path, err}
}

func replace(path string, write func(io.Writer) error) error {
	mode := fs.FileMode(0o666)
	if info, err := os.Stat(path); err == nil {
		if !info.Mode().IsRegular() {
			return errors.New("it is not a regular file; name another")
		}
		mode = info.Mode().Perm()
	}
	temporary := fmt.Sprintf("%s%d-%d", temporaryPrefix(path), os.Getpid(), serial.Add(1))
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, mode)
	if err != nil {
		return err
	}
	err = write(file)
	if err == nil {
		err = file.Sync()
	}
	if closeErr := file.Close(); err == nil {
		err = closeErr
	}
	if err == nil {
		err = retry(runtime.GOOS, func() error { return os.Rename(temporary, path) })
	}
	if err != nil {
		_ = os.Remove(temporary) // the first error is the one to report
	}
	return err
}

// retry repeats a rename for up to two seconds, as the go command does: on
// Windows it fails while a virus scanner or an indexer has either file open.
func retry(goos string, rename func() error) error {
	const fileNotFound, accessDenied, sharingViolation = 2, 5, 32
	deadline := time.Now().Add(2 * time.Second)
	for pause := time.Millisecond; ; pause = min(2*pause, 100*time.Millisecond) {
		err := rename()
		code, _ := errors.AsType[syscall.Errno](err)
		held := goos == "windows" && (code == fileNotFound || code == accessDenied || code == sharingViolation)
		if !held || !time.Now().Before(deadline) {
			return err
		}
		time.Sleep(pause)
	}
}

// Sweep removes the temporary files that killed writers of path left behind.
func Sweep(path string) {
	entries, _ := os.ReadDir(filepath.Dir(path)) // litter that stays does no harm
	prefix := filepath.Base(temporaryPrefix(path))
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), prefix) {
			_ = os.Remove(filepath.Join(filepath.Dir(path), entry.Name()))
		}
	}
}

func temporaryPrefix(path string) string {
	return filepath.Join(filepath.Dir(path), "."+filepath.Base(path)+".tmp-")
}
