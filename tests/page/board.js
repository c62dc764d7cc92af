// Runs in the page for the tests. It sees only what a reader does, and calls none of its script.
const cells = [...document.querySelectorAll('#board .cell')];

function readBoard() {
  const having = name => cells.flatMap((cell, i) => cell.classList.contains(name) ? [i] : []);
  return {
    attacker: having('attacker'),
    defender: having('defender'),
    zone: having('zone'),
    winning: having('winning'),
    left: Number(document.getElementById('moves-left')?.textContent ?? 0),
  };
}

// One of the sets that a player is nearest to completing gives an empty cell; `roll` picks it.
function urgentCell(sets, own, other, roll) {
  const lacks = sets.filter(set => !set.some(cell => other.includes(cell)))
                    .map(set => set.filter(cell => !own.includes(cell)));
  const least = Math.min(...lacks.map(lacking => lacking.length));
  const options = lacks.filter(lacking => lacking.length === least).flat();
  return options[roll % options.length];
}

// Each reply blocks, counterattacks or strays, as its plan says. Gives the boards that were seen.
function playDefence(attack, defence, plans) {
  document.getElementById('restart').click();
  const boards = [readBoard()];
  for (const [kind, roll] of plans) {
    const {attacker, defender, zone, winning} = boards.at(-1);
    if (winning.length) break;
    const empty = [...cells.keys()].filter(i => !attacker.includes(i) && !defender.includes(i));
    const reply = {
      block: () => urgentCell(attack, attacker, defender, roll),
      counter: () => urgentCell(defence, defender, attacker, roll),
      zone: () => zone[roll % zone.length],
    }[kind]?.() ?? empty[roll % empty.length];
    cells[reply].dispatchEvent(new MouseEvent('click', {bubbles: true}));
    boards.push({...readBoard(), reply});
  }
  return boards;
}

const byId = id => document.getElementById(id);
const pick = cell => cells[cell].dispatchEvent(new MouseEvent('click', {bubbles: true}));
const isOver = () => !byId('board').classList.contains('open');

function choose(id, value) {
  byId(id).value = value;
  for (const kind of ['input', 'change']) byId(id).dispatchEvent(new Event(kind, {bubbles: true}));
}

// Plays games to their ends, as whichever side the reader has. He mostly builds his own sets or
// blocks the program's. Gives each game's last board.
function playOut(games) {
  const {game, proof} = JSON.parse(byId('data').textContent);
  const [own, other] = proof.side === 'attacker' ? ['defender', 'attacker'] : ['attacker', 'defender'];
  const setsOf = player => game.sets[player] ?? game.sets.attacker;
  let seed = 1;
  const roll = () => (seed = seed * 48271 % 2147483647) >> 4;
  return Array.from({length: games}, (_, number) => {
    byId('restart').click();
    while (!isOver()) {
      const board = readBoard(), aim = roll() % (2 + number % 7) ? proof.side === 'attacker' ? other : own : own;
      const allowed = !byId('record').children.length && game.first || [...cells.keys()];
      const empty = allowed.filter(i => !board.attacker.includes(i) && !board.defender.includes(i));
      const urgent = urgentCell(setsOf(aim), board[aim], board[aim === own ? other : own], roll());
      pick(empty.includes(urgent) && roll() % (2 + number % 9) ? urgent : empty[roll() % empty.length]);
      if (readBoard()[own].length === board[own].length) throw new Error(byId('status').textContent);
    }
    return readBoard();
  });
}
