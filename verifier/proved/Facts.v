(** Small facts about Game.v, to show that its definitions say what they should. None uses the checker. *)
From Coq Require Import String.
From Achieve Require Import Setting.

Definition a := Named "a".
Definition b := Named "b".
Definition c := Named "c".
Definition d := Named "d".
Definition e := Named "e".

Definition small_game (r : rules) (cells : list cell) (sets : list (list cell)) (defenders : list cell) : game :=
  {| rules_of := r; turns_of := Alternate; grid_of := NoGrid; board_of := Listed cells; attackers_sets := Sets sets;
     attackers_stones := []; defenders_stones := defenders; first_cells := None |}.

(** ** Games with listed cells and sets *)

Definition is_among (l : list cell) (x : cell) := existsb (same_cell x) l.

Lemma is_among_in l x : is_among l x = true <-> In x l.
Proof. unfold is_among. rewrite existsb_exists. setoid_rewrite same_cell_eq. split; [now intros (y & ? & ->) | eauto]. Qed.

Section Small.
Variables (r : rules) (cells : list cell) (listed_sets : list (list cell)) (defenders : list cell).
Let G := small_game r cells listed_sets defenders.

Lemma unmoved l : located G l = l.
Proof. rewrite <- map_id. apply map_ext. now intros [[] |]. Qed.

Lemma on_small_board x : on_board G x <-> In x cells.
Proof. split; [now intros ([[] |] & ? & ->) | exists x; now destruct x as [[] |]]. Qed.

Lemma can_place_here now x :
  can_place G now x <-> In x (filter (fun x => negb (is_among (stones now Attacker ++ stones now Defender) x)) cells).
Proof.
  unfold can_place. rewrite on_small_board, filter_In, negb_true_iff, <- not_true_iff_false, is_among_in, in_app_iff.
  split; [intros (? & F & _); split; [auto | intros [[]%F | []%F]] | intros [? ?]; repeat split; try easy; intros []; tauto].
Qed.

Lemma has_won_here who now sets : sets_of G who = Sets sets -> Forall (fun W => incl W cells /\ NoDup W) sets ->
  (has_won G who now <-> existsb (forallb (is_among (stones now who))) sets = true).
Proof.
  unfold has_won, is_set. intros -> Proper. rewrite (map_ext _ _ unmoved), map_id, existsb_exists.
  rewrite Forall_forall in Proper. setoid_rewrite forallb_forall. setoid_rewrite is_among_in. setoid_rewrite on_small_board.
  split; intros (W & I & ?); exists W; [tauto | destruct (Proper W I); auto].
Qed.
End Small.

Ltac proper :=
  repeat (apply Forall_cons || apply Forall_nil || apply conj || apply NoDup_cons || apply NoDup_nil); cbv; intuition discriminate.
Ltac decide_win := erewrite has_won_here; [| reflexivity | proper].
Ltac has_won := decide_win; reflexivity.
Ltac has_not_won := decide_win; discriminate.
Ltac nobody_won := intros []; has_not_won.
Ltac is_free := apply can_place_here; cbv; tauto.
Ltac each_free H := apply can_place_here in H; cbv in H; try contradiction; decompose [or] H; clear H; subst; try contradiction.
Ltac play x := apply by_some_step with x; [nobody_won | reflexivity | is_free |].
Ltac complete x := play x; apply by_completing; [has_won | cbv; auto].
Ltac each_reply x :=
  let L := fresh in
  apply against_every_step; [nobody_won | reflexivity | exists x; is_free | intros ? L; each_free L].

