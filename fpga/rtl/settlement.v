// Settles the three bets on one spin. There is no clock and no state.
`default_nettype none

module settlement (
    input  wire [17:0] switches,
    input  wire [5:0]  spin,  // 0 to 36
    input  wire [15:0] balance,
    output wire [15:0] next_balance,
    output wire [2:0]  won,   // dozen, colour, number
    output wire        refused
);
    wire [2:0] on_number = switches[2:0];
    wire [5:0] number    = switches[8:3];
    wire [2:0] on_colour = switches[11:9];
    wire       wants_red = switches[12];
    wire [2:0] on_dozen  = switches[15:13];
    wire [1:0] dozen     = switches[17:16];

    // Odd numbers are red in 1-10 and 19-28, and even numbers in the rest.
    wire odd_is_red = spin <= 6'd10 || (spin >= 6'd19 && spin <= 6'd28);
    wire is_red     = spin[0] == odd_is_red;

    wire [1:0] spin_dozen = spin <= 6'd12 ? 2'd0 : spin <= 6'd24 ? 2'd1 : 2'd2;

    wire [2:0] hit;
    assign hit[0] = number == spin;
    assign hit[1] = spin != 6'd0 && wants_red == is_red;
    assign hit[2] = spin != 6'd0 && dozen == spin_dozen;

    // Every stake is taken, and a winner gets back 36, 2 or 3 times its own.
    wire [4:0] stake       = {2'd0, on_number} + {2'd0, on_colour} + {2'd0, on_dozen};
    wire [8:0] from_number = hit[0] ? {1'd0, on_number, 5'd0} + {4'd0, on_number, 2'd0} : 9'd0;
    wire [8:0] from_colour = hit[1] ? {5'd0, on_colour, 1'd0} : 9'd0;
    wire [8:0] from_dozen  = hit[2] ? {5'd0, on_dozen, 1'd0} + {6'd0, on_dozen} : 9'd0;
    wire [8:0] payout      = from_number + (from_colour + from_dozen);  // at most 287

    // Bit 16 is the borrow of the first sum, and the carry of the second.
    wire [16:0] left  = {1'd0, balance} - {12'd0, stake};
    wire [16:0] total = {1'd0, left[15:0]} + {8'd0, payout};

    assign refused      = left[16];
    assign won          = refused ? 3'b000 : hit;
    assign next_balance = refused ? balance : total[16] ? 16'hFFFF : total[15:0];
endmodule

`default_nettype wire
