package console

import "golang.org/x/sys/windows"

// enableColour has the console obey escape codes, and reports whether it will.
// Unless asked, it prints them; before Windows 10 it cannot do otherwise.
func enableColour() bool {
	var mode uint32
	return windows.GetConsoleMode(windows.Stdout, &mode) == nil &&
		windows.SetConsoleMode(windows.Stdout,
			mode|windows.ENABLE_PROCESSED_OUTPUT|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) == nil
}
