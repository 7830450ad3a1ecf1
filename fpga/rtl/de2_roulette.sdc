create_clock -name CLOCK_50 -period 20.000 [get_ports {CLOCK_50}]

# Keys and switches keep no time with the clock, and go straight to a synchroniser.
set_false_path -from [get_ports {KEY[*] SW[*]}]

# Displays and LEDs are read by eye.
set_false_path -to [get_ports {HEX* LEDG[*] LEDR[*]}]
