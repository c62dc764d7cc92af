(** Trees, and why the prover succeeds wherever a node is accepted. *)
From Achieve Require Export Cards Exempt.

Inductive node :=
| Move (cell : nat) (next : node)
| Pass (next : node)
| Moves (listed : branches)
| Dot
| Same
| Image (symmetry : nat)
| UseCard (card : nat)
| Pairing (pairs : list (nat * nat))
| UseShield (shield : nat)
with branches := NoMore | Branch (cell : nat) (next : node) (later : branches).

Scheme node_mutual := Induction for node Sort Prop with branches_mutual := Induction for branches Sort Prop.

(** The symmetries, cards and shields that a proof has. *)
Record stock := { symmetries : shelf symmetry; cards : shelf card; shields : shelf shield }.

Definition stock_ok (N : numbered) (s : stock) :=
  all_shelved (symmetry_ok N) (symmetries s) /\ all_shelved (card_ok N) (cards s) /\
  all_shelved (shield_ok N) (shields s).

Record spot := { provers : mask; opponents : mask; to_come : list bool; my_live : live; his_live : live }.

Definition finished := table (mask * mask * list bool).

Fixpoint same_steps (a b : list bool) : bool :=
  match a, b with [], [] => true | x :: a, y :: b => eqb x y && same_steps a b | _, _ => false end.

Lemma same_steps_eq a : forall b, same_steps a b = true -> a = b.
Proof. induction a; intros [|]; simpl; try easy. now intros [->%eqb_prop ->%IHa]%andb_prop. Qed.

Fixpoint alternates (steps : list bool) : bool :=
  match steps with [true] => true | true :: false :: rest => alternates rest | _ => false end.

Section Trees.
Variables (N : numbered) (have : stock) (drops_dominated : bool).
Variable tie : bool. (* the prover is the defender *)
Variable board : mask.

Definition own_sets := if tie then defence N else attack N.
Definition other_sets := if tie then attack N else defence N.

(** ** The checker *)

Definition spot_of (p o : mask) (steps : list bool) : spot :=
  {| provers := p; opponents := o; to_come := steps;
     my_live := live_sets (listed own_sets) p o (count_steps true steps);
     his_live := live_sets (listed other_sets) o p (count_steps false steps) |}.

Definition after_move (s : spot) (rest : list bool) (c : nat) : spot :=
  {| provers := add c (provers s); opponents := opponents s; to_come := rest;
     my_live := take c (count_steps true rest) (my_live s); his_live := block c (his_live s) |}.

Definition after_pass (s : spot) (rest : list bool) : spot :=
  {| provers := provers s; opponents := opponents s; to_come := rest;
     my_live := wait (count_steps true rest) (my_live s); his_live := his_live s |}.

Definition after_reply (s : spot) (rest : list bool) (c : nat) : spot :=
  {| provers := provers s; opponents := add c (opponents s); to_come := rest;
     my_live := block c (my_live s); his_live := take c (count_steps false rest) (his_live s) |}.

Definition free_cells_of (s : spot) := minus board (union (provers s) (opponents s)).
Definition legal_cells (first : option mask) (s : spot) :=
  match first with Some cells => inter cells (free_cells_of s) | None => free_cells_of s end.

Definition key (p o : mask) := hash p + 3 * hash o.
Definition finish (first : option mask) (s : spot) (done : finished) : finished :=
  if first then done else insert (key (provers s) (opponents s)) (provers s, opponents s, to_come s) done.
Definition is_finished (done : finished) (p o : mask) (steps : list bool) :=
  is_some (look_up (fun e => equal (fst (fst e)) p && equal (snd (fst e)) o && same_steps (snd e) steps) (key p o) done).

Definition exempt (first : option mask) (s : spot) (rest : list bool) (listed : mask) :=
  all_exempt tie drops_dominated (free_cells_of s) (my_live s) (his_live s) rest (is_some first) (legal_cells first s) listed.

Definition card_node (s : spot) (c : card) : bool :=
  negb tie && alternates (to_come s) && (height c <=? moves_in (to_come s)) &&
  is_some (spoilers N c (provers s) (opponents s)).

Definition pairing_node (s : spot) (pairs : list (nat * nat)) : bool :=
  tie && single_steps (to_come s) &&
  match paired_cells pairs empty with
  | Some cells =>
      subset cells (free_cells_of s) &&
      forallb (fun e => existsb (fun pair => has (fst e) (fst pair) && has (fst e) (snd pair)) pairs) (his_live s)
  | None => false
  end.

Definition shield_node (s : spot) (c : shield) : bool :=
  let left := count_steps false (to_come s) in
  tie && single_steps (to_come s) && subset (guarded c) (minus board (opponents s)) &&
  subset (owned_cells c) (provers s) &&
  forallb (fun e => let R := minus (snd e) (opponents s) in
                    has (stops c) (fst e) || negb (disjoint R (provers s)) || (left <? size R))
          (indexed (listed (attack N))).

