// Package explorer is croupier explore: web pages on which a change to a setting
// shows its findings at once. It only turns forms into command lines, so every
// rule, figure and chart is the command's.
package explorer

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"time"

	"github.com/croupier/croupier/cmd/croupier/internal/cli"
)

// Command is croupier explore.
type Command struct {
	Addr      string `default:"127.0.0.1:0" placeholder:"HOST:PORT" help:"Where to listen (default a free port on this machine alone)."`
	NoBrowser bool   `help:"Only print the address."`
	Worker    bool   `hidden:""`
}

// Help follows the usage line.
func (*Command) Help() string {
	return `It works offline, and runs until Ctrl-C. It has no password, so anyone who can reach --addr can use it.

Examples:
  croupier explore
  croupier explore --addr localhost:8080 --no-browser`
}

// Run serves the explorer until the context ends.
func (c *Command) Run(e *cli.Env) error {
	if c.Worker {
		return work(e, os.Stdin, e.Stdout)
	}
	program, err := os.Executable()
	if err != nil {
		return cli.Failure{Err: err}
	}
	host, _, err := net.SplitHostPort(c.Addr)
	if err != nil {
		return fmt.Errorf("--addr: %.60q is not an address: write it as localhost:8080", c.Addr)
	}
	listener, err := net.Listen("tcp", c.Addr)
	if err != nil {
		return fmt.Errorf("--addr: %w; choose another, or leave it out", err)
	}
	bound := listener.Addr().(*net.TCPAddr)
	if host == "" || bound.IP.IsUnspecified() {
		host = "localhost"
	}
	address := "http://" + net.JoinHostPort(host, strconv.Itoa(bound.Port)) + "/"
	server := &http.Server{
		Handler:           newServer(host, !bound.IP.IsLoopback(), program, "explore", "--worker"),
		BaseContext:       func(net.Listener) context.Context { return e.Ctx },
		ReadHeaderTimeout: 10 * time.Second, ReadTimeout: time.Minute, WriteTimeout: 2 * maxTime,
	}
	if _, err := fmt.Fprintln(e.Stdout, address); err != nil {
		return errors.Join(err, listener.Close())
	}
	e.Warn("The explorer is at that address. Ctrl-C stops it.")
	if !bound.IP.IsLoopback() {
		e.Warn("It is open to other machines, and has no password.")
	}
	if !c.NoBrowser {
		go func() {
			if openBrowser(address) != nil {
				e.Warn("No browser could be opened: copy the address into one.")
			}
		}()
	}
	context.AfterFunc(e.Ctx, func() { _ = server.Close() }) // there is nothing to save
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return cli.Failure{Err: err}
	}
	return nil
}

func openBrowser(address string) error {
	switch runtime.GOOS {
	case "darwin":
		return exec.Command("open", address).Run()
	case "windows":
		return exec.Command("rundll32", "url.dll,FileProtocolHandler", address).Run()
	}
	return exec.Command("xdg-open", address).Run()
}
