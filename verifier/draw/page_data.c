/* What the script plays from, as JSON. It holds no user's text: the names are in the page. */
#include "base/json.h"
#include "draw/page_internal.h"
#include "game/plane.h"

/* The maps of the cards that are copies, each once. */
typedef struct {
  Table numbers;
  Text json;
  int count;
} CellMaps;

static void add_numbers(Text *json, const Game *game, const Word *cells) {
  FOR_EACH_BIT (cell, cells, game->words) json_number(json, NULL, cell);
}

static void add_cells(Text *json, const char *key, const Game *game, const Word *cells) {
  json_open_array(json, key);
  add_numbers(json, game, cells);
  json_close_array(json);
}

static void add_family(Text *json, const char *key, const Game *game, const Family *family) {
  json_open_array(json, key);
  for (int set = 0; set < family->count; set++)
    add_cells(json, NULL, game, family_set(family, set, game->words));
  json_close_array(json);
}

static void add_game(Text *json, const Game *game) {
  json_open_object(json, "game");
  json_number(json, "cells", game->cells);
  json_text(json, "turns", game->turns);
  if (game->restricts_first) add_cells(json, "first", game, game->first);
  json_open_object(json, "stones");
  add_cells(json, "attacker", game, game->attacker);
  add_cells(json, "defender", game, game->defender);
  json_close_object(json);
  json_open_object(json, "sets");
  add_family(json, "attacker", game, &game->attack);
  if (game->rules == RULES_WEAK || game->has_own_defence) /* else he has the attacker's */
    add_family(json, "defender", game, &game->defence);
  json_close_object(json);
  json_close_object(json);
}

/* As runs of evenly spaced images, since a motion of the grid gives about two to a row. */
static void add_map(Text *json, const int *map, int cells) {
  json_open_array(json, NULL);
  for (int start = 0, end; start < cells; start = end) {
    int step = start + 1 < cells ? map[start + 1] - map[start] : 0;
    for (end = start + 1; end < cells && map[end] - map[end - 1] == step;) end++;
    json_number(json, NULL, end - start);
    json_number(json, NULL, map[start]);
    json_number(json, NULL, step);
  }
  json_close_array(json);
}

static int map_number(CellMaps *maps, const Game *game, const int *map) {
  void **number = table_place(&maps->numbers, map, sizeof *map * (size_t)game->cells);
  if (!*number) {
    *number = arena_copy(game->arena, &maps->count, sizeof(int));
    maps->count++;
    add_map(&maps->json, map, game->cells);
  }
  return *(int *)*number;
}

static void add_branches(Text *json, const Game *game, const CardList *cards, const Card *card) {
  json_open_array(json, "on");
  for (int i = 0; i < card->branch_count - 1; i++) {
    json_open_array(json, NULL);
    json_number(json, NULL, card_list_number(cards, card->branches[i].card));
    add_numbers(json, game, card->branches[i].replies);
    json_close_array(json);
  }
  json_close_array(json);
  json_number(json, "rest", card_list_number(cards, card_fallback(card)));
}

static void add_card(Text *json, const Game *game, const CardList *cards, CellMaps *maps,
                     const Card *card) {
  json_open_object(json, NULL);
  if (card_is_copy(card)) {
    int map[MAX_CELLS];
    for (int cell = 0; cell < game->cells; cell++) map[cell] = card_maps_cell(game, card, cell);
    json_number(json, "image", card_list_number(cards, card->branches->card));
    json_number(json, "by", map_number(maps, game, map));
  } else {
    json_number(json, "move", card->move);
  }
  if (card->kind == CARD_PLAY) add_branches(json, game, cards, card);
  json_close_object(json);
}

/* It is written like a card, and numbered after the cards. */
static void add_own_move(Text *json, const Game *game, const CardList *cards, const OwnMove *move) {
  json_open_object(json, NULL);
  json_number(json, "label", move->label);
  if (move->alternative) json_number(json, "alternative", cards->count + move->alternative->number);
  if (move->card) {
    json_number(json, "image", card_list_number(cards, move->card));
    json_close_object(json);
    return;
  }
  json_number(json, "move", move->cell);
  add_cells(json, "threats", game, move->threats);
  json_open_array(json, "on");
  for (int i = 0; i < move->branch_count; i++) {
    json_open_array(json, NULL);
    json_number(json, NULL, cards->count + move->branches[i].answer->number);
    add_numbers(json, game, move->branches[i].replies);
    json_close_array(json);
  }
  json_close_array(json);
  json_close_object(json);
}