Definition is_dot (t : node) := match t with Dot => true | _ => false end.

Fixpoint check_node (t : node) (first : option mask) (s : spot) (done : finished) : option finished :=
  if has_complete (his_live s) then None
  else if has_complete (my_live s) then require is_dot t; Some done
  else match to_come s with
  | [] => require is_dot t && tie; Some done
  | mine :: rest =>
      match t with
      | Move c next =>
          require mine && has (legal_cells first s) c;
          let? done := check_node next None (after_move s rest c) done in Some (finish first s done)
      | Pass next =>
          require mine && tie;
          let? done := check_node next None (after_pass s rest) done in Some (finish first s done)
      | Moves listed =>
          require negb mine;
          let? (cells, done) := check_branches listed (legal_cells first s) s rest done in
          require exempt first s rest cells; Some (finish first s done)
      | Dot => require negb mine && exempt first s rest empty; Some done
      | Same => require negb (is_some first) && is_finished done (provers s) (opponents s) (to_come s); Some done
      | Image k =>
          let? y := fetch (symmetries have) k in
          let f := image (permute (forth y)) in
          require negb (is_some first) && is_finished done (f (provers s)) (f (opponents s)) (to_come s); Some done
      | UseCard k => let? c := fetch (cards have) k in require negb (is_some first) && card_node s c; Some done
      | Pairing pairs => require pairing_node s pairs; Some (finish first s done)
      | UseShield k => let? c := fetch (shields have) k in require negb mine && shield_node s c; Some done
      end
  end
with check_branches (b : branches) (legal : mask) (s : spot) (rest : list bool) (done : finished)
  : option (mask * finished) :=
  match b with
  | NoMore => Some (empty, done)
  | Branch c next later =>
      require has legal c;
      let? done := check_node next None (after_reply s rest c) done in
      let? (cells, done) := check_branches later legal s rest done in Some (add c cells, done)
  end.

(** ** Its soundness *)

Hypothesis N_ok : numbered_ok N.
Hypothesis have_ok : stock_ok N have.
Hypothesis no_ghosts : cell_count N = named_count N.
Hypothesis board_ok : forall x, mem board x <-> x < named_count N.

Let C := duel own_sets other_sets (named_count N).
Definition succeeds (ok : nat -> Prop) (p o : mask) (steps : list bool) := good C tie ok steps (mem p) (mem o).
Definition all_succeed (done : finished) := every (fun e => succeeds anywhere (fst (fst e)) (snd (fst e)) (snd e)) done.

Definition tracks (s : spot) :=
  covers own_sets (mem (provers s)) (mem (opponents s)) (count_steps true (to_come s)) (my_live s) /\
  covers other_sets (mem (opponents s)) (mem (provers s)) (count_steps false (to_come s)) (his_live s) /\
  backed own_sets (mem (provers s)) (my_live s).

Lemma tracks_spot_of p o steps : tracks (spot_of p o steps).
Proof. repeat split; simpl; auto using covers_at_first, backed_at_first. Qed.

Lemma other_ok : family_ok (named_count N) other_sets.
Proof. rewrite <- no_ghosts. unfold other_sets. destruct tie; apply N_ok. Qed.

Lemma mem_free s x : mem (free_cells_of s) x <-> x < named_count N /\ ~ mem (provers s) x /\ ~ mem (opponents s) x.
Proof. unfold free_cells_of. rewrite mem_minus, mem_union, board_ok. tauto. Qed.

Lemma mem_legal first s x : mem (legal_cells first s) x <-> allowed_by first x /\ mem (free_cells_of s) x.
Proof. destruct first; simpl; [apply mem_inter | sets; tauto]. Qed.

Lemma finish_ok first s done :
  succeeds (allowed_by first) (provers s) (opponents s) (to_come s) /\ all_succeed done ->
  succeeds (allowed_by first) (provers s) (opponents s) (to_come s) /\ all_succeed (finish first s done).
Proof. intros [? ?]. split; [auto |]. destruct first; [auto | now apply every_insert]. Qed.

Lemma is_finished_ok done p o steps : is_finished done p o steps = true -> all_succeed done -> succeeds anywhere p o steps.
Proof.
  unfold is_finished. destruct look_up as [[[a b] c]|] eqn:E; [| easy]. intros _ All.
  now destruct (look_up_found _ _ _ _ _ E All) as [? [[<-%equal_eq <-%equal_eq]%andb_prop <-%same_steps_eq]%andb_prop].
Qed.

