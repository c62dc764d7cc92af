// A game between the reader and a player of page_proof.js or page_search.js. A turn is
// {position, plan}, with the reader to move or the game over.

class Match {
  constructor(program, start) {
    this.program = program;
    this.reader = opponentOf(program.side);
    this.start = start;
  }

  isOver(position) {
    return Boolean(position.win()) || position.steps.length >= this.program.steps ||
      !position.legalCells().length;
  }

  // `wanted` has the cells that the program's stones should be on, in their order.
  answer({position, plan}, wanted = []) {
    const {side} = this.program;
    while (!this.isOver(position) && position.mover() === side) {
      const choice = this.program.choose(plan, position, wanted[position.played(side)]?.[0]);
      [position, plan] = [position.after(side, choice.cell), choice.plan];
    }
    return {position, plan};
  }

  firstTurn(wanted) {
    return this.answer({position: this.start, plan: this.program.firstPlan()}, wanted);
  }

  after({position, plan}, cell, wanted) {
    const next = position.after(this.reader, cell);
    return this.answer({position: next, plan: this.isOver(next) ? plan : this.program.see(plan, cell)}, wanted);
  }

  // The turns of a game with a figure's steps, as in "A,30 D,21,22 A,31"; or null if there is none.
  // A step with no cell may be anywhere. One with many has only a sample, so the last tries them all.
  turnsThrough(text) {
    const steps = text.split(' ').filter(Boolean).map(step => step.split(','));
    const [own, wanted] = [this.reader, this.program.side].map(player => steps
      .filter(([letter]) => letter === player[0].toUpperCase()).map(([, ...cells]) => cells.map(Number)));
    const fits = ({position}) => position.steps.every(({player, number, cell}) =>
      player === this.reader || !wanted[number - 1]?.length || wanted[number - 1][0] === cell);
    let tries = 600;
    const extend = turns => {
      const turn = turns.at(-1), cells = own[turns.length - 1];
      if (!fits(turn) || tries-- < 0 || cells && this.isOver(turn.position)) return null;
      if (!cells) return turns;
      const legal = turn.position.legalCells(), isSample = cells.length > 4 && turns.length === own.length;
      for (const cell of [...cells.filter(cell => legal.includes(cell)), ...isSample ? legal : []]) {
        const found = extend([...turns, this.after(turn, cell, wanted)]);
        if (found) return found;
      }
      return null;
    };
    return extend([this.firstTurn(wanted)]);
  }
}
