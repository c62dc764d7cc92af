// Plays either side of a small game perfectly: the shortest win, or else a draw, or else the longest
// defence. Stones are the bits of a number, one for each cell that is empty at the start.

function countBits(bits) {
  let count = 0;
  for (; bits; bits &= bits - 1) count++;
  return count;
}

class PerfectPlayer {
  constructor(side, start) {
    this.side = side;
    this.turns = start.game.turns;
    this.steps = this.turns.length;
    this.cells = [...start.stones.keys()].filter(cell => !start.stones[cell]);
    this.sets = [ATTACKER, DEFENDER].map(
      player => start.liveSets(player, Infinity).map(set => this.bitsOf(set)));
    this.known = new Map();
  }

  bitsOf(cells) {
    return cells.reduce((bits, cell) => bits | 1 << this.cells.indexOf(cell), 0);
  }

  // Above 0 for the attacker's win and below for the defender's; the sooner, the further from 0.
  winAt(step, player) {
    return (player ? -1 : 1) * (this.steps + 1 - step);
  }

  // The cells worth a look: a win in one, or else the blocks, or else those in live sets.
  choices(stones, step, mover) {
    const live = stones.map((own, player) => this.sets[player]
      .filter(set => !(set & stones[1 - player])).map(set => set & ~own));
    const union = sets => sets.reduce((all, set) => all | set, 0);
    const [wins, blocks] = [mover, 1 - mover].map(
      player => union(live[player].filter(set => countBits(set) === 1)));
    const mustBlock = blocks && this.turns[step + 1] === 'AD'[1 - mover];
    return {wins, cells: mustBlock ? blocks : union(live.flat())};
  }

  value(stones, step, least, most) {
    if (step === this.steps) return 0;
    const key = stones[0] * 65536 + stones[1], mover = 'AD'.indexOf(this.turns[step]);
    const [lower, upper] = this.known.get(key) ?? [-Infinity, Infinity];
    if (lower >= most || lower === upper) return lower;
    if (upper <= least) return upper;
    const {wins, cells} = this.choices(stones, step, mover);
    if (wins || !cells) return wins && this.winAt(step, mover);
    let best = mover ? Infinity : -Infinity;
    for (let rest = cells; rest && (mover ? best > least : best < most); rest &= rest - 1) {
      const next = stones.map((own, player) => player === mover ? own | rest & -rest : own);
      best = mover ? Math.min(best, this.value(next, step + 1, least, Math.min(most, best)))
                   : Math.max(best, this.value(next, step + 1, Math.max(least, best), most));
    }
    this.known.set(key, [best > least ? best : lower, best < most ? best : upper]);
    return best;
  }

  // From this player's side.
  valueOf(position) {
    const step = position.steps.length, winner = position.win()?.player;
    const stones = [ATTACKER, DEFENDER].map(player => this.bitsOf(
      position.steps.filter(made => made.player === player).map(made => made.cell)));
    const value = winner ? this.winAt(step - 1, winner === DEFENDER)
                         : this.value(stones, step, -Infinity, Infinity);
    return this.side === ATTACKER ? value : -value;
  }

  firstPlan() {
    return {};
  }

  see(plan) {
    return plan;
  }

  choose(plan, position) {
    const options = position.legalCells().map(
      cell => ({cell, plan, value: this.valueOf(position.after(this.side, cell))}));
    return options.reduce((best, option) => option.value > best.value ? option : best);
  }

  // The search takes any first step, so it is silent before one that is restricted.
  outlook(plan, position) {
    if (!position.steps.length && position.game.first) return {};
    const value = this.valueOf(position), end = this.steps + 2 - Math.abs(value);
    const favourite = value > 0 ? this.side : value < 0 ? opponentOf(this.side) : null;
    return {favourite, movesLeft: favourite === ATTACKER ? position.stepsLeft(ATTACKER, end) : undefined};
  }
}
