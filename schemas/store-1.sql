-- Format 1 of the store. store-N.sql turns format N - 1 into format N, and never changes once
-- released. The tables are private; the views are the interface that docs/store.md describes.

CREATE TABLE stored_result (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  origin TEXT NOT NULL,
  verdict TEXT NOT NULL,
  title TEXT NOT NULL,
  shape TEXT,
  grid TEXT NOT NULL,
  board TEXT NOT NULL,
  stones TEXT,
  variant TEXT,
  rules TEXT NOT NULL,
  cells INTEGER NOT NULL,
  sets INTEGER NOT NULL,
  symmetries TEXT NOT NULL,
  at_most INTEGER,
  at_least INTEGER,
  at_least_certified INTEGER,
  never_wins INTEGER NOT NULL,
  searched INTEGER,
  cards INTEGER,
  nodes INTEGER,
  reason TEXT,
  failed_case TEXT,
  failed_line INTEGER,
  counterexample TEXT,
  tool_version TEXT NOT NULL,
  stored_at TEXT NOT NULL,
  game_sha256 TEXT NOT NULL,
  strategy_sha256 TEXT,
  certificate_sha256 TEXT,
  digest TEXT, -- over the columns above and the child rows
  game TEXT NOT NULL, -- the long texts come last, so that listings need not read them
  strategy TEXT,
  certificate TEXT,
  CHECK (at_most IS NULL OR certificate IS NOT NULL),
  CHECK (at_least_certified IS NOT 1 OR certificate IS NOT NULL),
  CHECK (verdict NOT IN ('verified', 'win') OR at_most IS NOT NULL),
  CHECK (verdict NOT IN ('no_win', 'unknown') OR (at_most IS NULL AND at_least IS NOT NULL)),
  CHECK (verdict = 'no_win' OR NOT never_wins),
  CHECK (verdict <> 'refuted' OR coalesce(at_most, at_least, certificate) IS NULL),
  CHECK ((at_least IS NULL) = (at_least_certified IS NULL))
);

CREATE UNIQUE INDEX one_result_per_strategy ON stored_result (strategy_sha256)
  WHERE origin = 'verify';

CREATE UNIQUE INDEX one_result_per_solution ON stored_result
  (game_sha256, ifnull(at_most, 0), ifnull(at_least, 0), ifnull(at_least_certified, 0), never_wins)
  WHERE origin = 'solve';

CREATE TABLE stored_case (
  result INTEGER NOT NULL REFERENCES stored_result,
  number INTEGER NOT NULL,
  path TEXT NOT NULL,
  line INTEGER NOT NULL,
  depth INTEGER NOT NULL,
  named INTEGER NOT NULL,
  searched INTEGER NOT NULL,
  moves INTEGER,
  replies INTEGER NOT NULL,
  positions INTEGER NOT NULL,
  PRIMARY KEY (result, number)
) WITHOUT ROWID;

CREATE TABLE stored_claim (
  result INTEGER NOT NULL REFERENCES stored_result,
  number INTEGER NOT NULL,
  kind TEXT NOT NULL,
  text TEXT NOT NULL,
  line INTEGER NOT NULL,
  status TEXT NOT NULL,
  certified INTEGER NOT NULL,
  PRIMARY KEY (result, number)
) WITHOUT ROWID;

CREATE TABLE stored_length (
  result INTEGER NOT NULL REFERENCES stored_result,
  moves INTEGER NOT NULL,
  games NOT NULL, -- no type, so that a count past 2^63 - 1 stays exact, as text
  PRIMARY KEY (result, moves)
) WITHOUT ROWID;

