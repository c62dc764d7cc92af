(* Reads the symmetries, cards, shields and trees of one proof. Not trusted. *)
open Checker
open Words

(* The lines read so far, the last first. *)
type 'a lines = { mutable items : 'a list; mutable count : int }

type t = {
  r : Words.t;
  version : int;
  finite : Parse_game.finite;
  is_tile : bool;
  sets : family;
  seen_in : int Stdlib.Array.t; (* for each cell, the last run of fresh cells that had it *)
  mutable run : int;
  symmetry_list : (int list * int list) lines;
  card_list : card_line lines;
  shield_list : shield_line lines;
}

let start r version (finite : Parse_game.finite) is_tile sets =
  let none () = { items = []; count = 0 } in
  { r; version; finite; is_tile; sets; seen_in = Array.make finite.cells 0; run = 0;
    symmetry_list = none (); card_list = none (); shield_list = none () }

let append lines item = lines.items <- item :: lines.items; lines.count <- lines.count + 1
let cell p = index p.r p.finite.cells "cell"
let card p = index p.r p.card_list.count "earlier card"
let shield p = index p.r p.shield_list.count "earlier shield"
let symmetry p = index p.r p.symmetry_list.count "symmetry"
let at_number p () = is_at_number p.r
let two item = let a = item () in let b = item () in (a, b)
let start_run p = p.run <- p.run + 1

let fresh_cell p () =
  let x = cell p in
  if p.seen_in.(x) = p.run then reject "cell %d stands twice on this line" x;
  p.seen_in.(x) <- p.run;
  x

let fresh_cells p = some (at_number p) (fresh_cell p)
let fresh_cells_after p keyword = if accept p.r keyword then fresh_cells p else []

let symmetries p =
  while accept p.r "symmetry" do
    start_run p;
    let forth = rest_of_line p.r (fresh_cell p) and back = Array.make p.finite.cells 0 in
    if List.length forth < p.finite.cells then reject "the symmetry leaves out a cell";
    List.iteri (fun x y -> back.(y) <- x) forth;
    append p.symmetry_list (forth, Array.to_list back);
    end_line p.r
  done

let numbered_lines p lines kinds =
  while is_at_number p.r do
    if number p.r <> lines.count then reject "this line should have the number %d" lines.count;
    start_run p;
    append lines (line p.r (fun () -> choose p.r kinds p))
  done

let win_card p =
  let move = fresh_cell p () in
  let own = fresh_cells_after p "own" in
  if index_of p.sets (Numbers.of_list (move :: own)) = None then reject "these cells are not a set";
  WinCard (move, own)

let play_card p =
  let move = fresh_cell p () in
  let assumed = fresh_cells_after p "assume" in
  let listed = each p.r "on" (fun () -> let replies = fresh_cells p in expect p.r "use"; (replies, card p)) in
  expect p.r "else";
  PlayCard (move, assumed, listed, card p)

let image_card p = let c = card p in expect p.r "by"; ImageCard (c, symmetry p)

let move_card p =
  let c = card p and game = p.finite.game in
  expect p.r "by";
  if p.is_tile then stop Unknown "this checker does not cover a `move` card in a tile; delete it, since no tile can use a card";
  if game.rules_of <> Weak || game.grid_of = NoGrid then reject "a card moves only under weak rules, on a grid";
  let mirrors = index p.r 2 "mirror" = 1 in
  let rotations = index p.r (if game.grid_of = Square then 4 else 6) "turn" in
  MoveCard (c, { mirrors; rotations; offset = Parse_game.to_point (read p.r (parse_pair p.r)) })

let cards p =
  numbered_lines p p.card_list [ ("play", play_card); ("win", win_card); ("image", image_card); ("move", move_card) ]

let pairs_shield p =
  let pairs = many (at_number p) (fun () -> two (fresh_cell p)) in
  PairsShield (pairs, if accept p.r "use" then Some (shield p) else None)

let answer p () =
  let reply = cell p in
  expect p.r "use";
  let child = shield p in
  Answer (reply, child, if accept p.r "swap" then some (at_number p) (fun () -> two (fun () -> cell p)) else [])

let threat p () =
  start_run p;
  let last = fresh_cell p () in
  expect p.r "own";
  Threat (last, many (at_number p) (fresh_cell p))

let with_threats p answers =
  let threats = some (fun () -> accept p.r "threat") (threat p) in
  AnswerShield (answers @ threats, if accept p.r "guard" then some (at_number p) (fun () -> cell p) else [])

let answer_shield p =
  let answers = some (fun () -> accept p.r "answer") (answer p) in
  if accept p.r "threat" then with_threats p answers else AnswerShield (answers, [])

let image_shield p = let c = shield p in expect p.r "by"; ImageShield (c, symmetry p)

let shields p =
  if p.version >= 3 && accept p.r "shields" then (
    Parse_game.limit (List.length p.sets.listed) 4096 "sets in a game with shields";
    end_line p.r;
    numbered_lines p p.shield_list
      [ ("pairs", pairs_shield); ("answer", answer_shield); ("threat", fun p -> with_threats p []); ("image", image_shield) ])

let pairing p word =
  let number digits = check_index p.finite.cells "cell" (parse_number p.r digits) in
  let pair text =
    match String.split_on_char ':' text with [ a; b ] -> (number a, number b) | _ -> unexpected p.r "a pair written a:b"
  in
  if p.version < 2 then error "a pairing needs format 2";
  if not (String.ends_with ~suffix:"]" word) then unexpected p.r "a pairing written [a:b,c:d], in one word";
  let pairs = List.rev (List.rev_map pair (String.split_on_char ',' (String.sub word 1 (String.length word - 2)))) in
  if 2 * List.length pairs > p.finite.cells then reject "a cell stands twice in this pairing";
  Pairing pairs

let skip_line_end p = if not (has_word p.r) then end_line p.r

let rec node p depth =
  let numbered item = skip_line_end p; item p in
  skip_line_end p;
  if depth > Parse_game.most_cells then reject "the game is over here";
  if is_at_number p.r then let x = cell p in Move (x, node p (depth + 1))
  else if String.starts_with ~prefix:"[" p.r.word then read p.r (pairing p)
  else if accept p.r "-" then Pass (node p (depth + 1))
  else if accept p.r "(" then Moves (branches p depth (-1))
  else if accept p.r "." then Dot
  else if accept p.r "=" then Same
  else if accept p.r "~" then Image (numbered symmetry)
  else if accept p.r "card" then UseCard (numbered card)
  else if p.version >= 3 && accept p.r "shield" then UseShield (numbered shield)
  else unexpected p.r "a node"

and branches p depth previous =
  skip_line_end p;
  if accept p.r ")" then NoMore
  else
    let x = cell p in
    if x <= previous then reject "the listed moves are not in rising order";
    let next = node p (depth + 1) in
    Branch (x, next, branches p depth x)

let trees p count =
  expect p.r "tree";
  end_line p.r;
  let left = ref count in
  let nodes = many (fun () -> decr left; !left >= 0) (fun () -> node p 0) in
  if count > 0 then end_line p.r;
  ByTrees nodes
