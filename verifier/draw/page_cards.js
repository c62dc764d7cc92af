// A certificate's cards, as docs/certificates.md defines them, and a strategy file's own moves.
//
// A card is {move}, {move, on: [[child, reply, ...], ...], rest: child} or {image: child, by: map},
// where a child is an earlier card's number. A file's move has a `label` and `threats` in place of
// `rest`, and may have an `alternative`. A view is a card as it lies on the board:
// {card, place, label}, where place[cell] is the board's cell.

// A map comes as runs of three numbers: how many cells, the first one's image, and the step.
function expandMap(runs) {
  const map = [];
  for (let at = 0; at < runs.length; at += 3)
    for (let i = 0; i < runs[at]; i++) map.push(runs[at + 1] + i * runs[at + 2]);
  return map;
}

class Cards {
  constructor(cards, maps) {
    this.cards = cards;
    this.maps = maps;
  }

  // Only on demand, as a proof may have a hundred thousand cards.
  measured(card) {
    if (card.height) return card;
    if ('image' in card) {
      const source = this.measured(this.cards[card.image]);
      card.zone = 'by' in card ? source.zone.map(cell => this.maps[card.by][cell]) : source.zone;
      card.height = source.height;
      return card;
    }
    const numbers = [...(card.on ?? []).map(([child]) => child), ...'rest' in card ? [card.rest] : []];
    const children = numbers.map(number => this.measured(this.cards[number]));
    card.zone = [...new Set([card.move, ...card.threats ?? [], ...children.flatMap(child => child.zone)])];
    card.height = 1 + Math.max(card.threats ? 1 : 0, ...children.map(child => child.height));
    return card;
  }

  view(number, place, label) {
    let card = this.cards[number];
    const {alternative} = card;
    label = card.label ?? label;
    while ('image' in card) {
      const outer = place;
      if ('by' in card) place = this.maps[card.by].map(cell => outer[cell] ?? NO_CELL);
      card = this.cards[card.image];
    }
    return {card, place, label, alternative};
  }

  // Where the card has no child for the reply, the attacker wins at once.
  afterReply(view, reply) {
    const {card, place, label} = view;
    const listed = card.on.find(([, ...replies]) => replies.some(cell => place[cell] === reply));
    const child = listed ? listed[0] : card.rest;
    return child === undefined ? view : this.view(child, place, label);
  }

  // The option that plays the wanted cell, or else the file's own choice.
  optionFor(first, wanted, place) {
    for (let view = first; ; view = this.view(view.alternative, place)) {
      if (view.place[view.card.move] === wanted) return view;
      if (view.alternative === undefined) return first;
    }
  }

  // If he owns the card's cell already, any empty one will do. One in the zone looks less odd.
  moveOf({card, place}, position) {
    if (!position.stones[place[card.move]]) return place[card.move];
    return this.zoneOf({card, place}).find(cell => !position.stones[cell]);
  }

  zoneOf({card, place}) {
    return this.measured(card).zone.map(cell => place[cell]);
  }
}