static void add_attachment(Text *json, const Game *game, const CardList *cards, CellMaps *maps,
                           const Attachment *attachment) {
  json_open_object(json, NULL);
  if (attachment->token == TREE_IMAGE)
    json_number(json, "image", map_number(maps, game, attachment->symmetry));
  if (attachment->token == TREE_CARD)
    json_number(json, "card", card_list_number(cards, attachment->card));
  if (attachment->token == TREE_SHIELD) json_number(json, "shield", attachment->shield);
  if (attachment->token == TREE_PAIRING) {
    json_open_array(json, "pairs");
    for (int i = 0; i < attachment->pairing.count; i++) {
      json_number(json, NULL, attachment->pairing.pairs[i].first);
      json_number(json, NULL, attachment->pairing.pairs[i].second);
    }
    json_close_array(json);
  }
  json_close_object(json);
}

static void add_tree(Text *json, const Game *game, const CardList *cards, CellMaps *maps,
                     const Tree *tree) {
  const Attachment *attachment = tree->attachments;
  json_open_array(json, "tree");
  for (size_t i = 0; i < tree->count; i++) {
    int token = tree->tokens[i];
    if (token < TREE_PASS) json_number(json, NULL, token);
    else if (token < TREE_IMAGE) json_text(json, NULL, (char[]){"-.()="[token - TREE_PASS], 0});
    else add_attachment(json, game, cards, maps, attachment++);
  }
  json_close_array(json);
}

/* A list of words for each line, without its number. */
static void add_shields(Text *json, const Game *game, CellMaps *maps, const ShieldLines *lines) {
  json_open_array(json, "shields");
  for (int i = 0, before = SHIELD_END; i < lines->count; before = lines->words[i++]) {
    int word = lines->words[i];
    if (before == SHIELD_END) json_open_array(json, NULL);
    else if (word == SHIELD_END) json_close_array(json);
    else if (word < 0) json_text(json, NULL, shield_keyword(word));
    else
      json_number(json, NULL,
                  before == SHIELD_BY ? map_number(maps, game, lines->symmetries.items[word])
                                      : word);
  }
  json_close_array(json);
}

/* Only the cards that play can reach, each after its children. */
static CardList cards_in_play(const Playbook *book) {
  CardList cards = {{book->game->arena}};
  for (int i = 0; i < book->move_count; i++)
    if (book->moves[i]->card) card_list_add(&cards, book->moves[i]->card);
  for (int i = 0; !book->move_count && i < book->tree->attachment_count; i++)
    if (book->tree->attachments[i].token == TREE_CARD)
      card_list_add(&cards, book->tree->attachments[i].card);
  return cards;
}

static void add_proof(Text *json, const Playbook *book) {
  const Game *game = book->game;
  CardList cards = cards_in_play(book);
  CellMaps maps = {{game->arena}, text_new(game->arena)};
  json_open_array(&maps.json, NULL);
  json_open_object(json, "proof");
  json_text(json, "side", book->side == ATTACKER ? "attacker" : "defender");
  json_number(json, "steps", book->steps);
  json_open_array(json, "cards");
  for (int i = 0; i < cards.count; i++) add_card(json, game, &cards, &maps, cards.items[i]);
  for (int i = 0; i < book->move_count; i++) add_own_move(json, game, &cards, book->moves[i]);
  json_close_array(json);
  if (book->move_count)
    json_raw(json, "tree",
             arena_format(game->arena, "[{\"card\":%d}]", cards.count + book->move_count - 1));
  else add_tree(json, game, &cards, &maps, book->tree);
  add_shields(json, game, &maps, &book->tree->shields);
  json_close_array(&maps.json);
  json_raw(json, "maps", maps.json.data);
  json_close_object(json);
}

void page_add_data(Text *out, const Page *page) {
  const Subject *subject = page->subject;
  Text json = text_new(out->arena);
  json_open_object(&json, NULL);
  add_game(&json, game_without_ghosts(page->playbook.game));
  if (subject->kind == SUBJECT_REFUTED)
    json_numbers(&json, "breaking", subject->breaking.cells, subject->breaking.count);
  if (page->playbook.tree) add_proof(&json, &page->playbook);
  json_close_object(&json);
  text_format(out, "<script type=\"application/json\" id=\"data\">%s</script>\n", json.data);
}
