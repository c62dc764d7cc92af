// Plays the defender by shields and pairs, as docs/certificates.md defines them.
//
// A guard is {partners, shield, place}: a Map of the board's paired cells, a shield that answers or
// threatens (or none), and where its cells lie on the board.

function exchanged(place, one, other) {
  const changed = [...place];
  [changed[one], changed[other]] = [place[other], place[one]];
  return changed;
}

function withPairs(partners, cells, place) {
  const more = new Map(partners);
  cells.forEach((cell, at) => more.set(place[cell], place[cells[at ^ 1]]));
  return more;
}

class Shields {
  // Each line becomes its clauses: {keyword, numbers}.
  constructor(lines, maps) {
    this.maps = maps;
    this.lines = lines.map(words => {
      const clauses = [];
      for (const word of words)
        if (typeof word === 'string') clauses.push({keyword: word, numbers: []});
        else clauses.at(-1).numbers.push(word);
      return {clauses};
    });
  }

  zoneOf(number) {
    const line = this.lines[number];
    line.zone ??= new Set(line.clauses.flatMap(({keyword, numbers}, at) => {
      if (keyword === 'use') return [...this.zoneOf(numbers[0])];
      if (keyword !== 'image') return keyword === 'own' || keyword === 'by' ? [] : numbers;
      const map = this.maps[line.clauses[at + 1].numbers[0]];
      return [...this.zoneOf(numbers[0])].map(cell => map[cell]);
    }));
    return line.zone;
  }

  guard(partners, number, place) {
    if (number === undefined) return {partners};
    const [first, second] = this.lines[number].clauses;
    if (first.keyword === 'pairs')
      return this.guard(withPairs(partners, first.numbers, place), second?.numbers[0], place);
    if (first.keyword !== 'image') return {partners, shield: this.lines[number], place};
    const map = this.maps[second.numbers[0]];
    return this.guard(partners, first.numbers[0], map.map(cell => place[cell]));
  }

  // The guard after the attacker's move, with its `reply`.
  afterMove(guard, move) {
    const {partners, shield, place} = guard;
    if (partners.has(move) || !shield) return {...guard, reply: partners.get(move)};
    const cell = place.indexOf(move);
    for (const [at, {keyword, numbers: [reply]}] of shield.clauses.entries()) {
      if (keyword === 'threat' && reply !== cell) return {partners, reply: place[reply]};
      if (keyword !== 'answer') continue;
      const child = shield.clauses[at + 1].numbers[0];
      const swaps = shield.clauses[at + 2]?.keyword === 'swap' ? shield.clauses[at + 2].numbers : [];
      const misses = cell !== reply && !this.zoneOf(child).has(cell);
      const swap = swaps.findIndex((swapped, i) => i % 2 === 0 && swapped === cell);
      if (!misses && swap < 0) continue;
      const moved = misses ? place : exchanged(place, cell, swaps[swap + 1]);
      return {...this.guard(partners, child, moved), reply: moved[reply]};
    }
    return {partners};
  }
}
