// Drives one board under Icarus Verilog: a clock cycle for each line of keys and
// switches read, and a line of outputs written, in which an unknown shows as x.
module player;
    localparam STDIN = 32'h8000_0000;

    reg         clock = 0;
    reg  [3:0]  keys;
    reg  [17:0] switches;
    wire [55:0] hex;
    wire [8:0]  green;
    wire [17:0] red;

    de2_roulette `PARAMETERS board (
        .CLOCK_50(clock), .SW(switches), .KEY(keys), .LEDG(green), .LEDR(red),
        .HEX0(hex[6:0]), .HEX1(hex[13:7]), .HEX2(hex[20:14]), .HEX3(hex[27:21]),
        .HEX4(hex[34:28]), .HEX5(hex[41:35]), .HEX6(hex[48:42]), .HEX7(hex[55:49]));

    initial
        while ($fscanf(STDIN, "%h %h", keys, switches) == 2) begin
            #1 clock = 1;
            #1 clock = 0;
            $display("%h %h %h", hex, green, red);
        end
endmodule