Lemma exempt_ok first s rest listed :
  exempt first s rest listed = true -> tracks s -> to_come s = false :: rest ->
  ~ completes (his C) (mem (opponents s)) ->
  (forall y, mem listed y -> mem (legal_cells first s) y /\ succeeds anywhere (provers s) (add y (opponents s)) rest) ->
  succeeds (allowed_by first) (provers s) (opponents s) (to_come s).
Proof.
  intros H (Mine & His & Backed) Steps Safe Listed. rewrite Steps in *. simpl in Mine, His.
  destruct (all_exempt_ok _ _ _ _ _ (provers s) (opponents s) _ _ _ _ other_ok (fun x => proj1 (mem_free s x))
              Mine His Backed Safe _ _ _ H) as [[z Legal] All].
  - now intros x [_ ?]%mem_legal.
  - intros y [[_ ?]%mem_legal G]%Listed. split; [auto |]. eapply good_mono; [exact G | auto | intros x; masks; tauto].
  - apply good_against_free_cells; [apply other_ok | |].
    + eapply good_mono; [apply (All z Legal) | auto | sets; auto].
    + intros x ? ? ? ?. apply All. rewrite mem_legal, mem_free. auto.
Qed.

Lemma image_ok y p o steps : symmetry_ok N y ->
  succeeds anywhere (image (permute (forth y)) p) (image (permute (forth y)) o) steps -> succeeds anywhere p o steps.
Proof.
  intros Y G. pose proof Y as [GF FG Beyond Ia Id Ba Bd].
  apply (transfer_symmetric _ _ _ _ _ _ _ _ _ _ G FG GF); simpl.
  - intros x L. apply Nat.nle_gt. intros B. rewrite <- no_ghosts in *. pose proof (Beyond _ B) as E. rewrite FG in E. lia.
  - apply keeps_sets with (permute (back y)); auto. unfold own_sets. now destruct tie.
  - apply keeps_sets with (permute (forth y)); auto. unfold other_sets. destruct tie; eauto using renumbers_keeps.
  - intros x. now rewrite (mem_forth N y).
  - intros x. now rewrite (mem_forth N y).
Qed.

Lemma card_node_ok s c : card_node s c = true -> card_ok N c -> succeeds anywhere (provers s) (opponents s) (to_come s).
Proof.
  unfold card_node, succeeds, C, own_sets, other_sets.
  intros [[[->%negb_true_iff _]%andb_prop Time%Nat.leb_le]%andb_prop Applies]%andb_prop Ok.
  destruct spoilers eqn:S; [| easy].
  eapply good_mono; [apply (card_wins N c _ _ _ nowhere _ Ok S Time); easy | auto | sets; auto].
Qed.

Lemma pairing_node_ok ok s pairs :
  pairing_node s pairs = true -> tracks s -> succeeds ok (provers s) (opponents s) (to_come s).
Proof.
  unfold pairing_node, succeeds. intros [[Tie Single]%andb_prop H]%andb_prop (_ & His & _). rewrite Tie.
  destruct paired_cells as [cells|] eqn:E; [| easy]. apply andb_prop in H as [Free All]. rewrite forallb_forall in All.
  apply (lasting_defence (with_pairs idle pairs cells) _ _ _ nowhere); simpl; try easy.
  - apply (pairs_last idle nowhere empty); [intros n; now apply good_without_sets | intros x; simpl; now masks | auto].
  - intros x ?%(subset_spec _ _ Free)%mem_free. tauto.
  - intros W (V & I & ->) Open Reach. destruct (His V I Open Reach) as (R & k & Listed & Same_ & _).
    apply All, existsb_exists in Listed as ([a b] & Ip & [[? _]%Same_ [? _]%Same_]%andb_prop).
    exists (fun x => mem V x /\ mem cells x). split; [left | auto]. exists a, b.
    pose proof (proj2 (paired_cells_spec _ _ _ E) a b Ip). tauto.
Qed.

Lemma shield_node_ok ok s c :
  shield_node s c = true -> shield_ok N c -> succeeds ok (provers s) (opponents s) (to_come s).
Proof.
  unfold shield_node, succeeds, C, own_sets, other_sets.
  intros [[[[-> Single]%andb_prop Free]%andb_prop Own]%andb_prop All]%andb_prop [_ Lasts]. rewrite forallb_forall in All.
  apply (lasting_defence _ _ _ _ _ _ _ Lasts Single); simpl; [tauto | | now apply subset_spec |].
  - now intros x [?%board_ok ?]%(subset_spec _ _ Free)%mem_minus.
  - intros W (V & [i Nth]%In_nth_error & ->) Open Reach. eexists. split; [exists i, V; split; [| split; [exact Nth | reflexivity]] | auto].
    apply in_indexed, All in Nth. simpl in Nth.
    apply orb_prop in Nth as [[? | (x & [Vx ?]%mem_minus & ?)%negb_true_iff%not_disjoint]%orb_prop | Far%Nat.ltb_lt]; [auto | |].
    + now destruct (Open x Vx).
    + destruct Reach. eapply at_least_mono; [apply at_least_size | exact Far | intros x; apply mem_minus].