(** Each takes a forced win one step on. *)
Ltac each_move F :=
  let W := fresh in let L := fresh in let F' := fresh in
  destruct F as [W | ? _ _ L F' | _ W]; [revert W; has_not_won | | discriminate W]; rename F' into F; each_free L.
Ltac reply F x :=
  let W := fresh in let F' := fresh in
  destruct F as [W | ? _ W | _ _ _ F']; [revert W; has_not_won | discriminate W |];
  assert (F := F' x ltac:(is_free)); clear F'.
Ltac is_lost F :=
  let W := fresh in
  destruct F as [W | ? W | W]; [revert W; has_not_won | apply (W Defender); has_won ..].

(** ** The facts *)

Theorem two_in_a_row_is_won_on_three_cells :
  let G := small_game (Strong None) [a; b; c] [[a; b]; [b; c]] [] in forces G Attacker (Some 2) (start G).
Proof. cbv zeta. play b. each_reply a; [complete c | complete a]. Qed.

Theorem two_in_a_row_is_not_won_on_two_cells :
  let G := small_game (Strong None) [a; b] [[a; b]] [] in ~ forces G Attacker None (start G).
Proof. cbv zeta. intros F. each_move F; [reply F b | reply F a]; each_move F. Qed.

(** The defender starts with a stone on d. Under strong rules, e gives him a set. *)
Definition with_counterattack (r : rules) := small_game r [a; b; c; d; e] [[a; b]; [b; c]; [d; e]] [d].

Theorem a_counterattack_turns_a_weak_win_into_none :
  forces (with_counterattack Weak) Attacker (Some 2) (start (with_counterattack Weak)) /\
  ~ forces (with_counterattack (Strong None)) Attacker None (start (with_counterattack (Strong None))).
Proof.
  unfold with_counterattack. split.
  - play b. each_reply a; [complete c | complete a ..].
  - intros F. each_move F; [reply F e; is_lost F .. |]. reply F b. each_move F; [reply F c | reply F a]; each_move F.
Qed.

Definition y_on_hexagon_5 : game :=
  {| rules_of := Strong None; turns_of := Alternate; grid_of := Hexagonal; board_of := Hexagon 5;
     attackers_sets := Goals [[(0, 0); (1, 0); (2, 0); (2, 1); (3, -1)]%Z];
     attackers_stones := []; defenders_stones := []; first_cells := None |}.

Definition same_cells (V W : list cell) := forall x, In x V <-> In x W.

Fixpoint all_differ (l : list (list cell)) : bool :=
  match l with [] => true | V :: rest => forallb (fun W => negb (forallb (is_among W) V)) rest && all_differ rest end.

Lemma all_differ_ok l : all_differ l = true -> ForallOrdPairs (fun V W => ~ same_cells V W) l.
Proof.
  induction l as [|V l IH]; [constructor |]. intros [Head ?]%andb_prop. constructor; [| auto].
  rewrite forallb_forall in Head. apply Forall_forall. intros W Differs%Head%negb_true_iff Same.
  apply not_true_iff_false in Differs. apply Differs, forallb_forall. now intros x ?%Same%is_among_in.
Qed.

(** Up to the order of their cells, Y has exactly 180 copies on this board. *)
Theorem y_has_180_copies_on_hexagon_5 : exists copies,
  List.length copies = 180 /\ ForallOrdPairs (fun V W => ~ same_cells V W) copies /\
  (forall V, In V copies -> exists W, is_set y_on_hexagon_5 Attacker W /\ same_cells V W) /\
  (forall W, is_set y_on_hexagon_5 Attacker W -> exists V, In V copies /\ same_cells V W).
Proof.
  set (G := y_on_hexagon_5).
  set (copies_in M := map (fun V => filter_map (nth_error (names M)) (members V)) (inner_sets G M Attacker)).
  assert (match prepare G Attacker [] 0 with
          | Some s => let l := copies_in (cell_names s) in is_whole s && (List.length l =? 180) && all_differ l
          | None => false
          end = true) as Counted by now vm_compute.
  destruct (prepare G Attacker [] 0) as [s|] eqn:E; [| easy]. apply prepare_ok in E as [Ok On _ _ _ _ Whole _].
  apply andb_prop in Counted as [[(All & _)%Whole ?%Nat.eqb_eq]%andb_prop ?%all_differ_ok]. set (M := cell_names s) in *.
  assert (forall V W, stands_for M V W -> same_cells (filter_map (nth_error (names M)) (members V)) W) as Same.
  { intros V W [Named_ Stands] x. rewrite in_filter_map. setoid_rewrite in_members. setoid_rewrite <- (is_name_nth M Ok).
    split; [intros (i & (y & ? & ?)%Stands & ?); now rewrite (one_name M Ok i x y) |].
    intros I. destruct (Named_ x I) as [i ?]. exists i. rewrite Stands. eauto. }
  exists (copies_in M). split; [auto | split; [auto | split]].
  - intros V (U & <- & (W & ? & ?)%(inner_sets_sound G M Ok On))%in_map_iff. eauto.
  - intros W Set_. destruct (inner_set_is_found G M Ok Attacker W eq_refl Set_) as (V & ? & ?%Same); [intros; now apply All, Set_ |].
    eexists. split; [apply in_map_iff; eauto | auto].
Qed.
