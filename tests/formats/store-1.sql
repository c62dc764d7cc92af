-- A format-1 store, as `sqlite3 .dump` prints it. Every later version must still open it.
PRAGMA application_id = 1097033846;
PRAGMA user_version = 1;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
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
INSERT INTO stored_result VALUES(1,'verify','verified','Three in a row','I3','square','square 4x4',NULL,NULL,'strong',16,16,'32',3,NULL,NULL,0,1,9,0,NULL,NULL,NULL,NULL,'0.1.0','2026-12-25T10:06:45Z','c93691a1f62e6ea954788b908e18a461a8a7bf406d10899cb1590b5faa08f7ea','4d822eb29f8eecce4dbd078c14e236363b70e6db442a48e7116725d42354dceb','436b28bd9538f2f8056e63fba851ddda732048577fd1af70131dcbaa1d25972b','ea5f268bd41564cfa26ef035c9551609e0175836e454be88b35f26e3705ed298',replace('rules strong\nturns alternate\ngrid square\nboard square 4 4\ngoal 0,0 1,0 2,0\n','\n',char(10)),replace('format: 1\ntitle: Three in a row\ngame: {board: {square: 4}, goal: I3}\nclaim: {moves: 3}\nstrategy:\n  play: [1, 1]\n  replies:\n    - {name: row, at: [[0, 1], [2, 1], [3, 1]], play: [1, 2]}\n    - {at: otherwise, finish: 2}\n','\n',char(10)),replace('achieve-certificate 1\nrules strong\nturns alternate\ngrid square\nboard square 4 4\ngoal 0,0 1,0 2,0\nclaim win-within 3\nproof cards\nsymmetry 0 4 8 12 1 5 9 13 2 6 10 14 3 7 11 15\nsymmetry 12 4 8 0 13 5 9 1 14 6 10 2 15 7 11 3\n0 win 13 own 5 9\n1 win 1 own 5 9\n2 play 9 on 1 use 0 else 1\n3 image 2 by 0\n4 image 2 by 1\n5 win 7 own 5 6\n6 win 4 own 5 6\n7 play 6 on 4 use 5 else 6\n8 play 5 on 4 6 7 use 2 on 1 9 use 3 on 13 use 4 else 7\nend\n','\n',char(10)));
INSERT INTO stored_result VALUES(2,'verify','refuted','Two in a row','domino','square','square 3x1',NULL,NULL,'strong',3,2,'2',NULL,NULL,NULL,0,NULL,NULL,NULL,'the reply [1, 0] has no answer: no case lists it, and it leaves no win in one',NULL,6,'[[0, 0], [1, 0]]','0.1.0','2026-12-25T10:06:45Z','0e50331848becb633194fa15c256c9d52cae8bc10509959e366ee7ad57b732c1','d8a603cfb3ba62e8e0a8a4c1ca6032f590d12c9245b0d0a3a66cb9c22709d6e4',NULL,'3ceb3b7008fd8d17f2ac8451b355627c1add3003a9772a6ef9b401c7d11fc37b',replace('rules strong\nturns alternate\ngrid square\nboard square 3 1\ngoal 0,0 1,0\n','\n',char(10)),replace('format: 1\ntitle: Two in a row\ngame: {board: {square: [3, 1]}, goal: domino}\nclaim: {moves: 2}\nstrategy:\n  play: [0, 0]\n','\n',char(10)),NULL);
INSERT INTO stored_result VALUES(3,'solve','no_win','Three in a row','I3','square','square 4x4',NULL,NULL,'strong',16,16,'32',NULL,3,1,0,1,0,1,NULL,NULL,NULL,NULL,'0.1.0','2026-12-25T10:06:45Z','c93691a1f62e6ea954788b908e18a461a8a7bf406d10899cb1590b5faa08f7ea',NULL,'1f03e4359bf990c8a74780a31af00c1977ded3ba35d2add8eb826bcd0798a649','8595be2f6d182b76385af7d376409c88348e047f33cbcec060dca293f60832dd',replace('rules strong\nturns alternate\ngrid square\nboard square 4 4\ngoal 0,0 1,0 2,0\n','\n',char(10)),NULL,replace('achieve-certificate 1\nrules strong\nturns alternate\ngrid square\nboard square 4 4\ngoal 0,0 1,0 2,0\nclaim no-win-within 2\nproof tree\ntree\n.\nend\n','\n',char(10)));
INSERT INTO stored_result VALUES(4,'solve','no_win','Two in a row, moving second','domino','square','square 3x1',NULL,'turns DAD','strong',3,2,'2',NULL,2,1,1,1,0,2,NULL,NULL,NULL,NULL,'0.1.0','2026-12-25T10:06:45Z','6494de8bd301910909697c45247cd6cbe49e4575ffdda5614daede54c5350774',NULL,'e50faabf8139d84952093c699e2bd427f7f2cd7cef6171ec8e8a32301030def7','11458d7a5690722c2632dd14b6ac469ce0dc8a12f996252e68e0d462febdfddc',replace('rules strong\nturns DAD\ngrid square\nboard square 3 1\ngoal 0,0 1,0\n','\n',char(10)),NULL,replace('achieve-certificate 1\nrules strong\nturns DAD\ngrid square\nboard square 3 1\ngoal 0,0 1,0\nclaim no-win\nproof tree\ntree\n0 .\nend\n','\n',char(10)));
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
INSERT INTO stored_case VALUES(1,1,'row',8,1,1,0,3,6,1);
INSERT INTO stored_case VALUES(1,2,'otherwise',9,1,0,1,3,9,1);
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
INSERT INTO stored_claim VALUES(1,1,'moves','the win takes at most 3 moves',4,'holds',1);
INSERT INTO stored_claim VALUES(2,1,'moves','the win takes at most 2 moves',4,'unchecked',0);
CREATE TABLE stored_length (
  result INTEGER NOT NULL REFERENCES stored_result,
  moves INTEGER NOT NULL,
  games NOT NULL, -- no type, so that a count past 2^63 - 1 stays exact, as text
  PRIMARY KEY (result, moves)
) WITHOUT ROWID;
INSERT INTO stored_length VALUES(1,3,195);
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('stored_result',4);
CREATE UNIQUE INDEX one_result_per_strategy ON stored_result (strategy_sha256)
  WHERE origin = 'verify';
CREATE UNIQUE INDEX one_result_per_solution ON stored_result
  (game_sha256, ifnull(at_most, 0), ifnull(at_least, 0), ifnull(at_least_certified, 0), never_wins)
  WHERE origin = 'solve';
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
COMMIT;
