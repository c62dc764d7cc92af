// Shows positions on the page's board, and lets the reader pick a cell by pointer or keyboard.

const ARROWS = {ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1]};

function isPlainKey(event) {
  return !event.ctrlKey && !event.metaKey && !event.altKey;
}

class Board {
  constructor(svg) {
    this.svg = svg;
    this.cells = [...svg.querySelectorAll('.cell')];
    this.names = this.cells.map(cell => cell.querySelector('title').textContent);
    this.centres = this.cells.map(({dataset}) => [Number(dataset.x), Number(dataset.y)]);
    this.onShow = [];
  }

  show(position, zone = []) {
    const shaded = new Set(zone);
    const winning = new Set(position.win()?.set);
    const last = position.steps.at(-1)?.cell;
    this.cells.forEach((element, cell) => {
      const stone = position.stones[cell];
      const isShaded = !stone && shaded.has(cell);
      for (const player of [ATTACKER, DEFENDER])
        element.classList.toggle(player, stone?.player === player);
      element.classList.toggle('zone', isShaded);
      element.classList.toggle('winning', winning.has(cell));
      element.classList.toggle('last', cell === last);
      element.querySelector('.number').textContent = stone?.number || '';
      const state = stone ? `${stone.player}'s stone ${stone.number || ''}`.trim() : 'empty';
      const label = `${this.names[cell]}: ${state}${isShaded ? ', in the zone' : ''}`;
      element.setAttribute('aria-label', label);
    });
    for (const follow of this.onShow) follow(position);
  }

  // Makes each cell a button. Only the current one is a stop for Tab. `pick` is also told whether
  // the click is the second of a double one.
  onPick(pick, firstCell) {
    this.pick = pick;
    this.cells.forEach((element, cell) => {
      element.setAttribute('role', 'button');
      element.setAttribute('tabindex', -1);
      element.addEventListener('click', event => {
        this.select(cell);
        pick(cell, event.detail > 1);
      });
      element.addEventListener('keydown', event => {
        if (!isPlainKey(event)) return;
        if (event.key === 'Enter' || event.key === ' ') pick(cell);
        else if (!this.travel(cell, event.key)) return;
        event.preventDefault();
      });
    });
    this.select(firstCell);
  }

  // `lane` is the line that the arrows keep near, so that a hexagonal row does not drift.
  select(cell, lane = this.centres[cell]) {
    this.cells[this.current]?.setAttribute('tabindex', -1);
    this.cells[cell].setAttribute('tabindex', 0);
    this.current = cell;
    this.lane = lane;
    // The ring lies above all cells, where no neighbour can cover it.
    const ring = this.svg.querySelector('.cursor');
    ring.setAttribute('d', this.cells[cell].querySelector('.face').getAttribute('d'));
  }

  travel(from, key) {
    const count = this.cells.length;
    const jumps = {Home: 0, End: count - 1, PageUp: from + count - 1, PageDown: from + 1};
    if (key in jumps) {
      this.select(jumps[key] % count);
    } else if (key in ARROWS) {
      const isGrid = this.svg.classList.contains('tiles');
      const to = isGrid ? this.neighbour(from, ARROWS[key]) : this.nextPoint(from, ARROWS[key]);
      const [x, y] = this.centres[to];
      this.select(to, ARROWS[key][0] ? [x, this.lane[1]] : [this.lane[0], y]);
    } else {
      return false;
    }
    this.cells[this.current].focus();
    return true;
  }

  // The nearest cell that lies more ahead than aside, or failing that, ahead at all.
  neighbour(from, [dx, dy]) {
    const [x0, y0] = this.centres[from];
    const options = this.centres.map(([x, y], cell) => {
      const ahead = (x - x0) * dx + (y - y0) * dy;
      const aside = Math.abs((x - x0) * dy + (y - y0) * dx);
      const drift = Math.abs((x - this.lane[0]) * dy + (y - this.lane[1]) * dx);
      return {cell, ahead, aside, cost: Math.hypot(ahead, aside) + drift / 8};
    });
    const best = list => list.sort((a, b) => a.cost - b.cost)[0]?.cell;
    return best(options.filter(({ahead, aside}) => ahead > aside)) ??
      best(options.filter(({ahead, aside}) => ahead > aside / 4)) ?? from;
  }

  // Among scattered points one may be nobody's nearest, so the arrows sweep over them all.
  nextPoint(from, [dx, dy]) {
    const ahead = cell => this.centres[cell][0] * dx + this.centres[cell][1] * dy;
    const order = [...this.cells.keys()];
    order.sort((a, b) => ahead(a) - ahead(b) || (a - b) * (dx + dy));
    return order[order.indexOf(from) + 1] ?? from;
  }
}
