// Follows a synchronised key, once it has kept a new level for 2^BITS cycles.
`default_nettype none

module debouncer #(
    parameter BITS = 19
) (
    input  wire clock,
    input  wire bouncing,
    output reg  steady
);
    reg [BITS-1:0] waited;

    initial begin
        steady = 1'b0;
        waited = {BITS{1'b0}};
    end

    always @(posedge clock) begin
        if (bouncing == steady) begin
            waited <= {BITS{1'b0}};
        end else begin
            waited <= waited + 1'b1;  // wraps to zero as the level is accepted
            if (&waited) steady <= bouncing;
        end
    end
endmodule

`default_nettype wire
