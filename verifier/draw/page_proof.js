// Plays the prover of a certificate's tree, as docs/certificates.md defines it.
//
// Like the perfect player, it keeps nothing itself: each call takes a plan and gives the next. A plan
// is {node, mind, place}: a node, the position that the tree speaks of, and where that lies on the
// board. At a leaf it becomes {view} of a card, {guard} of shields and pairs, or {} where the
// plainest play is enough.

class ProofPlayer {
  constructor({side, steps, cards, maps, shields, tree}, start) {
    this.side = side;
    this.steps = steps;
    this.maps = maps.map(expandMap);
    this.cards = new Cards(cards, this.maps);
    this.shields = new Shields(shields, this.maps);
    this.inPlace = [...start.stones.keys()];
    this.finished = new Map();
    this.root = this.readNode(tree.values(), start);
    this.start = start;
  }

  static key({stones, steps}, map) {
    const owners = stones.map(() => '.');
    stones.forEach((stone, cell) => { if (stone) owners[map?.[cell] ?? cell] = stone.player[0]; });
    return steps.length + owners.join('');
  }

  readNode(tokens, position) {
    const token = tokens.next().value;
    if (token === '=' || token.image !== undefined) {
      const map = this.maps[token.image];
      return {same: this.finished.get(ProofPlayer.key(position, map)), map};
    }
    const node = typeof token === 'object' ? token : {};
    const after = cell => this.readNode(tokens, position.after(position.mover(), cell));
    if (token === '(' || token === '.') node.listed = new Map();
    if (token === '(')
      for (let cell; (cell = tokens.next().value) !== ')';) node.listed.set(cell, after(cell));
    if (token === '-' || typeof token === 'number') {
      node.move = token === '-' ? NO_CELL : token;
      node.next = after(node.move);
    }
    this.finished.set(ProofPlayer.key(position), node);
    return node;
  }

  planAt(node, mind, place) {
    if ('card' in node) return {view: this.cards.view(node.card, place)};
    if ('shield' in node) return {guard: this.shields.guard(new Map(), node.shield, place)};
    if ('pairs' in node) return {guard: {partners: withPairs(new Map(), node.pairs, place)}};
    if (!node.map) return node.same ? this.planAt(node.same, mind, place) : {node, mind, place};
    const stones = [], moved = [];
    node.map.forEach((image, cell) => [stones[image], moved[image]] = [mind.stones[cell], place[cell]]);
    return this.planAt(node.same, new Position(mind.game, stones, mind.steps), moved);
  }

  firstPlan() {
    return this.planAt(this.root, this.start, this.inPlace);
  }

  liveSets(position, player) {
    return position.liveSets(player, position.stepsLeft(player, this.steps));
  }

  // The cells of a set that the prover can fill before the opponent's next step.
  runToWin(position) {
    let run = 0;
    while (position.mover(run) === this.side && position.steps.length + run < this.steps) run++;
    return position.liveSets(this.side, run).sort((a, b) => a.length - b.length || a[0] - b[0])[0];
  }

  // By the theorem of Erdős and Selfridge, with the defender to move.
  isHarmless(position) {
    const live = this.liveSets(position, ATTACKER);
    const isSingle = !position.game.turns.slice(position.steps.length - 1, this.steps).includes('AA');
    return !live.length || isSingle && live.reduce((sum, set) => sum + 2 ** -set.length, 0) < 1;
  }

  // A move that the tree leaves out loses anyway, or is no better than one that it lists.
  afterUnlisted({node, mind, place}, cell) {
    const opponent = opponentOf(this.side), after = mind.after(opponent, cell);
    if (this.runToWin(after) || this.side === DEFENDER && this.isHarmless(after)) return {};
    const through = [...this.liveSets(mind, ATTACKER), ...this.liveSets(mind, DEFENDER)]
      .filter(set => set.includes(cell));
    const like = [...node.listed.keys()].find(other => through.every(set => set.includes(other)));
    if (like === undefined) return {};
    return this.planAt(node.listed.get(like), mind.after(opponent, like), exchanged(place, cell, like));
  }

  // The plan once the opponent has taken the cell.
  see(plan, taken) {
    if (plan.view) return {view: this.cards.afterReply(plan.view, taken)};
    if (plan.guard) return {guard: this.shields.afterMove(plan.guard, taken)};
    if (!plan.node) return plan;
    const {node, mind, place} = plan, cell = place.indexOf(taken);
    if (!node.listed.has(cell)) return this.afterUnlisted(plan, cell);
    return this.planAt(node.listed.get(cell), mind.after(opponentOf(this.side), cell), place);
  }

  heaviestCell(position) {
    const weights = position.stones.map(() => 0);
    for (const set of this.liveSets(position, ATTACKER))
      for (const cell of set) weights[cell] += 2 ** -set.length;
    return position.legalCells().reduce((best, cell) => weights[cell] > weights[best] ? cell : best);
  }

  // {cell, plan}. Of a file's options it takes the one that plays `wanted`, if there is one.
  choose(plan, position, wanted) {
    const legal = position.legalCells();
    const winning = this.runToWin(position)?.find(cell => legal.includes(cell));
    if (winning !== undefined) return {cell: winning, plan: plan.view ? plan : {}};
    if (plan.view) {
      const view = this.cards.optionFor(plan.view, wanted, this.inPlace);
      return {cell: this.cards.moveOf(view, position), plan: {view}};
    }
    const {node, mind, place, guard} = plan;
    const meant = node ? place[node.move] : guard?.reply;
    return {
      cell: legal.includes(meant) ? meant : this.heaviestCell(position),
      plan: node ? this.planAt(node.next, mind.after(this.side, node.move), place) : plan,
    };
  }

  // What is known after the prover's step, in a game that is not over.
  outlook({view}, position) {
    if (this.side === DEFENDER) return {};
    if (!view) return {movesLeft: position.stepsLeft(ATTACKER, this.steps)};
    const {card, label} = view;
    return {zone: this.cards.zoneOf(view), movesLeft: this.cards.measured(card).height - 1, label};
  }
}
