// Wires the board to the page: a match, or the steps of a breaking game.

const counted = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;

function stepName(board, {cell}) {
  return cell === NO_CELL ? 'pass' : board.names[cell];
}

function listSteps(board, steps, played = steps.length) {
  byId('record').replaceChildren(...steps.map((step, index) => {
    const item = document.createElement('li');
    item.className = index < played ? step.player : `${step.player} ahead`;
    item.dataset.number = step.number;
    item.textContent = stepName(board, step);
    return item;
  }));
}

function tellWin(board, position) {
  const {player, set} = position.win();
  const names = set.map(cell => board.names[cell]).join(', ');
  const length = player === ATTACKER ? ` in ${counted(position.played(player), 'move')}` : '';
  return `The ${player} has won${length}, with ${names}.`;
}

function tellSteps(board, match, {steps}) {
  const first = steps.findLastIndex(step => step.player === match.reader) + 1;
  const names = steps.slice(first).map(step => stepName(board, step));
  return names.length ? `The ${match.program.side} plays ${names.join(' and ')}.` : '';
}

function tellEnd(board, position) {
  if (position.win()) return tellWin(board, position);
  return `The attacker has made ${counted(position.played(ATTACKER), 'move')}, and has not won.`;
}

function tellOutlook(match, {favourite, movesLeft}) {
  if (favourite === match.reader) return 'You can force a win.';
  if (favourite === null) return 'Neither side can force a win.';
  if (favourite === DEFENDER) return 'He can force a win.';
  return movesLeft ? `He needs at most ${counted(movesLeft, 'more move')}.` : '';
}

function tellTurn(board, match, position, outlook) {
  const sentences = [tellSteps(board, match, position)];
  if (match.isOver(position)) return [...sentences, tellEnd(board, position)].join(' ').trim();
  const {side, steps} = match.program, threats = position.threats(side).map(cell => board.names[cell]);
  if (threats.length && position.stepsLeft(side, steps)) sentences.push(`He threatens to win at ${threats.join(' and at ')}.`);
  sentences.push(tellOutlook(match, outlook), match.reader === ATTACKER ? 'Your move?' : 'Your reply?');
  return sentences.filter(Boolean).join(' ');
}

function showTurn(board, match, {position, plan}) {
  const isOver = match.isOver(position);
  const outlook = isOver ? {movesLeft: 0, label: plan.view?.label} : match.program.outlook(plan, position);
  board.show(position, outlook.zone);
  board.svg.classList.toggle('open', !isOver);
  listSteps(board, position.steps);
  byId('case').textContent = byId('labels').children[outlook.label]?.textContent ?? '';
  byId('moves-played').textContent = position.played(ATTACKER);
  byId('moves-left').textContent = outlook.movesLeft ?? '';
  byId('moves-left').parentElement.hidden = outlook.movesLeft === undefined;
  byId('zone-note').hidden = !outlook.zone;
  byId('status').textContent = tellTurn(board, match, position, outlook);
}

function play(board, start, proof) {
  const againstProof = proof && new Match(new ProofPlayer(proof, start), start);
  let match, turns;

  function show() {
    showTurn(board, match, turns.at(-1));
    for (const id of ['undo', 'restart']) setAvailable(id, turns.length > 1);
  }

  function restart() {
    const side = byId('side').value;
    match = side === 'proof' ? againstProof : new Match(new PerfectPlayer(opponentOf(side), start), start);
    turns = [match.firstTurn()];
    show();
  }

  function pick(cell, isSecondClick) {
    const {position} = turns.at(-1), say = words => byId('status').textContent = words;
    // The second of a double click would hide the answer, or land on a board that has since moved.
    const isIdle = position.stones[cell] || match.isOver(position);
    if (isSecondClick && (isIdle || board.svg.classList.contains('large'))) return;
    if (match.isOver(position)) say(`${tellEnd(board, position)} Undo or restart to try again.`);
    else if (position.stones[cell]) say(`${board.names[cell]} is taken. Pick an empty cell.`);
    else if (!position.legalCells().includes(cell))
      say(`The first stone must go on ${position.legalCells().map(legal => board.names[legal]).join(' or ')}.`);
    else {
      turns.push(match.after(turns.at(-1), cell));
      show();
    }
  }

  function undo() {
    if (turns.length > 1) turns.pop();
    show();
  }

  for (const button of document.querySelectorAll('[data-steps]')) {
    const found = againstProof.turnsThrough(button.dataset.steps);
    button.hidden = !found;
    button.addEventListener('click', () => {
      [byId('side').value, match, turns] = ['proof', againstProof, [...found]];
      show();
      byId('play').scrollIntoView();
      board.cells[board.current].focus({preventScroll: true});
    });
  }
  byId('undo').addEventListener('click', undo);
  byId('restart').addEventListener('click', restart);
  byId('side').addEventListener('change', restart);
  board.svg.addEventListener('keydown', event => {
    if (isPlainKey(event)) ({u: undo, r: restart})[event.key.toLowerCase()]?.();
  });
  restart();
  board.onPick(pick, turns[0].position.steps.at(-1)?.cell ?? board.cells.length >> 1);
}

function replay(board, start, cells) {
  const positions = [start];
  cells.forEach((cell, index) => {
    positions.push(positions[index].after(index % 2 ? DEFENDER : ATTACKER, cell));
  });
  let shown;

  function show(count) {
    shown = Math.max(0, Math.min(cells.length, count));
    const position = positions[shown];
    const step = position.steps.at(-1);
    board.show(position);
    listSteps(board, positions.at(-1).steps, shown);
    const sentences = [
      step ? `Step ${shown} of ${cells.length}: the ${step.player} plays ${stepName(board, step)}.`
           : 'The starting position.',
    ];
    if (position.win()) sentences.push(tellWin(board, position));
    if (shown === cells.length) sentences.push('The breaking game ends here.');
    byId('status').textContent = sentences.join(' ');
    for (const id of ['first', 'back']) setAvailable(id, shown > 0);
    for (const id of ['next', 'last']) setAvailable(id, shown < cells.length);
  }

  const actions = {
    first: () => show(0),
    back: () => show(shown - 1),
    next: () => show(shown + 1),
    last: () => show(cells.length),
  };
  for (const [id, action] of Object.entries(actions)) byId(id).addEventListener('click', action);
  const keys = {ArrowLeft: actions.back, ArrowRight: actions.next};
  document.addEventListener('keydown', event => {
    if (isPlainKey(event)) keys[event.key]?.();
  });
  actions.last();
}

function startBoard() {
  const {game, proof, breaking} = JSON.parse(byId('data').textContent);
  const board = new Board(byId('board'));
  offerViews(board);
  if (breaking) replay(board, Position.start(game), breaking);
  else play(board, Position.start(game), proof);
}

// Paper has no way to unfold a case.
window.addEventListener('beforeprint', () => {
  for (const details of document.querySelectorAll('details')) details.open = true;
});
if (byId('board')) startBoard();
