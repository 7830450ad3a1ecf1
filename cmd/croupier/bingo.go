package main

type bingoCommands struct {
	Sim bingoSimCommand `cmd:"" help:"Simulate games, until the first card wins."`
}
