package main

type fpgaCommands struct{}
