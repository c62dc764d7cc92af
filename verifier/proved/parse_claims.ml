(* Reads a certificate's claims and their proofs. Not trusted. *)
open Checker
open Words
open Parse_game

(* A proof that side claims may still extend. *)
type draft = { stock : Parse_stock.t; setting : setting; made : proof }

let completed { stock; made; _ } =
  { made with symmetry_lines = List.rev stock.symmetry_list.items; card_lines = List.rev stock.card_list.items;
              shield_lines = List.rev stock.shield_list.items }

let proof ?(is_tile = false) r version game claimed arena ghost_count =
  let finite = finite game (written_cells game.board_of @ arena) ghost_count in
  let setting = setting game claimed.about arena ghost_count in
  let stock = Parse_stock.start r version finite is_tile setting.numbers.attack in
  expect r "proof";
  let is_tree = line r (fun () -> choose r [ ("cards", false); ("tree", true) ]) in
  Parse_stock.symmetries stock;
  if not (is_tree || is_at_number r) then unexpected r "a card";
  Parse_stock.cards stock;
  if is_tree then Parse_stock.shields stock;
  let evidence_of = if is_tree then Parse_stock.trees stock 1 else ByCards [ stock.card_list.count - 1 ] in
  let counted_steps = steps_that_count finite claimed.about claimed.within in
  { stock; setting;
    made = { subject = claimed.about; arena; ghost_count; drops_dominated = version >= 2; symmetry_lines = [];
             card_lines = []; shield_lines = []; argued_claims = [ { claimed; counted_steps; evidence_of } ] } }

(* The rest of a `claim` or `side` line, which must be of one of these kinds. *)
let claim r kinds =
  let meaning = function
    | "win-within" -> (Attacker, true, true)
    | "no-win-within" -> (Attacker, false, true)
    | "no-win" -> (Attacker, false, false)
    | "defender-win-within" -> (Defender, true, true)
    | _ -> (Defender, false, false)
  in
  let about, can_win, has_limit = choose r (List.map (fun kind -> (kind, meaning kind)) kinds) in
  line r (fun () -> { after = []; about; can_win; within = (if has_limit then Some (number r) else None) })

let attackers_kinds = [ "win-within"; "no-win-within"; "no-win" ]

let group r (finite : finite) step =
  let game = finite.game and word = if List.nth finite.steps step = Attacker then "move" else "reply" in
  let cells () = listed_cells r game.grid_of finite.known (game.attackers_stones @ game.defenders_stones) in
  let kinds = [ (word, fun () -> Among (cells ())); (word ^ "-but", fun () -> AllBut (cells ()));
                (word ^ "-anywhere", fun () -> AllBut []) ] in
  match line r (choose r kinds) with
  | AllBut _ when game.board_of = Plane && word = "move" -> error "on the plane, a group of moves lists its cells"
  | group -> group

let groups r draft counted =
  let step = ref (-1) and finite = draft.stock.finite in
  let groups = some (fun () -> not (is_at r "proof")) (fun () ->
      incr step;
      if !step = counted then error "expected proof: no more steps count";
      group r finite !step)
  in
  let far = List.filter (function AllBut _ -> true | Among _ -> false) groups in
  if finite.game.board_of = Plane && List.length far > draft.made.ghost_count then
    reject "there are too few ghosts for these far replies";
  groups

let add_weight total (finite : finite) groups cards =
  let most = 1 lsl 24 in
  let size = function Among cells -> List.length cells | AllBut cells -> finite.cells - List.length cells in
  let times weight group = Int.min (most + 1) (weight * Int.max 1 (size group)) in
  total := !total + List.fold_left times (Int.max 1 cards) (List.tl (List.rev groups));
  limit !total most "in the weight of the side claims"

(* Past the file's length, the rest need not be counted. *)
let line_count { stock; setting; _ } groups counted =
  let game = stock.finite.game in
  let view = first_view game setting Defender (Option.get (schedule game Defender counted)) in
  let groups = List.filter_map (number_group game setting) groups in
  let most = String.length stock.r.text in
  let count _ lines = if lines < most then Some (lines + 1) else None in
  Option.value ~default:most (each_line setting (fun _ cells -> cells) count groups view 0)

let side_claim r draft weight () =
  let stock = draft.stock in
  if stock.version < 3 then error "a side claim needs format 3";
  let bare = claim r (if stock.finite.game.board_of = Plane then [ "win-within" ] else attackers_kinds) in
  let counted_steps = steps_that_count stock.finite Attacker bare.within in
  let after = groups r draft counted_steps in
  expect r "proof";
  line r (fun () -> expect r (if bare.can_win then "cards" else "tree"));
  Parse_stock.symmetries stock;
  let evidence_of =
    if bare.can_win then (
      if List.nth stock.finite.steps (List.length after - 1) = Attacker then reject "the lines of a win must end with a reply";
      Parse_stock.cards stock;
      expect r "use";
      let used = line r (fun () -> many (fun () -> has_word r) (fun () -> Parse_stock.card stock)) in
      add_weight weight stock.finite after (List.length used);
      ByCards used)
    else (
      add_weight weight stock.finite after 0;
      Parse_stock.trees stock (line_count draft after counted_steps))
  in
  { claimed = { bare with after }; counted_steps; evidence_of }

let with_side_claims r draft =
  let sides = each r "side" (side_claim r draft (ref 0)) and main = draft.made.argued_claims in
  Finite (completed { draft with made = { draft.made with argued_claims = main @ sides } })

let has_defenders_claim r version game =
  version >= 3 && accept r "claim"
  && (game.rules_of <> Weak || error "a claim about the defender's win needs strong rules")

let on_finite_board r version game =
  let prove kinds = proof r version game (claim r kinds) [] 0 in
  let rec from draft =
    let { can_win; within; _ } = (List.hd draft.made.argued_claims).claimed in
    if can_win && accept r "claim" then Finite (completed draft) :: from (prove [ "no-win-within"; "no-win" ])
    else if within = None && has_defenders_claim r version game then
      [ Finite (completed draft); Finite (completed (prove [ "defender-win-within"; "defender-no-win" ])) ]
    else [ with_side_claims r draft ]
  in
  from (prove attackers_kinds)

let in_arena r version game claimed =
  if version < 3 then error "a win on the plane needs format 3";
  expect r "arena";
  let arena = line r (fun () -> cells r game.grid_of) in
  expect r "ghosts";
  let ghosts = line r (fun () -> number r) in
  limit (List.length arena + ghosts) most_cells "cells";
  (match sets_of game Defender with
  | Goals goals when List.exists (fun goal -> List.length goal > ghosts) goals ->
      reject "under strong rules, there must be a ghost for each cell of a goal"
  | _ -> ());
  with_side_claims r (proof r version game claimed arena ghosts)

let periods r grid =
  let period () =
    let shift = small_pair r in
    if allows_shift grid (to_point shift) then shift else reject "this shift does not keep the triangular grid"
  in
  let rec rectangle (ux, uy) (vx, vy) =
    if vy <> 0 then rectangle (vx, vy) (ux - (uy / vy * vx), uy mod vy)
    else { width = Numbers.of_int (abs vx); depth = Numbers.of_int (abs uy); slant = Numbers.of_int (if uy < 0 then -ux else ux) }
  in
  expect r "period";
  let ((ux, uy) as u), ((vx, vy) as v) = line r (fun () -> Parse_stock.two period) in
  let area = abs ((ux * vy) - (uy * vx)) in
  if area = 0 then reject "the two periods are not independent";
  limit area 4096 "in the area of the periods";
  rectangle u v

let pair_tile cells =
  let stopped = { claimed = never_wins Attacker; counted_steps = 1; evidence_of = ByTrees [ Dot ] } in
  { tile_cells = cells; tile_sets = [ cells ];
    tile_proof = { subject = Attacker; arena = []; ghost_count = 0; drops_dominated = false; symmetry_lines = [];
                   card_lines = []; shield_lines = []; argued_claims = [ stopped ] } }

let pair r grid () =
  let a, b = line r (fun () -> Parse_stock.two (fun () -> centre grid (point r))) in
  pair_tile [ a; b ]

let tile r version grid () =
  let centres = List.filter_map (function At p -> Some (centre grid p) | Named _ -> None) in
  let written = line r (fun () -> cells r grid) in
  let sets = set_lines r grid (table_of_distinct written) in
  let bare = { (pair_tile (centres written)) with tile_sets = List.map centres sets } in
  { bare with tile_proof = completed (proof ~is_tile:true r version (tile_game bare) (never_wins Attacker) [] 0) }

let by_tiles r version game =
  if game.turns_of <> Alternate then error "a paving needs `turns alternate`, and so does a tiling";
  expect r "proof";
  let is_tiling = line r (fun () -> (version >= 3 && accept r "tiling") || (expect r "paving"; false)) in
  let periods = periods r game.grid_of in
  let tiles = if is_tiling then each r "tile" (tile r version game.grid_of) else each r "pair" (pair r game.grid_of) in
  if List.length tiles > 4096 then reject "two tiles or pairs share a cell, up to the periods";
  let defender = if has_defenders_claim r version game then [ (claim r [ "defender-no-win" ]).about ] else [] in
  Tiled (periods, tiles, Attacker :: defender)

let certificate r =
  start r;
  expect r "achieve-certificate";
  let version = line r (fun () -> choose r [ ("1", 1); ("2", 2); ("3", 3) ]) in
  let game = game r version in
  expect r "claim";
  let arguments =
    if game.board_of <> Plane then on_finite_board r version game
    else
      let claimed = claim r [ "win-within"; "no-win" ] in
      [ (if claimed.can_win then in_arena r version game claimed else by_tiles r version game) ]
  in
  line r (fun () -> expect r "end");
  if has_word r then error "nothing may follow the line 'end'";
  (game, arguments)
