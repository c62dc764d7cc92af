(** From a contest on numbers back to the game of Game.v. *)
From Achieve Require Export Naming Live.

Lemma same_refl who : same who who = true.
Proof. now destruct who. Qed.

Lemma same_eq a b : same a b = true -> a = b.
Proof. now destruct a, b. Qed.

Lemma other_other who : other (other who) = who.
Proof. now destruct who. Qed.

Lemma other_differs who : other who <> who.
Proof. now destruct who. Qed.

Lemma one_or_other who a : a = who \/ a = other who.
Proof. destruct who, a; auto. Qed.

Lemma own_stones who c now : stones (place who c now) who = c :: stones now who.
Proof. now destruct who. Qed.

Lemma others_stones who a c now : a <> who -> stones (place who c now) a = stones now a.
Proof. now destruct who, a. Qed.

Lemma steps_after who c now : steps_made (place who c now) = S (steps_made now).
Proof. simpl. lia. Qed.

Section Time.
Variable G : game.

Definition is_step_of (who : player) (step : nat) : bool :=
  match mover G step with Some p => same p who | None => false end.

Lemma played_mono who t u : t <= u -> stones_played G who t <= stones_played G who u.
Proof.
  intros L. unfold stones_played. replace u with (t + (u - t)) by lia. rewrite seq_app, filter_app, app_length. lia.
Qed.

Lemma played_next who t : mover G t = Some who -> stones_played G who (S t) = S (stones_played G who t).
Proof.
  intros E. unfold stones_played. rewrite seq_S, filter_app, app_length. simpl. rewrite E, same_refl. simpl. lia.
Qed.

Lemma within_earlier who limit t u :
  is_within limit (stones_played G who u) -> t <= u -> is_within limit (stones_played G who t).
Proof. intros W L%(played_mono who). destruct limit; simpl in *; lia. Qed.

Lemma forces_in_time who limit now : forces G who limit now -> is_within limit (stones_played G who (steps_made now)).
Proof.
  induction 1 as [| ? ? _ _ _ _ IH | ? _ _ [c C] _ IH]; [auto | | specialize (IH c C)];
    apply (within_earlier _ _ _ _ IH); simpl; lia.
Qed.

(** The board is full after at most [room] steps. *)
Definition fills_by (room : nat) (now : position) :=
  exists free, length free + steps_made now <= room /\
               forall c, on_board G c -> (forall who, ~ In c (stones now who)) -> In c free.

Lemma fills_by_next room now who c :
  fills_by room now -> can_place G now c -> steps_made now < room /\ fills_by room (place who c now).
Proof.
  intros (free & L & All) (B & F & _). destruct (use_up c free) as (rest & E & Rest); [auto |].
  split; [lia |]. exists rest. split; [simpl; lia |]. intros d Bd Fd. apply Rest.
  - apply All; [auto |]. intros a I. apply (Fd a). simpl. destruct same; simpl; auto.
  - intros ->. apply (Fd who). rewrite own_stones. now left.
Qed.

(** No later step can give the player a win that counts. *)
Definition is_over (who : player) (limit : option nat) (room counted : nat) : bool :=
  match limit with Some most => most <=? stones_played G who counted | None => false end ||
  forallb (fun step => negb (is_step_of who step)) (seq counted (room - counted)).

Lemma too_late who limit room counted now : forces G who limit now ->
  is_over who limit room counted = true -> fills_by room now -> counted <= steps_made now -> has_won G who now.
Proof.
  intros F Over. induction F as [| now c _ Step C F _ | now _ _ [c C] _ IH]; intros Fills Late; [auto | exfalso |].
  - apply forces_in_time in F. rewrite steps_after, played_next in F by auto. apply orb_prop in Over as [Spent | None_].
    + destruct limit; [| easy]. apply Nat.leb_le in Spent. apply (played_mono who) in Late. simpl in F. lia.
    + rewrite forallb_forall in None_. specialize (None_ (steps_made now)). unfold is_step_of in None_.
      rewrite Step, same_refl, in_seq in None_. destruct (fills_by_next _ _ who _ Fills C). simpl in None_. lia.
  - destruct (IH c C) as (W & ? & Own); [now apply fills_by_next | simpl; lia |].
    rewrite others_stones in Own by now destruct who. now exists W.
Qed.
End Time.

(** A position in numbers, with [far] stones of the opponent on ghosts. *)
Record view := { provers_cells : mask; opponents_cells : mask; far : nat;
                 restricted_to : option mask; steps_left : list bool }.

