(** * What a certificate's theorem means

    This page defines the games, and what it is for a claim about one to hold. It is the only Coq
    text that you need to read: the rest proves [Soundness.accepted_claims_hold], and Coq checks that.

    How to read it:
    - [Inductive t := A | B (x : u)] says that a [t] is either [A], or [B x] for some [x] of type [u].
    - [Record] is a tuple with named parts. [f x y] is f(x, y), and [fun x => e] is x ↦ e.
    - [option t] is either [None] or [Some x]. [list t] is a finite sequence, [x :: l] puts [x] in
      front of one, [In x l] is membership, and [map f l] applies [f] to each member.
    - [NoDup l] says that no member stands twice, [filter f l] keeps those that pass the test [f],
      [nth_error l i] is [Some] of member number i if there is one, and [seq 0 n] is 0, ..., n - 1.
    - [{| a := x |}] is the record whose part [a] is [x]. [let x := e in f] names [e] within [f].
      [match] goes by cases, of which the first that fits counts; [_] fits anything.
    - In a [Section], each definition also depends on its [Variable].
    - [nat] and [Z] are the natural numbers and the integers, with no bound.
    - [Prop] is a statement. [/\], [\/], [~] and [->] are "and", "or", "not" and "implies".
    - An [Inductive] that ends in [Prop] is the least relation that has the listed properties. *)

From Coq Require Import String List ZArith.
Import ListNotations.

(** ** The statement of a game

    These are the lines from [rules] to [first] in a certificate. [board square] is [Rectangle], and
    [cells] is [Listed]. *)

Inductive player := Attacker | Defender.

Definition point : Type := Z * Z.
Inductive cell := At (place : point) | Named (name : string).

Inductive grid := NoGrid | Square | Hexagonal | Triangular.

Inductive board :=
| Listed (cells : list cell)
| Rectangle (width height : Z)
| Torus (width height : Z)
| Hexagon (side : Z)
| Triangle (side : Z)
| Plane.

