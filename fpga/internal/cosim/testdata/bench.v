// Every unit under test behind one pair of ports, so that one build serves all
// the tests. bench_test.go packs the stimulus and reads the response.
module bench (
    input  wire        clock,
    input  wire [47:0] stimulus,
    output wire [95:0] response
);
    wire [17:0] switches = stimulus[17:0];
    wire [3:0]  keys     = stimulus[21:18];
    wire [5:0]  spin     = stimulus[27:22];
    wire [15:0] balance  = stimulus[43:28];
    wire [3:0]  unit     = stimulus[47:44];

    wire [95:0] responses[0:15];
    assign response = responses[unit];

    assign responses[0][95:20] = 0;
    settlement settle (switches, spin, balance, responses[0][15:0], responses[0][18:16], responses[0][19]);

    assign responses[1][95:35] = 0;
    readout show (balance, ~keys[2], responses[1][34:0]);

    // Unit 2 is the board as it is shipped.
    wire [55:0] hex;
    wire [8:0]  green;
    wire [17:0] red;
    assign responses[2] = {5'd0, red, green, 8'd0, hex};
    de2_roulette shipped (clock && unit == 2, switches, keys,
        hex[6:0], hex[13:7], hex[20:14], hex[27:21], hex[34:28], hex[41:35], hex[48:42], hex[55:49], green, red);

    // Units 3 and up have quick keys, and these balances.
    localparam [95:0] BALANCES = {16'd65535, 16'd65400, 16'd9990, 16'd32, 16'd5, 16'd0};

    genvar i;
    generate
        for (i = 0; i < 6; i = i + 1) begin : quick
            wire [55:0] hex;
            wire [8:0]  green;
            wire [17:0] red;
            assign responses[3+i] = {5'd0, red, green, 8'd0, hex};
            de2_roulette #(BALANCES[16*i +: 16], 2) board (clock && unit == 3 + i, switches, keys,
                hex[6:0], hex[13:7], hex[20:14], hex[27:21], hex[34:28], hex[41:35], hex[48:42], hex[55:49], green, red);
        end
    endgenerate
endmodule
