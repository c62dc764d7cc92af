/* Finds a defence and writes it out: down to pairs if that takes few cases, and else as many levels
 * as fit, ending in `finish`. One answer serves every move after which it holds. */
#include "strategy/defence.h"

enum { MOST_CASES = 1000, EFFORT = 20000000 /* arena ticks, for each number of levels */ };

typedef struct {
  const Game *game;
  DefencePlayer *player;
  DefenceJudge judge;
  int levels, case_count;
  const Turn *opening;
} DefenceWriter;

static Points points_of(const Game *game, const Word *cells) {
  Points points = {0};
  FOR_EACH_BIT (cell, cells, game->words)
    APPEND(game->arena, points.points, points.count, game->points[cell]);
  return points;
}

static Step *new_step(const DefenceWriter *writer, Step step) {
  return arena_copy(writer->game->arena, &step, sizeof step);
}

static Turn *find_turn(DefenceWriter *writer, int level);

static bool ends_defence(const DefencePlayer *player, int reply) {
  board_play(player->board, reply);
  bool ends = defence_is_safe(player) || draw_search_pairing(player->draw).count;
  board_undo(player->board);
  return ends;
}

static int choose_reply(const DefencePlayer *player) {
  enum { MOST_TRIED = 32 };
  Cells untried;
  bits_copy(untried, player->board->empty, player->board->words);
  for (int i = 0; i < MOST_TRIED && bits_any(untried, player->board->words); i++) {
    int reply = defence_likeliest_cell(player, untried);
    if (ends_defence(player, reply)) return reply;
    bits_remove(untried, reply);
  }
  return draw_search_step(player->draw);
}

static Step *find_answer(DefenceWriter *writer, int move, int level) {
  Board *board = writer->player->board;
  board_play(board, move);
  int reply = choose_reply(writer->player);
  board_play(board, reply);
  Turn *turn = find_turn(writer, level + 1);
  board_undo(board);
  board_undo(board);
  return new_step(writer, (Step){STEP_PLAY, .extent = turn->extent,
                                 .move = writer->game->points[reply], .turn = turn});
}

/* An answer with a gap would need a search for each move, so it serves only where the search
 * chooses its reply again. */
static bool serves(DefenceWriter *writer, const Step *answer, int move) {
  const DefencePlayer *player = writer->player;
  board_play(player->board, move);
  bool holds = defence_needs_no_answer(player);
  if (!holds && !answer->extent.has_gap)
    holds = defence_holds_at(&writer->judge, (DefencePlace){.step = answer, .frame = AS_WRITTEN});
  else if (!holds && answer->turn->ending)
    holds = same_point(writer->game->points[choose_reply(player)], answer->move);
  board_undo(player->board);
  return holds;
}

static void find_open_moves(const DefencePlayer *player, Word *moves) {
  Board *board = player->board;
  bits_copy(moves, board->empty, board->words);
  FOR_EACH_BIT (move, moves, board->words) {
    board_play(board, move);
    if (defence_needs_no_answer(player)) bits_remove(moves, move);
    board_undo(board);
  }
}

/* The largest class that needs no symmetry becomes `otherwise`. */
static void add_cases(DefenceWriter *writer, Turn *turn, int level) {
  const Game *game = writer->game;
  Board *board = writer->player->board;
  Stabilizer stabilizer;
  group_stabilizer(writer->player->defence->group, board->attacker.stones, board->defender.stones,
                   &stabilizer);
  Cells open = {0}, served = {0}, images;
  find_open_moves(writer->player, open);
  while (bits_any(open, game->words) && writer->case_count++ < MOST_CASES) {
    int hardest = defence_likeliest_cell(writer->player, open);
    Case *added = NEW(game->arena, Case, 1);
    added->step = find_answer(writer, hardest, level);
    turn->extent.has_gap |= added->step->extent.has_gap;
    bits_copy(served, open, game->words);
    FOR_EACH_BIT (move, open, game->words)
      if (move != hardest && !serves(writer, added->step, move)) bits_remove(served, move);
    added->at = points_of(game, served);
    bits_copy(images, served, game->words);
    add_orbits(game, stabilizer.symmetries, images);
    bits_subtract(open, images, game->words);
    if (bits_within(images, served, game->words) &&
        added->at.count > (turn->otherwise ? turn->otherwise->at.count : 1)) {
      Case *smaller = turn->otherwise;
      turn->otherwise = added;
      added = smaller;
    }
    if (added) APPEND(game->arena, turn->cases, turn->case_count, added);
  }
}

