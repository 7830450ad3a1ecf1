package main

type bingoCommands struct {
	Play bingoPlayCommand `cmd:"" help:"Play arithmetic bingo."`

	Sim bingoSimCommand `cmd:"" help:"Simulate games, until the first card wins."`
}
