// Brings inputs that can change at any moment into the clock's domain. The
// first flip-flop may go metastable, and has a whole cycle in which to settle.
`default_nettype none

module synchroniser #(
    parameter WIDTH = 1
) (
    input  wire             clock,
    input  wire [WIDTH-1:0] raw,
    output reg  [WIDTH-1:0] synchronised
);
    reg [WIDTH-1:0] settling;

    initial begin
        settling     = {WIDTH{1'b0}};
        synchronised = {WIDTH{1'b0}};
    end

    always @(posedge clock) begin
        settling     <= raw;
        synchronised <= settling;
    end
endmodule

`default_nettype wire
