#include "draw/playbook.h"

#include "game/turns.h"
#include "strategy/route.h"

#include <string.h>

enum {
  MOST_TOKENS = 400000, /* of a tree and its shields */
  /* Where so many lines of play have met in one case, its card plays the rest. */
  MOST_LINES = 200,
  EFFORT = 3000000 /* arena ticks, so that every machine writes the same page */
};

typedef struct {
  Playbook book;
  const Strategy *strategy;
  Player player;
  Board *board;
  Table moves, labels; /* each is kept once */
} Recorder;

/* Where a line of play has got to in the file. */
typedef struct {
  const Case *within;
  const Lemma *lemma;
  int lines;
} Whereabouts;

static int label_of(Recorder *recorder, Whereabouts at) {
  Arena *arena = recorder->board->arena;
  Playbook *book = &recorder->book;
  const char *label =
      arena_format(arena, "%s%s%s%s", *at.within->path ? "Case " : "Opening", at.within->path,
                   at.lemma ? ", lemma " : "", at.lemma ? at.lemma->name : "");
  void **known = table_place(&recorder->labels, label, strlen(label));
  if (!*known) {
    *known = arena_copy(arena, &book->label_count, sizeof(int));
    APPEND(arena, book->labels, book->label_count, label);
  }
  return *(int *)*known;
}

/* The unnamed steps of a forced line stay in their case, and so does a case that is reused. */
static Whereabouts along(Recorder *recorder, Whereabouts at, Route route, const Turn *turn,
                         int reply) {
  const Case *listing = route.listing;
  if (route.lemma) {
    const Board *board = recorder->board;
    const char *name = route.lemma->name;
    Line **game = (Line **)table_place(&recorder->book.game_of_lemma, name, strlen(name));
    if (!*game || (*game)->count > board->ply + 1) {
      *game = NEW(board->arena, Line, 1);
      for (int ply = 0; ply < board->ply; ply++)
        APPEND(board->arena, (*game)->cells, (*game)->count, board->history[ply]);
      if (reply != NO_CELL) APPEND(board->arena, (*game)->cells, (*game)->count, reply);
    }
    at.lemma = route.lemma;
  }
  if (!listing || !listing->path || at.lemma) return at;
  const Case *outer = listing->parent;
  while (outer && outer != at.within && !outer->name) outer = outer->parent;
  bool is_own_case = listing->name || (turn && turn->case_count + !!turn->otherwise > 1);
  if (outer == at.within && is_own_case) at.within = listing;
  return at;
}

static const OwnMove *keep(Recorder *recorder, OwnMove move) {
  Arena *arena = recorder->board->arena;
  size_t bytes = sizeof(Word) * (size_t)recorder->board->words;
  Text key = text_new(arena);
  text_format(&key, "%d %p %d %p", move.label, (const void *)move.card, move.cell,
              (const void *)move.alternative);
  if (move.threats) text_append(&key, (const char *)move.threats, bytes);
  for (int i = 0; i < move.branch_count; i++) {
    text_format(&key, " %d", move.branches[i].answer->number);
    text_append(&key, (const char *)move.branches[i].replies, bytes);
  }
  void **known = table_place(&recorder->moves, key.data, key.length);
  if (!*known) {
    move.number = recorder->book.move_count;
    *known = arena_copy(arena, &move, sizeof move);
    APPEND(arena, recorder->book.moves, recorder->book.move_count, *known);
  }
  return *known;
}

static const OwnMove *record_step(Recorder *recorder, const Step *step, Frame frame,
                                  Whereabouts at);

static void add_answer(const Game *game, OwnMove *move, int reply, const OwnMove *answer) {
  int branch = 0;
  while (branch < move->branch_count && move->branches[branch].answer != answer) branch++;
  if (branch == move->branch_count)
    APPEND(game->arena, move->branches, move->branch_count,
           (OwnBranch){answer, NEW(game->arena, Word, game->words)});
  bits_add(move->branches[branch].replies, reply);
}

static void record_turn(Recorder *recorder, const Turn *turn, Frame frame, Whereabouts at,
                        OwnMove *move) {
  Board *board = recorder->board;
  Junction junction;
  junction_start(&recorder->player, turn, frame, &junction);
  game_remove_ghosts(board->game, junction.open);
  Route *routes = NEW(board->arena, Route, bits_count(junction.open, board->words));
  int count = 0, next = 0;
  FOR_EACH_BIT (reply, junction.open, board->words)
    routes[count++] = route_reply(&recorder->player, &junction, reply);
  FOR_EACH_BIT (reply, junction.open, board->words) {
    Route route = routes[next++];
    Whereabouts then = along(recorder, at, route, turn, reply);
    then.lines = 0;
    for (int i = 0; i < count; i++) then.lines += routes[i].listing == route.listing ? at.lines : 0;
    board_play(board, reply);
    add_answer(board->game, move, reply, record_step(recorder, route.step, route.frame, then));
    board_undo(board);
  }
}

