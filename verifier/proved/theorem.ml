(* Spells a game and its claims, from the very values that the checker was given and gave back. Trusted. *)
open Checker

let words = String.concat " "
let line keyword items = [ words (keyword :: items) ]
let point (x, y) = Numbers.to_string x ^ "," ^ Numbers.to_string y

(* A cell is spelled only in a way that has one reading. *)
let cell game c =
  match (c, game.grid_of) with
  | At p, (Square | Hexagonal | Triangular) -> point p
  | Named name, NoGrid when name <> "" && String.for_all (fun byte -> byte >= '!' && byte <= '~') name -> name
  | _ -> invalid_arg "a cell has no spelling"

let cells game keyword list = line keyword (List.map (cell game) list)

let sets game = function
  | Sets listed -> List.concat_map (cells game "set") listed
  | Goals shapes -> List.concat_map (fun shape -> line "goal" (List.map point shape)) shapes

let board game =
  let standard name sizes = line "board" (name :: List.map Numbers.to_string sizes) in
  match game.board_of with
  | Listed list -> cells game "cells" list
  | Rectangle (w, h) -> standard "square" [ w; h ]
  | Torus (w, h) -> standard "torus" [ w; h ]
  | Hexagon n -> standard "hexagon" [ n ]
  | Triangle n -> standard "triangle" [ n ]
  | Plane -> standard "plane" []

let turns = function
  | Alternate -> "alternate"
  | Steps order -> String.concat "" (List.map (function Attacker -> "A" | Defender -> "D") order)

let grid = function NoGrid -> "none" | Square -> "square" | Hexagonal -> "hexagonal" | Triangular -> "triangular"

let game_lines game =
  let stones keyword list = if list = [] then [] else cells game keyword list in
  List.concat
    [ line "rules" [ (match game.rules_of with Weak -> "weak" | Strong _ -> "strong") ];
      line "turns" [ turns game.turns_of ];
      line "grid" [ grid game.grid_of ];
      board game;
      sets game game.attackers_sets;
      (match game.rules_of with Strong (Some own) -> "against" :: sets game own | _ -> []);
      stones "attacker" game.attackers_stones;
      stones "defender" game.defenders_stones;
      (match game.first_cells with Some allowed -> cells game "first" allowed | None -> []) ]

let group game step g =
  let word = match mover game step with Some Attacker -> "move" | Some Defender -> "reply" | None -> "nobody" in
  match g with
  | Among list -> cells game word list
  | AllBut [] -> [ word ^ "-anywhere" ]
  | AllBut list -> cells game (word ^ "-but") list

(* No name holds a blank, so two blanks tell the groups apart. *)
let claim game c =
  Printf.sprintf "The %s %s force a win%s%s"
    (match c.about with Attacker -> "attacker" | Defender -> "defender")
    (if c.can_win then "can" else "cannot")
    (match c.within with None -> "" | Some 1 -> " within 1 move" | Some n -> Printf.sprintf " within %d moves" n)
    (if c.after = [] then "."
     else
       (if c.within = None then "," else " from the start,")
       ^ " after each line of play, if any, through:  "
       ^ String.concat ";  " (List.concat (List.mapi (group game) c.after)))

let print game claims =
  let lines = game_lines game and sentences = List.rev (List.rev_map (claim game) claims) in
  print_endline "verified: In this game:";
  List.iter (fun text -> print_endline ("  " ^ text)) lines;
  List.iter print_endline sentences
