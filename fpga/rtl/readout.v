// Shows a number on seven-segment displays, in decimal or hexadecimal.
// There must be digits enough for its decimal form, and 4 * DIGITS > BITS.
`default_nettype none

module readout #(
    parameter BITS   = 16,
    parameter DIGITS = 5
) (
    input  wire [BITS-1:0]     value,
    input  wire                hexadecimal,
    output wire [7*DIGITS-1:0] segments  // the last digit lowest
);
    // Double dabble: shift the value in from its top bit, which doubles the
    // digits. A digit of 5 or more first gains 3, so that it carries at ten.
    reg [4*DIGITS-1:0] decimal;
    integer b, d;

    always @* begin
        decimal = {4*DIGITS{1'b0}};
        for (b = BITS - 1; b >= 0; b = b - 1) begin
            for (d = 0; d < DIGITS; d = d + 1)
                if (decimal[4*d +: 4] >= 4'd5) decimal[4*d +: 4] = decimal[4*d +: 4] + 4'd3;
            decimal = {decimal[4*DIGITS-2:0], value[b]};
        end
    end

    wire [4*DIGITS-1:0] digits = hexadecimal ? {{(4*DIGITS-BITS){1'b0}}, value} : decimal;

    genvar i;
    generate
        for (i = 0; i < DIGITS; i = i + 1) begin : displays
            seven_segment decoder (.digit(digits[4*i +: 4]), .segments(segments[7*i +: 7]));
        end
    endgenerate
endmodule

`default_nettype wire