static const OwnMove *record_move(Recorder *recorder, const Step *step, Frame frame,
                                  Whereabouts at) {
  Board *board = recorder->board;
  Move found;
  route_move(&recorder->player, step, frame, &found);
  OwnMove move = {.label = label_of(recorder, at),
                  .cell = found.cell,
                  .threats = NEW(board->arena, Word, board->words)};
  board_play(board, found.cell);
  board_threats(board, &board->attacker, move.threats);
  record_turn(recorder, found.turn, frame, at, &move);
  board_undo(board);
  return keep(recorder, move);
}

/* The file's choice comes first, and then each other option that works, for its figure's sake. */
static const OwnMove *record_choice(Recorder *recorder, const Step *step, Frame frame,
                                    Whereabouts at) {
  Route route = step->kind == STEP_EITHER ? (Route){step->options[0], frame}
                                          : route_choice(&recorder->player, step, frame);
  const OwnMove *others = NULL;
  for (int i = step->option_count - 1; !at.lemma && i >= 0; i--) {
    if (step->options[i] == route.step ||
        !prove_step(recorder->player.prover, step->options[i], frame, NEVER - 1))
      continue;
    OwnMove option = *record_step(recorder, step->options[i], frame, at);
    option.alternative = others;
    others = keep(recorder, option);
  }
  OwnMove chosen =
      *record_step(recorder, route.step, route.frame, along(recorder, at, route, NULL, NO_CELL));
  if (others) chosen.alternative = others;
  return keep(recorder, chosen);
}

static const OwnMove *record_step(Recorder *recorder, const Step *step, Frame frame,
                                  Whereabouts at) {
  Prover *prover = recorder->player.prover;
  arena_tick(recorder->board->arena);
  if (at.lines > MOST_LINES) {
    int moves = prover_length(prover, step, frame, NEVER - 1);
    return keep(recorder, (OwnMove){.label = label_of(recorder, at),
                                    prove_step(prover, step, frame, moves)->card});
  }
  step = route_reuse(&recorder->player, step, &frame);
  return (step_gives_move(step) ? record_move : record_choice)(recorder, step, frame, at);
}

/* With a prover of its own, as one that is cut short is unfit for use. */
static void record_strategy(void *argument) {
  Recorder *recorder = argument;
  const Case *root = recorder->strategy->cases[0];
  recorder->player = player_proving(prover_new(recorder->strategy));
  recorder->board = recorder->player.prover->board;
  Cells wins;
  if (board_threats(recorder->board, &recorder->board->attacker, wins)) return;
  const OwnMove *first =
      record_step(recorder, root->step, AS_WRITTEN, (Whereabouts){root, NULL, 1});
  recorder->book.move_count = first->number + 1;
}

static Playbook with_own_moves(Playbook book, const Strategy *strategy) {
  Arena *arena = strategy->game->arena;
  Recorder recorder = {book, strategy, .moves = {arena}, .labels = {arena}};
  return arena_run_within(arena, EFFORT, record_strategy, &recorder) ? recorder.book : book;
}

/* The window's copies of the goals hold pairs that lie in the window. */
static Playbook playbook_of_paving(const Pairing *pairing, const Game *window) {
  Arena *arena = window->arena;
  Game *game = NEW(arena, Game, 1);
  *game = (Game){arena, RULES_WEAK, .grid = window->grid};
  game_set_points(game, (Points){window->points, window->cells}, NOWHERE);
  for (int i = 0; i < pairing->game->attack.goal_count; i++)
    game_add_goal(game, &game->attack, pairing->game->attack.goals[i], NOWHERE);
  game_set_turns(game, rhythm_turns(game, ALTERNATION));
  CellPair *pairs = NULL;
  int count = 0;
  for (int cell = 0; cell < game->cells; cell++) {
    Point partner;
    if (pairing_partner(pairing, game->points[cell], &partner) && game_cell(game, partner) > cell)
      APPEND(arena, pairs, count, (CellPair){cell, game_cell(game, partner)});
  }
  Tree *tree = tree_new(arena);
  tree_add_pairing(tree, (CellPairs){pairs, count});
  return (Playbook){game, DEFENDER, tree, game->steps, .game_of_lemma = {arena}};
}

static int steps_that_count(const Game *game, int moves) {
  int steps = 0;
  for (int step = 0; step < game->steps && moves; step++)
    if (game->turns[step] == 'A') steps = step + 1, moves--;
  return steps;
}

Playbook playbook_of(const Subject *subject, const Game *board) {
  const Proof *proof = subject->proof;
  Playbook book = {subject->lost_tile ? subject->lost_tile : subject->game,
                   .game_of_lemma = {board->arena}};
  if (!proof || subject->kind == SUBJECT_REFUTED || subject->tiling) return book;
  if (proof->paving) return playbook_of_paving(subject->pairing, board);
  const Tree *tree = proof->moves ? proof->win : proof->no_win;
  if (tree->count + (size_t)tree->shields.count > MOST_TOKENS) return book;
  book.tree = tree;
  book.side = proof->moves ? ATTACKER : DEFENDER;
  book.steps = steps_that_count(book.game, proof->moves ? proof->moves : proof->no_win_within);
  return subject->kind == SUBJECT_STRATEGY ? with_own_moves(book, subject->prover->strategy) : book;
}
