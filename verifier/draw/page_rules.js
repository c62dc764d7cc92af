// Positions, and who has won them. This goes by the game's sets, and knows nothing of the proof.
'use strict';

const ATTACKER = 'attacker';
const DEFENDER = 'defender';
const NO_CELL = -1;

const opponentOf = player => player === ATTACKER ? DEFENDER : ATTACKER;

// A position never changes, so undoing a move is going back to an earlier one.
class Position {
  constructor(game, stones, steps) {
    this.game = game;
    this.stones = stones; // by cell: null, or {player, number}; 0 numbers one placed beforehand
    this.steps = steps; // {player, number, cell}
  }

  static start(game) {
    const stones = new Array(game.cells).fill(null);
    for (const player of [ATTACKER, DEFENDER])
      for (const cell of game.stones[player]) stones[cell] = {player, number: 0};
    return new Position(game, stones, []);
  }

  after(player, cell) {
    const step = {player, number: this.played(player) + 1, cell};
    const stones = [...this.stones];
    if (cell !== NO_CELL) stones[cell] = step;
    return new Position(this.game, stones, [...this.steps, step]);
  }

  played(player) {
    return this.steps.filter(step => step.player === player).length;
  }

  // Whose step is `ahead` steps on; undefined after the last.
  mover(ahead = 0) {
    return {A: ATTACKER, D: DEFENDER}[this.game.turns[this.steps.length + ahead]];
  }

  // How many of the steps from now until `end` are the player's.
  stepsLeft(player, end = this.game.turns.length) {
    return this.game.turns.slice(this.steps.length, end).split(player[0].toUpperCase()).length - 1;
  }

  legalCells() {
    const allowed = !this.steps.length && this.game.first || [...this.stones.keys()];
    return allowed.filter(cell => !this.stones[cell]);
  }

  // What each set lacks that the player can still fill with so many stones.
  liveSets(player, stones) {
    return this.setsOf(player)
      .filter(set => !set.some(cell => this.owns(opponentOf(player), cell)))
      .map(set => set.filter(cell => !this.stones[cell]))
      .filter(lacking => lacking.length <= stones);
  }

  owns(player, cell) {
    return this.stones[cell]?.player === player;
  }

  setsOf(player) {
    return this.game.sets[player] ?? this.game.sets[ATTACKER];
  }

  // {player, set}, or null while nobody owns one of his sets.
  win() {
    for (const player of [ATTACKER, DEFENDER]) {
      const set = this.setsOf(player).find(cells => cells.every(cell => this.owns(player, cell)));
      if (set) return {player, set};
    }
    return null;
  }

  // The empty cells that would complete one of the player's sets.
  threats(player) {
    return [...new Set(this.liveSets(player, 1).flat())].sort((a, b) => a - b);
  }
}