Qed.

Lemma unrestricted (first : option mask) b : negb (is_some first) && b = true -> first = None /\ b = true.
Proof. now destruct first. Qed.

Theorem check_node_ok t : forall first s done later,
  check_node t first s done = Some later -> tracks s -> all_succeed done ->
  succeeds (allowed_by first) (provers s) (opponents s) (to_come s) /\ all_succeed later.
Proof.
  destruct have_ok as (Symmetries & Cards & Shields).
  induction t using node_mutual with (P0 := fun b => forall first s rest done cells later,
    check_branches b (legal_cells first s) s rest done = Some (cells, later) ->
    tracks s -> to_come s = false :: rest -> all_succeed done ->
    all_succeed later /\
    forall y, mem cells y -> mem (legal_cells first s) y /\ succeeds anywhere (provers s) (add y (opponents s)) rest).
  1-9: intros first s done later H Tracks Done; pose proof Tracks as (Mine & His & Backed); cbn [check_node is_dot andb] in H;
    (destruct (has_complete (his_live s)) eqn:Lost; [discriminate |]);
    assert (~ completes (his C) (mem (opponents s))) as Safe by (intros ?%(complete_is_listed _ _ _ _ _ His); congruence);
    (destruct (has_complete (my_live s)) eqn:Won;
      [inversion H; subst; (split; [exact (good_won C _ _ _ _ _ Safe (listed_is_complete _ _ _ Backed Won)) | auto]) |]);
    (destruct (to_come s) as [|mine rest] eqn:Steps in H;
      [try discriminate H; assert (tie = true /\ done = later) as [? <-] by (destruct tie; now inversion H);
       rewrite Steps; (split; [split; tauto | auto]) |]).
  - pass H as B. step H as d E. inversion H. apply finish_ok. apply andb_prop in B as [-> [? (? & ? & ?)%mem_free]%mem_legal].
    rewrite Steps in *. destruct (IHt _ _ _ _ E) as [G ?]; [| auto |].
    + repeat split; [eapply covers_take | eapply covers_block | apply backed_take]; eauto; intros x; apply mem_add.
    + split; [| auto]. apply good_move with cell; auto. eapply good_mono; [exact G | intros x; simpl; masks; tauto | auto].
  - pass H as B. step H as d E. inversion H. apply finish_ok. apply andb_prop in B as [-> _].
    rewrite Steps in *. destruct (IHt _ _ _ _ E) as [G ?]; [| auto | split; [apply good_pass, G | auto]].
    repeat split; [now apply covers_fewer | auto | now apply backed_filter].
  - pass H as B. step H as [cells d] E. pass H as X. inversion H. apply finish_ok. apply negb_true_iff in B as ->.
    destruct (IHt _ _ _ _ _ _ E); eauto using exempt_ok.
  - pass H as B. inversion H. subst. apply andb_prop in B as [->%negb_true_iff X]. split; [| auto].
    apply (exempt_ok _ _ _ _ X); auto. now intros y []%mem_empty.
  - pass H as B. inversion H. subst. apply unrestricted in B as [-> F]. rewrite Steps. eauto using is_finished_ok.
  - step H as y Y. pass H as B. inversion H. subst. apply unrestricted in B as [-> F]. rewrite Steps.
    pose proof (fetch_shelved _ _ _ _ Y Symmetries). eauto using image_ok, is_finished_ok.
  - step H as c F. pass H as B. inversion H. subst. apply unrestricted in B as [-> B].
    pose proof (fetch_shelved _ _ _ _ F Cards). eauto using card_node_ok.
  - pass H as B. inversion H. apply finish_ok. eauto using pairing_node_ok.
  - step H as c F. pass H as B. inversion H. subst. apply andb_prop in B as [_ B].
    pose proof (fetch_shelved _ _ _ _ F Shields). eauto using shield_node_ok.
  - intros first s rest done cells later [= <- <-] _ _ ?. split; [auto | now intros y []%mem_empty].
  - intros first s rest done cells last H Tracks Steps Done. cbn [check_branches] in H.
    pass H as Legal. step H as d E. step H as [others d'] E'. inversion H. subst.
    destruct (IHt _ _ _ _ E) as [G Done']; [| auto |].
    + destruct Tracks as (Mine & His & Backed). rewrite Steps in *. apply mem_legal in Legal as [_ (? & ? & ?)%mem_free].
      repeat split; [eapply covers_block | eapply covers_take | apply backed_filter]; eauto; intros x; apply mem_add.
    + destruct (IHt0 _ _ _ _ _ _ E'); auto. split; [auto |]. intros y [-> | ?]%mem_add; auto.
Qed.
End Trees.