CREATE VIEW results AS
SELECT id, verdict, title, shape, grid, board, stones, variant, rules,
       CASE WHEN at_most = at_least THEN 'exactly'
            WHEN at_most IS NOT NULL THEN 'at most'
            WHEN never_wins THEN 'never'
            WHEN at_least IS NOT NULL THEN 'at least' END AS bound,
       coalesce(at_most, iif(never_wins, NULL, at_least)) AS moves, at_most, at_least,
       at_least_certified, iif(at_least_certified, at_least, NULL) AS best_certified_at_least,
       CASE searched WHEN 1 THEN 'searched' WHEN 0 THEN 'written' END AS how,
       cards, nodes, cells, sets, symmetries, origin, tool_version, stored_at,
       game_sha256, strategy_sha256, certificate_sha256
FROM stored_result;

CREATE VIEW proofs AS
SELECT * FROM results WHERE verdict <> 'refuted';

CREATE VIEW refutations AS
SELECT id, verdict, title, shape, grid, board, stones, variant, rules, reason, failed_case,
       failed_line, counterexample, origin, tool_version, stored_at, game_sha256, strategy_sha256
FROM stored_result WHERE verdict = 'refuted';

CREATE VIEW texts AS
SELECT id, game, strategy, certificate FROM stored_result;

CREATE VIEW moves_by_game AS
SELECT id, title, shape, grid, board, stones, variant, rules,
       CASE WHEN at_most = highest THEN 'exactly'
            WHEN at_most IS NOT NULL THEN 'at most'
            WHEN never_wins THEN 'never'
            WHEN highest IS NOT NULL THEN 'at least' END AS bound,
       coalesce(at_most, iif(never_wins, NULL, highest)) AS moves, at_most, highest AS at_least,
       highest = ifnull(highest_certified, 0) AS at_least_certified,
       highest_certified AS best_certified_at_least, how, proofs, game_sha256
FROM (SELECT *, count(*) OVER game AS proofs,
             row_number() OVER (game ORDER BY at_most NULLS LAST, how DESC, at_least DESC,
                                at_least_certified DESC, id) AS place,
             max(at_least) OVER game AS highest,
             max(best_certified_at_least) OVER game AS highest_certified,
             max(bound = 'never') OVER game AS never_wins
      FROM proofs
      WINDOW game AS (PARTITION BY game_sha256))
WHERE place = 1;

CREATE VIEW moves_by_shape AS
SELECT p.shape, p.grid, p.stones, p.variant, p.rules,
       min(g.at_most) AS fewest_moves, max(g.at_most) AS most_moves,
       count(DISTINCT game_sha256) AS games,
       count(DISTINCT iif(g.at_most IS NULL, NULL, game_sha256)) AS won, count(*) AS proofs
FROM proofs AS p JOIN moves_by_game AS g USING (game_sha256)
WHERE p.shape IS NOT NULL
GROUP BY p.shape, p.grid, p.stones, p.variant, p.rules;

CREATE VIEW moves_by_board AS
SELECT p.board, p.stones, p.variant, p.rules,
       min(g.at_most) AS fewest_moves, max(g.at_most) AS most_moves,
       count(DISTINCT game_sha256) AS games,
       count(DISTINCT iif(g.at_most IS NULL, NULL, game_sha256)) AS won, count(*) AS proofs
FROM proofs AS p JOIN moves_by_game AS g USING (game_sha256)
GROUP BY p.board, p.stones, p.variant, p.rules;

CREATE VIEW cases AS
SELECT id, verdict, title, shape, board, rules, number, path, line, depth, named, moves, replies,
       positions,
       CASE WHEN moves IS NULL THEN 'not reached'
            WHEN c.searched THEN 'searched' ELSE 'written' END AS how
FROM stored_result JOIN stored_case AS c ON result = id;

CREATE VIEW moves_by_case AS
SELECT * FROM cases WHERE verdict <> 'refuted';

CREATE VIEW claims AS
SELECT id, verdict, title, shape, board, rules, number, line, kind, text, status, certified
FROM stored_result JOIN stored_claim ON result = id;

CREATE VIEW game_lengths AS
SELECT id, verdict, title, shape, board, rules, moves, games
FROM stored_result JOIN stored_length ON result = id;
