(** A game whose cells are numbers and whose sets are masks, and its symmetries. *)
From Achieve Require Export Masks Tables Contest.
From Achieve Require Import Game.

Record family := { listed : list mask; by_mask : table (nat * mask) }.

Definition family_of (sets : list mask) :=
  {| listed := sets; by_mask := table_of (fun e => hash (snd e)) (indexed sets) |}.
Definition index_of (f : family) (V : mask) : option nat :=
  let? (i, _) := look_up (fun e => equal (snd e) V) (hash V) (by_mask f) in Some i.

Definition family_ok (cells : nat) (f : family) :=
  (forall V i, index_of f V = Some i -> nth_error (listed f) i = Some V) /\
  (forall V x, In V (listed f) -> mem V x -> x < cells).

Lemma family_of_ok cells sets :
  subset (union_of (fun V => V) sets) (below cells) = true -> family_ok cells (family_of sets).
Proof.
  intros S. split.
  - unfold index_of. intros V i H. step H as [j U] E. inversion H. subst.
    now apply look_up_listed in E as [N%in_indexed <-%equal_eq].
  - intros V x I M. apply mem_below, (subset_spec _ _ S), mem_union_of. eauto.
Qed.

Lemma index_in cells f V i : family_ok cells f -> index_of f V = Some i -> In V (listed f).
Proof. intros [H _] E. eapply nth_error_In, H, E. Qed.

Definition as_sets (f : family) (W : nat -> Prop) := exists V, In V (listed f) /\ W = mem V.

(** For each cell, the numbers of the sets that hold it. *)
Definition incidence (cells : nat) (f : family) : array mask :=
  let sets := indexed (listed f) in
  array_of (map (fun x => of_list (filter_map (fun e => if has (snd e) x then Some (fst e) else None) sets))
                (seq 0 cells)).
Definition through (a : array mask) (x : nat) := match get a x with Some m => m | None => empty end.

Definition is_incidence (f : family) (a : array mask) :=
  forall x i V, nth_error (listed f) i = Some V -> (mem (through a x) i <-> mem V x).

Lemma incidence_ok cells f : family_ok cells f -> is_incidence f (incidence cells f).
Proof.
  intros [_ B] x i V N. unfold through, incidence. rewrite get_array_of, nth_error_map.
  destruct (nth_error (seq 0 cells) x) as [y|] eqn:E; simpl.
  - assert (x < cells) by (rewrite <- (seq_length cells 0); apply nth_error_Some; congruence).
    apply nth_error_nth with (d := 0) in E. rewrite seq_nth in E by auto. simpl in E. subst y.
    rewrite mem_of_list, in_filter_map. split.
    + intros ([j U] & I%in_indexed & F). simpl in F. pass F as M. inversion F. unfold mem. congruence.
    + intros M. exists (i, V). rewrite in_indexed. simpl. now rewrite M.
  - apply nth_error_None in E. rewrite seq_length in E. rewrite mem_empty.
    split; [tauto |]. intros M. apply B in M; [lia | eauto using nth_error_In].
Qed.

(** The cells of a step that may be restricted. *)
Definition allowed_by (first : option mask) : nat -> Prop :=
  match first with Some cells => mem cells | None => anywhere end.

Record motion := { mirrors : bool; rotations : nat; offset : point }.

(** [attack] has the sets of the player whom the claims are about. Past the named cells come the ghosts. *)
Record numbered := {
  cell_count : nat;
  named_count : nat;
  attack : family;
  defence : family;
  carry : motion -> option (nat -> option nat) (* for a card that moves *)
}.