Section Reading.
Variables (G : game) (M : naming) (prover : player) (counted : nat).

(** Any stone of the opponent but a named one takes the next ghost. *)
Definition advance (v : view) (x : nat) : view :=
  let mine := hd true (steps_left v) in
  {| provers_cells := if mine then add x (provers_cells v) else provers_cells v;
     opponents_cells := if mine then opponents_cells v else add x (opponents_cells v);
     far := if x <? name_count M then far v else S (far v);
     restricted_to := None; steps_left := tl (steps_left v) |}.

Definition step_of (mine : bool) := if mine then prover else other prover.

Fixpoint scheduled (step : nat) (steps : list bool) : Prop :=
  match steps with
  | [] => step = counted
  | mine :: rest => mover G step = Some (step_of mine) /\ scheduled (S step) rest
  end.

Record reads (v : view) (now : position) : Prop := {
  read_own : forall x c, is_name M x c -> (mem (provers_cells v) x <-> In c (stones now prover));
  read_other : forall x c, is_name M x c -> (mem (opponents_cells v) x <-> In c (stones now (other prover)));
  own_are_named : forall x, mem (provers_cells v) x -> x < name_count M;
  read_ghosts : forall x, name_count M <= x < name_count M + far v -> mem (opponents_cells v) x;
  few_far : ~ at_least (S (far v)) (fun c => In c (stones now (other prover)) /\ ~ is_named M c);
  read_steps : scheduled (steps_made now) (steps_left v);
  read_first : match restricted_to v with
               | None => steps_made now = 0 -> first_cells G = None
               | Some cells => steps_made now = 0 /\ (exists c, can_place G now c /\ is_named M c) /\
                               exists allowed, first_cells G = Some allowed /\ stands_for M cells (located G allowed)
               end
}.

Hypothesis M_ok : naming_ok M.
Hypothesis names_on_board : forall x c, is_name M x c -> on_board G c.

Definition is_open (v : view) (x : nat) :=
  allowed_by (restricted_to v) x /\ ~ mem (provers_cells v) x /\ ~ mem (opponents_cells v) x.

