// Other ways to see the board: with coordinates, cropped to the play, and as shuffled cards.

const byId = id => document.getElementById(id);

// A disabled button would drop the keyboard's focus, so these only say that they are.
function setAvailable(id, isAvailable) {
  byId(id).setAttribute('aria-disabled', !isAvailable);
}

function offerCoordinates(board) {
  board.cells.forEach((element, cell) => {
    const text = element.querySelector('.number').cloneNode();
    text.setAttribute('class', 'coordinates');
    text.textContent = board.names[cell].replace(/[[\] ]/g, '');
    element.append(text);
  });
  const show = () => board.svg.classList.toggle('with-coordinates', byId('coordinates').checked);
  byId('coordinates').addEventListener('change', show);
  show();
}

// The window holds the stones, the attacker's threats and the keyboard's cell, and a margin.
function offerZoom(board) {
  const MARGINS = [70, 130, 220, 400, Infinity];
  const whole = board.svg.getAttribute('viewBox').split(' ').map(Number);
  let level = 2, cells = [];

  function crop() {
    const isCursorShown = board.cells[board.current]?.matches(':focus-visible');
    const centres = [...cells, ...isCursorShown ? [board.current] : []].map(cell => board.centres[cell]);
    const [[x, width], [y, height]] = [0, 1].map(axis => {
      const places = centres.map(centre => centre[axis]), end = whole[axis] + whole[axis + 2];
      if (!places.length) return [whole[axis], whole[axis + 2]];
      const least = Math.max(whole[axis], Math.min(...places) - MARGINS[level]);
      return [least, Math.min(end, Math.max(...places) + MARGINS[level]) - least];
    });
    board.svg.setAttribute('viewBox', `${x} ${y} ${width} ${height}`);
    setAvailable('zoom-in', level > 0);
    setAvailable('zoom-out', level < MARGINS.length - 1);
  }

  for (const [id, change] of [['zoom-in', -1], ['zoom-out', 1]])
    byId(id).addEventListener('click', () => {
      level = Math.max(0, Math.min(MARGINS.length - 1, level + change));
      crop();
    });
  board.svg.classList.add('large');
  board.svg.addEventListener('focusin', crop);
  board.onShow.push(position => {
    cells = [...position.stones.keys()].filter(cell => position.stones[cell]);
    cells.push(...position.threats(ATTACKER));
    crop();
  });
}

// Without the lines to look at, a word game is as hard as its inventors meant.
function offerCards(board) {
  const cards = board.names.map((name, cell) => {
    const card = document.createElement('button');
    card.type = 'button';
    card.textContent = name;
    card.addEventListener('click', event => board.pick?.(cell, event.detail > 1));
    return card;
  });

  function deal() {
    const order = cards.map(card => ({card, place: Math.random()})).sort((a, b) => a.place - b.place);
    byId('cards').replaceChildren(...order.map(({card}) => card));
    byId('cards').hidden = !byId('as-cards').checked;
    board.svg.classList.toggle('hidden', byId('as-cards').checked);
  }

  byId('as-cards').addEventListener('change', deal);
  board.onShow.push(() => cards.forEach((card, cell) => {
    card.className = board.cells[cell].getAttribute('class').replace(/\b(cell|zone)\b/g, '');
    card.setAttribute('aria-label', board.cells[cell].getAttribute('aria-label'));
  }));
  deal();
}

function offerViews(board) {
  if (byId('coordinates')) offerCoordinates(board);
  if (byId('zoom-in')) offerZoom(board);
  if (byId('cards')) offerCards(board);
}
