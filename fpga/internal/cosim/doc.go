// Package cosim holds the tests that run the Verilog in fpga/rtl against the Go
// model, with Verilator, Icarus Verilog and Yosys. A test is skipped if its
// tool is missing, and under -short.
package cosim