Lemma can_place_iff v now x c : reads v now -> is_name M x c -> (can_place G now c <-> is_open v x).
Proof.
  intros R X. unfold is_open. rewrite (read_own _ _ R x c X), (read_other _ _ R x c X).
  pose proof (read_first _ _ R) as F. split.
  - intros (_ & Free & First). split; [| auto]. destruct (restricted_to v); [| easy].
    destruct F as (? & _ & allowed & ? & _ & Same). apply Same. eauto.
  - intros (A & ? & ?). split; [eauto | split; [intros a; now destruct (one_or_other prover a) as [-> | ->] |]].
    intros allowed Z E. destruct (restricted_to v); [| now rewrite F in E].
    destruct F as (_ & _ & allowed' & ? & _ & Same). apply Same in A as (d & ? & D).
    rewrite (one_name M M_ok x c d); congruence.
Qed.

Lemma reads_named v now mine rest x c : reads v now -> steps_left v = mine :: rest -> is_name M x c ->
  reads (advance v x) (place (step_of mine) c now).
Proof.
  intros [Own Other Bound Ghosts Few Steps_ _] E X. pose proof (name_bounded M M_ok _ _ X) as L.
  assert (forall y d, is_name M y d -> (y = x <-> c = d)) as Same
    by (intros y d Y; split; [intros ->; eapply one_name; eauto | congruence]).
  unfold advance. rewrite E in *. rewrite (proj2 (Nat.ltb_lt _ _) L).
  split; cbn -[place]; rewrite ?steps_after; try apply Steps_; try discriminate;
    destruct mine; unfold step_of; rewrite ?own_stones, ?others_stones by (now destruct prover); auto.
  - intros y d Y. now rewrite mem_add, (Same y d Y), (Own y d Y).
  - intros y d Y. now rewrite mem_add, (Same y d Y), (Other y d Y).
  - intros y [-> | ?]%mem_add; auto.
  - intros y ?. apply mem_add. auto.
  - intros A. apply Few, (at_least_mono _ _ _ _ A); [auto |]. intros d [[<- | ?] F]; [destruct F; now exists x | auto].
Qed.

Lemma reads_far v now rest c : reads v now -> steps_left v = false :: rest -> ~ is_named M c ->
  reads (advance v (name_count M + far v)) (place (other prover) c now).
Proof.
  intros [Own Other Bound Ghosts Few Steps_ _] E Far. unfold advance. rewrite E in *.
  rewrite (proj2 (Nat.ltb_ge _ _)) by lia.
  split; cbn -[place]; rewrite ?steps_after, ?own_stones, ?others_stones by (now destruct prover);
    try apply Steps_; try discriminate; auto.
  - intros y d Y. rewrite mem_add, (Other y d Y). pose proof (name_bounded M M_ok _ _ Y). simpl.
    split; [intros [? | ?]; [lia | auto] | intros [-> | ?]; [destruct Far; now exists y | auto]].
  - intros y ?. apply mem_add. destruct (Nat.eq_dec y (name_count M + far v)); [auto | right; apply Ghosts; lia].
  - intros A. apply Few, (at_least_without _ _ _ (just c) A); [auto |]. simpl. sets. intuition congruence.
Qed.

Variables own_sets other_sets : family.
Hypothesis own_sound : are_sound G M prover (listed own_sets).
Hypothesis other_complete : are_complete G M (other prover) (listed other_sets).

Let C := duel own_sets other_sets (name_count M).

Definition is_good (tie : bool) (v : view) :=
  good C tie (allowed_by (restricted_to v)) (steps_left v) (mem (provers_cells v)) (mem (opponents_cells v)).

Lemma completing_wins v now : reads v now -> completes (mine C) (mem (provers_cells v)) -> has_won G prover now.
Proof.
  intros R (W0 & (V & (W & S & Named_ & Same)%own_sound & ->) & Full).
  exists W. split; [auto |]. intros c I. destruct (Named_ c I) as [x X]. apply (read_own _ _ R x c X), Full, Same. eauto.
Qed.

Lemma opponent_has_not_won tie v now : reads v now -> is_good tie v -> ~ has_won G (other prover) now.
Proof.
  intros R Good (W & (V & k & I & Far & Cells)%other_complete & Own). apply (good_not_lost _ _ _ _ _ _ Good).
  exists (mem V). split; [now exists V |]. intros x [(c & ? & X) | Ghost]%Cells; [apply (read_other _ _ R x c X); auto |].
  apply (read_ghosts _ _ R). enough (~ far v < k) by lia. intros L.
  apply (few_far _ _ R), (at_least_mono _ _ _ _ Far L). intuition.
Qed.

(** The prover's move is legal; or he passes, and then any legal move is as good. *)
Lemma provers_step tie v now rest : reads v now -> is_good tie v -> steps_left v = true :: rest ->
  ~ has_won G prover now -> (exists c, can_place G now c /\ is_named M c) ->
  exists c w, can_place G now c /\ reads w (place prover c now) /\ is_good tie w /\ steps_left w = rest.
Proof.
  unfold is_good. intros R Good E Open (c & Legal & x & X). rewrite E in Good.
  destruct Good as [_ [[]%(completing_wins _ _ R)%Open | (m & Single & Allowed & Good)]].
  assert (exists y d, is_name M y d /\ can_place G now d /\ forall z, m z -> z = y \/ mem (provers_cells v) z)
    as (y & d & Y & ? & Covers).
  { cases (exists y, m y /\ ~ mem (provers_cells v) y).
    - destruct H as (y & My & ?). destruct (Allowed y My) as ([d Y]%(name_exists M M_ok) & ? & ?).
      exists y, d. split; [auto | split; [now apply (can_place_iff v now y) | auto]].
    - exists x, c. split; [auto | split; [auto |]]. intros z ?. right. apply NNPP. eauto. }
  exists d, (advance v y). split; [auto | split; [now apply (reads_named v now true rest) |]].
  unfold advance. rewrite E. split; [| auto]. apply (good_mono _ _ _ _ _ _ _ _ Good); [| auto].
  intros z. simpl. rewrite mem_add. intros [? | ?]; auto.
Qed.

Lemma opponents_step tie v now rest c : reads v now -> is_good tie v -> steps_left v = false :: rest ->
  ~ has_won G prover now -> can_place G now c ->
  exists w, reads w (place (other prover) c now) /\ is_good tie w /\ steps_left w = rest.
Proof.
  unfold is_good. intros R Good E Open Legal. rewrite E in Good.
  destruct Good as [_ [[]%(completing_wins _ _ R)%Open | Good]].
  assert (exists x, reads (advance v x) (place (other prover) c now) /\
                    allowed_by (restricted_to v) x /\ ~ mem (provers_cells v) x) as (x & R' & ?).
  { cases (is_named M c).
    - destruct H as [x X]. exists x. split; [now apply (reads_named v now false rest) |].
      rewrite (can_place_iff v now x c R X) in Legal. unfold is_open in Legal. tauto.
    - eexists. split; [now apply (reads_far v now rest) | split; [| intros ?%(own_are_named _ _ R); lia]].
      pose proof (read_first _ _ R) as F. destruct (restricted_to v); [| easy].
      destruct F as (? & _ & allowed & ? & Named_ & _). destruct H. now apply Named_, Legal. }
  exists (advance v x). split; [auto |]. unfold advance. rewrite E. split; [| auto].
  eapply good_mono; [apply (Good (just x)); [auto | now intros y ->] | auto | intros y; simpl; masks; tauto].
Qed.

Lemma some_step_is_legal v now : reads v now -> is_good false v -> ~ has_won G prover now ->
  exists c, can_place G now c /\ is_named M c.
Proof.
  intros R (W & S & Fill)%good_has_set Open. pose proof (read_first _ _ R) as F.
  destruct (restricted_to v) eqn:Free; [tauto |]. apply NNPP. intros None_. apply Open, (completing_wins _ _ R).
  exists W. split; [auto |]. intros x [? | [[c X]%(name_exists M M_ok) ?]]%Fill; [auto |]. apply NNPP. intros ?.
  apply None_. exists c. split; [| now exists x]. apply (can_place_iff v now x c R X). unfold is_open. now rewrite Free.
Qed.

Lemma scheduled_in_time steps : forall t, scheduled t steps -> t <= counted.
Proof. induction steps; simpl; intros t; [lia | intros [_ ?%IHsteps]; lia]. Qed.

Theorem good_forces limit : is_within limit (stones_played G prover counted) ->
  forall v now, reads v now -> is_good false v -> forces G prover limit now.
Proof.
  intros Time v. remember (steps_left v) as steps eqn:E. symmetry in E. revert v E.
  induction steps as [|mine rest IH]; intros v E now R Good; pose proof (read_steps _ _ R) as Steps_;
    (cases (has_won G prover now);
      [apply by_completing, (within_earlier _ _ _ _ _ Time), (scheduled_in_time _ _ Steps_); auto |]); rewrite E in Steps_.
  - unfold is_good in Good. rewrite E in Good. now destruct Good as [_ [?%(completing_wins _ _ R) | ?]].
  - assert (nobody_has_won G now).
    { intros a. destruct (one_or_other prover a) as [-> | ->]; eauto using opponent_has_not_won. }
    pose proof (some_step_is_legal _ _ R Good H) as Legal. destruct Steps_ as [Step _], mine.
    + destruct (provers_step _ _ _ _ R Good E H Legal) as (c & w & ? & ? & ? & ?). apply by_some_step with c; eauto.
    + apply against_every_step; [auto | auto | destruct Legal as (c & ? & _); eauto |]. intros c Lc.
      destruct (opponents_step _ _ _ _ c R Good E H Lc) as (w & ? & ? & ?). eauto.
Qed.

Theorem good_stops limit room : is_over G (other prover) limit room counted = true ->
  (forall c, on_board G c -> is_named M c) ->
  forall now, forces G (other prover) limit now -> forall v, reads v now -> is_good true v -> ~ fills_by G room now.
Proof.
  intros Over Whole now F. pose proof F as F'.
  induction F as [now Won | now c Nobody Step Legal F IH | now Nobody Step [c Legal] F IH];
    intros v R Good Fills; pose proof (opponent_has_not_won _ _ _ R Good) as Safe; [auto | |];
    pose proof (read_steps _ _ R) as Steps_;
    (destruct (steps_left v) as [|[|] rest] eqn:E; simpl in Steps_;
      [apply Safe, (too_late _ _ _ _ _ _ F' Over Fills); lia | |]); try (destruct Steps_, prover; simpl in *; congruence).
  - destruct (opponents_step _ _ _ _ c R Good E (Nobody _) Legal) as (w & ? & ? & _).
    apply (IH F w); auto. now apply fills_by_next.
  - destruct (provers_step _ _ _ _ R Good E (Nobody _)) as (d & w & Ld & ? & ? & _).
    { exists c. split; [auto | apply Whole, Legal]. }
    apply (IH d Ld (F d Ld) w); rewrite ?other_other; auto. now apply fills_by_next.
Qed.
End Reading.
