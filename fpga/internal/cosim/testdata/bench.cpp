// Drives bench.v under Verilator. For each 64-bit word read, it applies the low
// 48 bits, runs the clock for as many cycles as the top 16 say, and writes the
// 96 bits of the response.
#include <cstdint>
#include <cstdio>

#include "Vbench.h"

int main() {
    Vbench bench;
    bench.clock = 0;
    static uint64_t words[4096];
    static uint32_t responses[4096][3];
    while (size_t count = fread(words, sizeof words[0], 4096, stdin)) {
        for (size_t i = 0; i < count; i++) {
            bench.stimulus = words[i] << 16 >> 16;
            bench.eval();
            for (uint64_t edges = 2 * (words[i] >> 48); edges > 0; edges--) {
                bench.clock = !bench.clock;
                bench.eval();
            }
            for (int j = 0; j < 3; j++) responses[i][j] = bench.response[j];
        }
        fwrite(responses, sizeof responses[0], count, stdout);
    }
    bench.final();
}
