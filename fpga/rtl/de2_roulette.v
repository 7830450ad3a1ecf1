// Roulette for the Altera DE2 board: set three bets on the switches, press KEY0.
//
//   SW17-16  dozen     SW12    1 red, 0 black   SW8-3  number
//   SW15-13  amount    SW11-9  amount           SW2-0  amount
//
//   KEY0  spin         HEX7-6  the spin         LEDG0-2  number, colour, dozen won
//   KEY1  reset        HEX4-0  the balance      LEDR0    bets refused
//   KEY2  hold for hexadecimal
`default_nettype none

module de2_roulette #(
    parameter [15:0] START_BALANCE = 16'd32,
    // A key must be steady for 2^DEBOUNCE_BITS cycles: 10.5 ms at 50 MHz.
    parameter DEBOUNCE_BITS = 19
) (
    input  wire        CLOCK_50,
    input  wire [17:0] SW,
    input  wire [3:0]  KEY,  // low while pressed
    output wire [6:0]  HEX0, HEX1, HEX2, HEX3, HEX4, HEX5, HEX6, HEX7,
    output wire [8:0]  LEDG,
    output wire [17:0] LEDR
);
    wire [17:0] switches;
    wire [2:0]  keys;  // high while pressed
    wire        unused_key = KEY[3];

    synchroniser #(.WIDTH(21)) inputs (
        .clock(CLOCK_50), .raw({SW, ~KEY[2:0]}), .synchronised({switches, keys}));

    wire spin_held, reset, hexadecimal;

    debouncer #(.BITS(DEBOUNCE_BITS)) key0 (.clock(CLOCK_50), .bouncing(keys[0]), .steady(spin_held));
    debouncer #(.BITS(DEBOUNCE_BITS)) key1 (.clock(CLOCK_50), .bouncing(keys[1]), .steady(reset));
    debouncer #(.BITS(DEBOUNCE_BITS)) key2 (.clock(CLOCK_50), .bouncing(keys[2]), .steady(hexadecimal));

    // The wheel turns once in 740 ns, far too fast for a finger to aim at.
    // A reset leaves it running, so that the next spin cannot be timed from it.
    reg [5:0] counter;
    reg       spin_was_held;

    initial begin
        counter       = 6'd0;
        spin_was_held = 1'b0;
    end

    always @(posedge CLOCK_50) begin
        counter       <= counter == 6'd36 ? 6'd0 : counter + 6'd1;
        spin_was_held <= spin_held;
    end

    // What the board shows.
    reg [15:0] balance;
    reg [5:0]  spin;
    reg [2:0]  won;
    reg        refused;

    wire [15:0] next_balance;
    wire [2:0]  next_won;
    wire        next_refused;

    settlement settle (
        .switches(switches), .spin(counter), .balance(balance),
        .next_balance(next_balance), .won(next_won), .refused(next_refused));

    // Quartus makes these the values at power-up, so no reset is needed first.
    initial begin
        balance = START_BALANCE;
        spin    = 6'd0;
        won     = 3'b000;
        refused = 1'b0;
    end

    always @(posedge CLOCK_50) begin
        if (reset) begin
            balance <= START_BALANCE;
            spin    <= 6'd0;
            won     <= 3'b000;
            refused <= 1'b0;
        end else if (spin_held && !spin_was_held) begin
            balance <= next_balance;
            refused <= next_refused;
            if (!next_refused) begin
                spin <= counter;
                won  <= next_won;
            end
        end
    end

    readout #(.BITS(6), .DIGITS(2)) spin_readout (
        .value(spin), .hexadecimal(hexadecimal), .segments({HEX7, HEX6}));
    readout #(.BITS(16), .DIGITS(5)) balance_readout (
        .value(balance), .hexadecimal(hexadecimal), .segments({HEX4, HEX3, HEX2, HEX1, HEX0}));

    assign HEX5 = 7'b1111111;
    assign LEDG = {6'd0, won};
    assign LEDR = {17'd0, refused};
endmodule

`default_nettype wire