Record numbered_ok (N : numbered) : Prop := {
  attack_ok : family_ok (cell_count N) (attack N);
  defence_ok : family_ok (cell_count N) (defence N);
  carry_ok : forall t f, carry N t = Some f ->
    listed (defence N) = [] /\
    (forall x x' y, f x = Some y -> f x' = Some y -> x = x') /\
    forall V, In V (listed (attack N)) -> (forall x, mem V x -> exists y, f x = Some y) ->
      exists U, In U (listed (attack N)) /\ forall y, mem U y -> exists x, mem V x /\ f x = Some y
}.

Definition permute (a : array nat) (x : nat) := match get a x with Some y => y | None => x end.

Record symmetry := { forth : array nat; back : array nat; on_attack : array nat; on_defence : array nat }.

Definition set_images (f : family) (a : array nat) : option (list nat) :=
  all_some (fun V => index_of f (image (permute a) V)) (listed f).

(** The inverse is a hint. *)
Definition check_symmetry (N : numbered) (line : list nat * list nat) : option symmetry :=
  let n := cell_count N in
  let f := array_of (fst line) in
  let g := array_of (snd line) in
  require (length (fst line) =? n) && (length (snd line) =? n);
  require forallb (fun x => (permute g (permute f x) =? x) && (permute f (permute g x) =? x)) (seq 0 n);
  let? a := set_images (attack N) f in
  let? d := set_images (defence N) f in
  let? _ := set_images (attack N) g in
  let? _ := set_images (defence N) g in
  Some {| forth := f; back := g; on_attack := array_of a; on_defence := array_of d |}.

Definition keeps (sets : family) (f : nat -> nat) :=
  forall V, In V (listed sets) -> In (image f V) (listed sets).
Definition renumbers (sets : family) (f on_sets : nat -> nat) :=
  forall i V, nth_error (listed sets) i = Some V -> nth_error (listed sets) (on_sets i) = Some (image f V).

Record symmetry_ok (N : numbered) (s : symmetry) : Prop := {
  back_forth : forall x, permute (back s) (permute (forth s) x) = x;
  forth_back : forall x, permute (forth s) (permute (back s) x) = x;
  beyond_board : forall x, cell_count N <= x -> permute (forth s) x = x;
  attack_images : renumbers (attack N) (permute (forth s)) (permute (on_attack s));
  defence_images : renumbers (defence N) (permute (forth s)) (permute (on_defence s));
  attack_back : keeps (attack N) (permute (back s));
  defence_back : keeps (defence N) (permute (back s))
}.

Lemma renumbers_keeps sets f on_sets : renumbers sets f on_sets -> keeps sets f.
Proof. intros R V [i N]%In_nth_error. eauto using nth_error_In. Qed.

Lemma set_images_ok cells sets a l : family_ok cells sets -> set_images sets a = Some l ->
  renumbers sets (permute a) (permute (array_of l)).
Proof.
  intros [F _] H i V N. destruct (all_some_total _ _ _ H V) as [j E]; [eauto using nth_error_In |].
  unfold permute at 1. rewrite get_array_of, (all_some_nth _ _ _ H), N, E. auto.
Qed.

Lemma permute_beyond l x : length l <= x -> permute (array_of l) x = x.
Proof. intros H%nth_error_None. unfold permute. now rewrite get_array_of, H. Qed.

Lemma check_symmetry_ok N line s : numbered_ok N -> check_symmetry N line = Some s -> symmetry_ok N s.
Proof.
  intros [A D _] H. unfold check_symmetry in H. pass H as L. pass H as I.
  step H as a Ea. step H as d Ed. step H as a' Ea'. step H as d' Ed'. inversion H.
  apply andb_prop in L as [L1%Nat.eqb_eq L2%Nat.eqb_eq]. rewrite forallb_forall in I.
  assert (forall x, permute (back s) (permute (forth s) x) = x /\ permute (forth s) (permute (back s) x) = x) as B.
  { subst s. simpl. intros x. destruct (le_lt_dec (cell_count N) x).
    - now rewrite !(permute_beyond _ x) by lia.
    - rewrite <- !Nat.eqb_eq. apply andb_prop, I, in_seq. lia. }
  subst s. split; try apply B; simpl; eauto using set_images_ok, renumbers_keeps.
  intros. apply permute_beyond. lia.
Qed.

Lemma mem_permuted (f g : nat -> nat) V y :
  (forall x, g (f x) = x) -> (forall y, f (g y) = y) -> (mem (image f V) y <-> mem V (g y)).
Proof. intros GF FG. rewrite mem_image. split; [intros (x & ? & ->); now rewrite GF | eauto]. Qed.

Lemma mem_forth N s V y : symmetry_ok N s ->
  (mem (image (permute (forth s)) V) y <-> mem V (permute (back s) y)).
Proof. intros []. now apply mem_permuted. Qed.

Lemma mem_back N s V x : symmetry_ok N s ->
  (mem (image (permute (back s)) V) x <-> mem V (permute (forth s) x)).
Proof. intros []. now apply mem_permuted. Qed.

Lemma keeps_sets sets f g : keeps sets f -> (forall x, g (f x) = x) -> (forall y, f (g y) = y) ->
  forall W, as_sets sets W -> exists V, as_sets sets V /\ forall y, V y -> W (g y).
Proof.
  intros K GF FG W (V & I & ->). exists (mem (image f V)). split; [exists (image f V); auto |].
  intros y. now apply mem_permuted.
Qed.
