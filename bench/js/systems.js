// Two systems of examples/scripts/published, in a plain JavaScript simulator that keeps
// only a mean. A session has $2000 and 100 rounds. Bets are $2 to $500 inside and $5 to
// $500 outside, and a player who cannot cover them is ruined.
// Usage: node systems.js SYSTEM SESSIONS. Prints "rounds seconds mean-final-dollars".
const START = 2000, ROUNDS = 100, MOST = 500;

function spot(numbers, least = 2) {
  return { numbers, least, pays: 36 / numbers.length };
}

function run(first, count, least) {
  return spot(Array.from({ length: count }, (_, i) => first + i), least);
}

const ZERO = spot([0]);
const DOZENS = [1, 13, 25].map((first) => run(first, 12, 5));
const LAYOUT = [
  ...[1, 4, 7, 10, 13].map((first) => ({ spot: run(first, 3), amount: 2 })),
  { spot: spot([16, 17, 19, 20]), amount: 4 },
  { spot: spot([19, 20, 22, 23]), amount: 4 },
  { spot: run(25, 2), amount: 2 },
  { spot: ZERO, amount: 2 },
];

class FiveStreets {
  level = 1;

  bets(bankroll, peak) {
    this.level = bankroll >= peak ? 1 : this.level + 1;
    return LAYOUT.map((bet) => ({ spot: bet.spot, amount: bet.amount * this.level }));
  }

  after() {}
}

class OwedDozens {
  rung = 0;
  skip = 3;
  owed = 0;

  size() {
    let a = 3, b = 5;
    for (let i = 1; i < Math.min(this.rung, 14); i++) {
      [a, b] = [b, a + b];
    }
    return this.rung ? a : 1;
  }

  bets(bankroll) {
    const size = this.size();
    const dozens = DOZENS.filter((_, i) => i + 1 !== this.skip);
    const bets = dozens.map((spot) => ({ spot, amount: Math.min(5 * size, MOST) }));
    bets.push({ spot: ZERO, amount: Math.min(2 * size, MOST) });
    return bets.reduce((sum, bet) => sum + bet.amount, 0) <= bankroll ? bets : [];
  }

  after(number, net) {
    const dozen = Math.ceil(number / 12);
    this.owed -= net;
    if (dozen === this.skip) {
      this.rung++;
    } else if (this.owed < 0) {
      this.rung = this.owed = 0;
    } else {
      this.rung = Math.max(0, this.rung - 1);
    }
    this.skip = dozen || this.skip;
  }
}

let played = 0;

function session(player) {
  let bankroll = START, peak = START;
  for (let round = 0; round < ROUNDS && bankroll > 0; round++, played++) {
    const number = Math.floor(Math.random() * 37);
    let staked = 0, won = 0;
    for (const { spot, amount } of player.bets(bankroll, peak)) {
      const stake = Math.min(Math.max(amount, spot.least), MOST);
      staked += stake;
      won += spot.numbers.includes(number) ? stake * spot.pays : 0;
    }
    if (staked > bankroll) {
      break;
    }
    bankroll += won - staked;
    peak = Math.max(peak, bankroll);
    player.after(number, won - staked);
  }
  return bankroll;
}

const System = { "five-streets": FiveStreets, "owed-dozens": OwedDozens }[process.argv[2]];
const sessions = Number(process.argv[3]);
const start = performance.now();
let total = 0;
for (let i = 0; i < sessions; i++) {
  total += session(new System());
}
console.log(played, (performance.now() - start) / 1000, total / sessions);
