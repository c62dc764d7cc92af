(* Reads the game that a certificate states, and holds it to the format's limits. Not trusted. *)
open Checker
open Words

let most_cells = 2048
let most_sets = 32768

(* The finite game that a proof is about: a board, an arena or a tile. *)
type finite = { game : game; known : (cell, unit) Hashtbl.t; cells : int; steps : player list }

let limit count most what = if count > most then error "more than %d %s" most what
let to_point (x, y) = (Numbers.of_int x, Numbers.of_int y)

let limit_coordinates (x, y) =
  if abs x > 500 || abs y > 500 then error "a coordinate is beyond the limit of 500";
  (x, y)

let small_pair r = read r (fun word -> limit_coordinates (parse_pair r word))
let point r = to_point (small_pair r)

let cell r grid =
  if not (has_word r) then unexpected r "a cell";
  if grid = NoGrid then read r (fun name -> Named name) else At (point r)

let table_of_distinct items =
  let table = Hashtbl.create 16 in
  List.iter (fun item -> if Hashtbl.mem table item then error "this line lists a cell twice" else Hashtbl.add table item ()) items;
  table

let distinct r most what item =
  let count = ref 0 in
  let items = rest_of_line r (fun () -> incr count; limit !count most what; item ()) in
  ignore (table_of_distinct items);
  items

let cells r grid = distinct r most_cells "cells" (fun () -> cell r grid)

let listed_cells ?(most = most_cells) r grid known stones =
  distinct r most "cells on this line" (fun () ->
      let c = cell r grid in
      if not (Hashtbl.mem known c) then error "the cell before this point is not on the board";
      if List.mem c stones then error "the cell before this point holds a stone";
      c)

(* Only repeats can make so many, and they would overflow the stack. *)
let set_lines r grid known =
  let sets = each r "set" (fun () -> line r (fun () -> listed_cells ~most:127 r grid known [])) in
  if List.length sets > 100_000 then (
    limit (List.length (List.sort_uniq compare (List.rev_map (List.sort compare) sets))) most_sets "sets";
    stop Unknown "this checker takes at most 100,000 `set` lines; delete those that repeat a set");
  sets

let turns r =
  let step = function 'A' -> Attacker | 'D' -> Defender | _ -> unexpected r "alternate, or letters A and D" in
  limit (String.length r.word) most_cells "steps";
  if accept r "alternate" then Alternate
  else if has_word r then read r (fun word -> Steps (List.map step (List.of_seq (String.to_seq word))))
  else unexpected r "alternate, or letters A and D"

let standard_board r grid =
  let size () =
    let n = number r in
    if n < 1 || n > 501 then error "a board's sizes are from 1 to 501";
    n
  in
  let two make = let w = size () in let h = size () in (make (Numbers.of_int w) (Numbers.of_int h), w * h) in
  let board, count =
    match grid with
    | Square when accept r "torus" -> two (fun w h -> Torus (w, h))
    | Square -> expect r "square"; two (fun w h -> Rectangle (w, h))
    | Hexagonal -> expect r "hexagon"; let n = size () in (Hexagon (Numbers.of_int n), (3 * n * (n - 1)) + 1)
    | _ -> expect r "triangle"; let n = size () in (Triangle (Numbers.of_int n), n * n)
  in
  limit count most_cells "cells";
  board

let board r version grid =
  if grid <> NoGrid && accept r "board" then
    if not (accept r "plane") then standard_board r grid
    else if version < 2 then error "`board plane` needs format 2"
    else Plane
  else (expect r "cells"; Listed (cells r grid))

let sets r grid known =
  if grid = NoGrid then Sets (set_lines r grid known)
  else (
    if not (is_at r "goal") then unexpected r "goal";
    let goals = each r "goal" (fun () -> line r (fun () -> distinct r 127 "cells in a goal" (fun () -> point r))) in
    limit (List.length goals) 256 "goals";
    Goals goals)

let game r version =
  let keyed keyword item = expect r keyword; line r item in
  let is_strong = keyed "rules" (fun () -> choose r [ ("strong", true); ("weak", false) ]) in
  let turns_of = keyed "turns" (fun () -> turns r) in
  let grids = [ ("none", NoGrid); ("square", Square); ("hexagonal", Hexagonal); ("triangular", Triangular) ] in
  let grid_of = keyed "grid" (fun () -> choose r grids) in
  let board_of = line r (fun () -> board r version grid_of) in
  let known = table_of_distinct (written_cells board_of) in
  let attackers_sets = sets r grid_of known in
  let optional keyword item = if board_of <> Plane && accept r keyword then Some (item ()) else None in
  let rules_of = if is_strong then Strong (optional "against" (fun () -> end_line r; sets r grid_of known)) else Weak in
  let listed keyword stones = optional keyword (fun () -> line r (fun () -> listed_cells r grid_of known stones)) in
  let attackers_stones = Option.value ~default:[] (listed "attacker" []) in
  let defenders_stones = Option.value ~default:[] (listed "defender" attackers_stones) in
  let first_cells = listed "first" (attackers_stones @ defenders_stones) in
  { rules_of; turns_of; grid_of; board_of; attackers_sets; attackers_stones; defenders_stones; first_cells }

let finite game named ghosts =
  let cells = List.length named + ghosts in
  let empty = cells - List.length game.attackers_stones - List.length game.defenders_stones in
  let steps =
    match game.turns_of with
    | Alternate -> List.init empty (fun step -> if step mod 2 = 0 then Attacker else Defender)
    | Steps order -> if List.length order > empty then error "`turns` has more steps than empty cells" else order
  in
  { game; known = table_of_distinct named; cells; steps }

(* Goal by goal, so that too many copies are refused before all are made. *)
let limit_copies game arena who =
  match (sets_of game who, naming_of (located game (written_cells game.board_of @ arena))) with
  | Goals (_ :: _ :: _ as goals), Some names ->
      let copies = Hashtbl.create 16 in
      List.iter
        (fun goal ->
          let sets = inner_sets { game with attackers_sets = Goals [ goal ] } names Attacker in
          List.iter (fun set -> Hashtbl.replace copies set ()) sets;
          limit (Hashtbl.length copies) most_sets "sets")
        goals
  | _ -> ()

(* The numbered game, for the rules of the format that speak of its sets. *)
let setting game subject arena ghosts =
  List.iter (limit_copies game arena) [ Attacker; Defender ];
  match prepare game subject arena ghosts with
  | None -> error "this game is not well defined"
  | Some setting ->
      let check who family =
        limit (List.length family.listed) most_sets "sets";
        let stones = start_mask game setting.cell_names who in
        if List.exists (fun set -> subset set stones) family.listed then error "a player owns a set before play starts"
      in
      check subject setting.numbers.attack;
      check (other subject) setting.numbers.defence;
      setting

(* How many steps there are up to the last of a player's first [moves]. *)
let steps_that_count finite who moves =
  let count (step, left, counted) mover =
    if mover = who && left > 0 then (step + 1, left - 1, step + 1) else (step + 1, left, counted)
  in
  let _, _, counted = List.fold_left count (0, Option.value moves ~default:most_cells, 0) finite.steps in
  counted