(** A player's winning sets are listed, or are the copies of some goals. *)
Inductive sets := Sets (listed : list (list cell)) | Goals (shapes : list (list point)).

(** Under strong rules the defender has the attacker's sets, unless he is given his own. *)
Inductive rules := Weak | Strong (against : option sets).

Inductive turns := Alternate | Steps (order : list player).

Record game := {
  rules_of : rules;
  turns_of : turns;
  grid_of : grid;
  board_of : board;
  attackers_sets : sets;
  attackers_stones : list cell; (* placed before play starts *)
  defenders_stones : list cell;
  first_cells : option (list cell) (* the first stone must go on one of these *)
}.

(** ** Grids *)

Section Geometry.
Local Open Scope Z_scope.

(** A square or a hexagon is known by its coordinates. A triangle is written as its place and its
    row, and is known by its centre, since centres move as hexagons do. *)
Definition centre (g : grid) (p : point) : point :=
  let (x, y) := p in
  match g with
  | Triangular => (x, (3 * y + (if Z.even (x + y) then 2 else 1) - x) / 2)
  | _ => (x, y)
  end.

Definition locate (g : grid) (written : cell) : cell :=
  match written with At p => At (centre g p) | Named name => Named name end.

Definition mirror (p : point) : point := let (x, y) := p in (y, x).

(** By a quarter of a circle among squares, and else by a sixth. *)
Definition rotate (g : grid) (p : point) : point :=
  let (x, y) := p in match g with Square => (- y, x) | _ => (- y, x + y) end.

Definition shift (by_ p : point) : point :=
  let (s, t) := by_ in let (x, y) := p in (x + s, y + t).

(** Other shifts would not send triangles to triangles. *)
Definition is_shift (g : grid) (by_ : point) : Prop :=
  let (s, t) := by_ in g = Triangular -> (s + 2 * t) mod 3 = 0.

(** A copy of a shape is what mirroring, rotating and shifting it can give. *)
Inductive is_copy (g : grid) (shape : list point) : list point -> Prop :=
| itself : is_copy g shape shape
| mirrored copy : is_copy g shape copy -> is_copy g shape (map mirror copy)
| rotated copy : is_copy g shape copy -> is_copy g shape (map (rotate g) copy)
| shifted copy by_ : is_copy g shape copy -> is_shift g by_ -> is_copy g shape (map (shift by_) copy).

(** The cells of a board, as they are written. *)
Definition is_written_on (b : board) (written : cell) : Prop :=
  match b, written with
  | Listed cells, _ => In written cells
  | (Rectangle w h | Torus w h), At (x, y) => 0 <= x < w /\ 0 <= y < h
  | Hexagon n, At (x, y) => Z.abs x < n /\ Z.abs y < n /\ Z.abs (x + y) < n
  | Triangle n, At (x, y) => Z.abs x <= y < n
  | Plane, At _ => True
  | _, Named _ => False
  end.

Definition wrap (b : board) (p : point) : point :=
  let (x, y) := p in match b with Torus w h => (x mod w, y mod h) | _ => (x, y) end.

End Geometry.

Section Play.
Variable G : game.

(** ** Cells and winning sets *)

Definition located (written : list cell) : list cell := map (locate (grid_of G)) written.

Definition on_board (c : cell) : Prop :=
  exists written, is_written_on (board_of G) written /\ c = locate (grid_of G) written.

Definition sets_of (who : player) : sets :=
  match who, rules_of G with
  | Defender, Weak => Sets []
  | Defender, Strong (Some own) => own
  | _, _ => attackers_sets G
  end.

Definition is_copy_of_goal (goals : list (list point)) (W : list cell) : Prop :=
  exists goal copy,
    In goal goals /\ is_copy (grid_of G) (map (centre (grid_of G)) goal) copy /\
    W = map (fun p => At (wrap (board_of G) p)) copy.

(** A winning set lies on the board, and has no cell twice. So a copy that overlaps itself on a
    torus is none. *)
Definition is_set (who : player) (W : list cell) : Prop :=
  (forall c, In c W -> on_board c) /\ NoDup W /\
  match sets_of who with
  | Sets listed => In W (map located listed)
  | Goals goals => is_copy_of_goal goals W
  end.

(** ** Play

    A step is the placing of one stone. Steps are numbered from 0. *)

Definition other (who : player) : player :=
  match who with Attacker => Defender | Defender => Attacker end.

Definition same (one another : player) : bool :=
  match one, another with Attacker, Attacker | Defender, Defender => true | _, _ => false end.

(** Whose step it is; nobody's after the last. *)
Definition mover (step : nat) : option player :=
  match turns_of G with
  | Alternate => Some (if Nat.even step then Attacker else Defender)
  | Steps order => nth_error order step
  end.

Record position := { stones : player -> list cell; steps_made : nat }.

Definition start : position :=
  {| stones who := located (if same who Attacker then attackers_stones G else defenders_stones G);
     steps_made := 0 |}.

Definition can_place (now : position) (c : cell) : Prop :=
  on_board c /\ (forall who, ~ In c (stones now who)) /\
  (forall allowed, steps_made now = 0 -> first_cells G = Some allowed -> In c (located allowed)).

Definition place (who : player) (c : cell) (now : position) : position :=
  {| stones owner := if same owner who then c :: stones now owner else stones now owner;
     steps_made := steps_made now + 1 |}.

Definition has_won (who : player) (now : position) : Prop :=
  exists W, is_set who W /\ forall c, In c W -> In c (stones now who).

Definition nobody_has_won (now : position) : Prop := forall who, ~ has_won who now.

(** ** Forced wins *)

(** How many of the first [steps] steps are a player's. *)
Definition stones_played (who : player) (steps : nat) : nat :=
  length (filter (fun step => match mover step with Some p => same p who | None => false end)
                 (seq 0 steps)).

(** [None] is no limit. *)
Definition is_within (limit : option nat) (count : nat) : Prop :=
  match limit with Some most => count <= most | None => True end.

(** The player can force a win from a position, with at most [limit] stones of his own in the whole
    game. Where no stone can be placed, or no step is left, he has not won. *)
Inductive forces (who : player) (limit : option nat) (now : position) : Prop :=
| by_completing :
    has_won who now -> is_within limit (stones_played who (steps_made now)) ->
    forces who limit now
| by_some_step c :
    nobody_has_won now -> mover (steps_made now) = Some who ->
    can_place now c -> forces who limit (place who c now) ->
    forces who limit now
| against_every_step :
    nobody_has_won now -> mover (steps_made now) = Some (other who) ->
    (exists c, can_place now c) ->
    (forall c, can_place now c -> forces who limit (place (other who) c now)) ->
    forces who limit now.

(** ** Claims

    A side claim speaks of every line of play whose first stones lie in some groups of cells, one
    group for each step. Any other claim has no groups, and so speaks of the start. [move] and [reply]
    are [Among], and [-but] and [-anywhere] are [AllBut]. If the groups allow no line, as when two name
    only the same cell, the claim says nothing. "Within N moves" counts that player's own stones. *)

Inductive group := Among (cells : list cell) | AllBut (cells : list cell).

Definition in_group (g : group) (c : cell) : Prop :=
  match g with Among cells => In c (located cells) | AllBut cells => ~ In c (located cells) end.

Inductive leads_to : list group -> position -> position -> Prop :=
| no_step now : leads_to [] now now
| one_step g groups now who c last :
    mover (steps_made now) = Some who -> can_place now c -> in_group g c ->
    leads_to groups (place who c now) last -> leads_to (g :: groups) now last.

Record claim := { after : list group; about : player; can_win : bool; within : option nat }.

(** A line of play does not stop where a player completes a set. So a claimed win adds that the other
    player has completed none on the way. *)
Definition holds (c : claim) : Prop :=
  forall now, leads_to (after c) start now ->
    if can_win c then forces (about c) (within c) now /\ ~ has_won (other (about c)) now
    else ~ forces (about c) (within c) now.

End Play.
