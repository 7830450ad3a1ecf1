//go:build !linux

package capped

func withholdAddresses() {}

func fitMemory() {}
