/* Word games: players take words and win with some that share a letter, or take letters and win
 * by spelling a word. */
#include "game/load.h"

#include "base/text.h"
#include "base/unicode.h"
#include "base/yaml_fields.h"

#include <string.h>

enum { MOST_WORDS_LISTED = 30 };

static const char PUNCTUATION[] = "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~";

typedef struct {
  const char *name; /* as first written */
  int *words;       /* that hold it */
  int word_count;
} Letter;

typedef struct {
  Letter **letters; /* in order of first use */
  int count;
  Table by_spelling, by_folding;
} Alphabet;

/* With what a word processor swaps or slips in: dashes, quotes and invisible characters. */
static bool is_punctuation(const char *at) {
  unsigned code = 0;
  utf8_decode(at, &code);
  return strchr(PUNCTUATION, *at) || (code >= 0x2010 && code <= 0x201F) ||
         (code >= 0x200B && code <= 0x200F) || code == 0xAB || code == 0xAD || code == 0xBB ||
         code == 0x2060 || code == 0x2212 || code == 0xFEFF;
}

static const char *letters_of(Arena *arena, const Node *word) {
  Text letters = text_new(arena);
  for (const char *at = word->text; *at; at = utf8_next(at)) {
    if ((unsigned char)*at <= ' ' || *at == 0x7F || is_unicode_space(at))
      BAD_INPUT(arena, word->mark, "the word '%s' holds a blank; put commas between words",
                word->text);
    if (!is_punctuation(at)) text_append(&letters, at, (size_t)(utf8_next(at) - at));
  }
  if (!letters.length)
    BAD_INPUT(arena, word->mark, "the word '%s' has no letter, only punctuation", word->text);
  return normalised(arena, letters.data);
}

/* Folding is slow beside a look-up, so each spelling is folded once. */
static Letter **find_letter(Alphabet *alphabet, const char *at, size_t length) {
  void **spelled = table_place(&alphabet->by_spelling, at, length);
  if (!*spelled) {
    Arena *arena = alphabet->by_spelling.arena;
    const char *folded = case_folded(arena, arena_string(arena, at, length));
    *spelled = table_place(&alphabet->by_folding, folded, strlen(folded));
  }
  return *spelled;
}

static Alphabet collect_letters(Arena *arena, const Node *words, bool allow_repeats) {
  Alphabet alphabet = {.by_spelling = {arena}, .by_folding = {arena}};
  for (int word = 0; word < words->count; word++) {
    const Node *node = words->items[word];
    for (const char *at = letters_of(arena, node); *at; at = letter_end(at)) {
      size_t length = (size_t)(letter_end(at) - at);
      Letter **letter = find_letter(&alphabet, at, length);
      if (!*letter) {
        *letter = NEW(arena, Letter, 1);
        (*letter)->name = arena_string(arena, at, length);
        APPEND(arena, alphabet.letters, alphabet.count, *letter);
        if (!allow_repeats) game_check_cell_count(arena, alphabet.count, words->mark);
      }
      Letter *found = *letter;
      if (!found->word_count || found->words[found->word_count - 1] != word)
        APPEND(arena, found->words, found->word_count, word);
      else if (!allow_repeats)
        BAD_INPUT(arena, node->mark,
                  "%s has the letter %s twice, but a letter is taken only once; give `cells` and "
                  "`sets` instead",
                  node->text, found->name);
    }
  }
  return alphabet;
}

/* Adds `chosen` with each choice of `wanted` more of the words. */
static void add_choices(Game *game, Word *chosen, const int *words, int count, int wanted,
                        Mark mark) {
  if (!wanted) game_add_set(game, &game->attack, chosen, mark);
  for (int i = 0; wanted && i + wanted <= count; i++) {
    bits_add(chosen, words[i]);
    add_choices(game, chosen, words + i + 1, count - i - 1, wanted - 1, mark);
    bits_remove(chosen, words[i]);
  }
}

static void load_sharing(Game *game, const Node *words, const char **names, const Node *sharing) {
  Arena *arena = game->arena;
  int wanted = sharing ? read_integer(arena, sharing, "`sharing`", 1, MAX_SET_SIZE) : 3;
  game_set_names(game, names, words->count, words->mark);
  Alphabet alphabet = collect_letters(arena, words, true);
  Cells chosen = {0};
  for (int i = 0; i < alphabet.count; i++)
    add_choices(game, chosen, alphabet.letters[i]->words, alphabet.letters[i]->word_count, wanted,
                words->mark);
  game->board = arena_format(arena, "%d words", game->cells);
  game->deed = "take a word";
  game->aim = arena_format(arena, "hold %d word%s that share a letter", wanted, plural(wanted));
}

static void load_spelling(Game *game, const Node *words) {
  Arena *arena = game->arena;
  Alphabet alphabet = collect_letters(arena, words, false);
  const char **names = NEW(arena, const char *, alphabet.count);
  for (int i = 0; i < alphabet.count; i++) names[i] = alphabet.letters[i]->name;
  game_set_names(game, names, alphabet.count, words->mark);
  size_t stride = (size_t)game->words;
  Word *sets = NEW(arena, Word, (size_t)words->count * stride);
  for (int cell = 0; cell < alphabet.count; cell++)
    for (int i = 0; i < alphabet.letters[cell]->word_count; i++)
      bits_add(sets + (size_t)alphabet.letters[cell]->words[i] * stride, cell);
  for (int word = 0; word < words->count; word++)
    game_add_set(game, &game->attack, sets + (size_t)word * stride, words->items[word]->mark);
  game->board = arena_format(arena, "%d letters", game->cells);
  Text aim = text_new(arena);
  text_add(&aim, "hold the letters of one of these words");
  for (int word = 0; word < words->count && word < MOST_WORDS_LISTED; word++)
    text_format(&aim, "%s%s", word ? ", " : " (", words->items[word]->text);
  text_add(&aim, words->count > MOST_WORDS_LISTED ? " and more)" : ")");
  game->deed = "take a letter";
  game->aim = aim.data;
}

static void warn_of_repeats(Arena *arena, const Node *words) {
  Table seen = {arena};
  for (int i = 0; i < words->count; i++) {
    const Node *word = words->items[i];
    const char *folded = case_folded(arena, word->text);
    const Node **first = (const Node **)table_place(&seen, folded, strlen(folded));
    if (!*first) *first = word;
    else
      arena_warn(arena, word->mark,
                 "the words '%s' and '%s' differ only in letter case, and count as two; remove one "
                 "if they are the same word",
                 (*first)->text, word->text);
  }
}

void game_load_words(Game *game, const Node *node) {
  Arena *arena = game->arena;
  const Node *words = field(node, "words");
  bool takes_words =
      read_keyword(arena, required_field(arena, node, "take"), "`take`", "words letters") == 0;
  if (takes_words) game_check_cell_count(arena, words->count, words->mark);
  const char **names = game_read_names(arena, words, "`words`");
  if (takes_words) {
    load_sharing(game, words, names, field(node, "sharing"));
  } else {
    forbid_fields(arena, node, "sharing", "goes with `take: words`; remove it");
    load_spelling(game, words);
  }
  warn_of_repeats(arena, words);
}