static Turn *find_turn(DefenceWriter *writer, int level) {
  const Game *game = writer->game;
  Turn *turn = NEW(game->arena, Turn, 1);
  if (defence_is_safe(writer->player)) return turn;
  CellPairs pairs = draw_search_pairing(writer->player->draw);
  if (pairs.count) {
    turn->ending = new_step(writer, (Step){STEP_PAIRS});
    Points *ends = &turn->ending->pairs;
    for (const CellPair *pair = pairs.pairs; pair < pairs.pairs + pairs.count; pair++) {
      APPEND(game->arena, ends->points, ends->count, game->points[pair->first]);
      APPEND(game->arena, ends->points, ends->count, game->points[pair->second]);
    }
  } else if (level == writer->levels) {
    turn->ending = new_step(writer, (Step){STEP_FINISH});
    turn->extent.has_gap = true;
  } else {
    add_cases(writer, turn, level);
  }
  return turn;
}

static void find_defence(void *argument) {
  DefenceWriter *writer = argument;
  writer->case_count = 0;
  if (!defence_can_hold(writer->player))
    INTERNAL_FAULT(writer->game->arena, "%s", "the searches disagree on the defence");
  const Turn *opening = find_turn(writer, 0);
  if (writer->case_count <= MOST_CASES) writer->opening = opening;
}

static const char *spelling(const Game *game, Point point) {
  return yaml_cell(game, game_cell(game, point));
}

static void write_turn(Text *text, const Game *game, const Turn *turn, int indent);

static void write_case(Text *text, const Game *game, const Case *listing, bool is_rest,
                       int indent) {
  text_format(text, "%*s- at: %s", indent, "", is_rest ? "otherwise" : "[");
  for (int i = 0; !is_rest && i < listing->at.count; i++)
    text_format(text, "%s%s", i ? ", " : "", spelling(game, listing->at.points[i]));
  text_format(text, "%s\n%*splay: %s\n", is_rest ? "" : "]", indent + 2, "",
              spelling(game, listing->step->move));
  write_turn(text, game, listing->step->turn, indent + 2);
}

static void write_turn(Text *text, const Game *game, const Turn *turn, int indent) {
  if (turn->ending && turn->ending->kind == STEP_FINISH) {
    text_format(text, "%*sfinish: true\n", indent, "");
  } else if (turn->ending) {
    Points ends = turn->ending->pairs;
    text_format(text, "%*spairs: [", indent, "");
    for (int i = 0; i < ends.count; i += 2)
      text_format(text, "%s[%s, %s]", i ? ", " : "", spelling(game, ends.points[i]),
                  spelling(game, ends.points[i + 1]));
    text_add(text, "]\n");
  } else if (turn->case_count || turn->otherwise) {
    text_format(text, "%*scases:\n", indent, "");
    for (int i = 0; i < turn->case_count; i++)
      write_case(text, game, turn->cases[i], false, indent + 2);
    if (turn->otherwise) write_case(text, game, turn->otherwise, true, indent + 2);
  }
}

const char *defence_to_yaml(GameFile file, Group *group) {
  const Game *game = file.game;
  Strategy unwritten = {game, group};
  DefenceWriter writer = {game, defence_player_new(&unwritten)};
  writer.judge = defence_judge_new(writer.player);
  do writer.levels++;
  while (arena_run_within(game->arena, EFFORT, find_defence, &writer) &&
         writer.case_count <= MOST_CASES && writer.opening->extent.has_gap);
  if (!writer.opening)
    arena_fail(game->arena, ACHIEVE_UNKNOWN, NOWHERE,
               "a defence in cases and pairs would take too long to find");
  Text text = text_new(game->arena);
  yaml_add_head(&text, file.title);
  text_format(&text, "note: Found by achieve solve.\n\n%s\ndefence:\n", game_to_yaml(game));
  size_t start = text.length;
  write_turn(&text, game, writer.opening, 2);
  if (text.length == start) text_add(&text, "  cases: []\n");
  return text.data;
}
