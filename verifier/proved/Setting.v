(** The numbered game in which a proof is checked, made from the statement. *)
From Achieve Require Export Reading.

Record setting := {
  cell_names : naming;
  numbers : numbered;
  is_whole : bool; (* every cell has a number *)
  first_mask : option mask;
  empty_count : nat
}.

Section Setting.
Variables (G : game) (subject : player).

Definition is_plane := match board_of G with Plane => true | _ => false end.

Definition start_mask (M : naming) (who : player) := named_part M (stones (start G) who).
Definition empty_cells (M : naming) :=
  minus (below (name_count M)) (union (start_mask M Attacker) (start_mask M Defender)).

Definition first_mask_of (M : naming) : option (option mask) :=
  match first_cells G with
  | None => Some None
  | Some allowed =>
      let? cells := mask_of M (located G allowed) in require negb (disjoint cells (empty_cells M)); Some (Some cells)
  end.

(** The arena and the ghosts are for the plane. *)
Definition prepare (arena : list cell) (ghost_count : nat) : option setting :=
  let? M := naming_of (located G (if is_plane then arena else written_cells (board_of G))) in
  require is_regular G Attacker && is_regular G Defender;
  require negb is_plane || forallb (fun c => match c with At _ => true | Named _ => false end) arena;
  require forallb (fun c => is_some (number M c)) (stones (start G) Attacker ++ stones (start G) Defender);
  let? first := first_mask_of M in
  let cells := name_count M + if is_plane then ghost_count else 0 in
  let own := inner_sets G M subject in
  let others := if is_plane then ghostly_sets G M (other subject) else inner_sets G M (other subject) in
  require subset (union_of (fun V => V) own) (below cells) && subset (union_of (fun V => V) others) (below cells);
  Some {| cell_names := M; is_whole := negb is_plane; first_mask := first; empty_count := size (empty_cells M);
          numbers := {| cell_count := cells; named_count := name_count M;
                        attack := family_of own; defence := family_of others;
                        carry t := require is_nil others; carry_for G M subject t |} |}.

Definition first_view (setup : setting) (prover : player) (steps : list bool) : view :=
  {| provers_cells := start_mask (cell_names setup) prover; opponents_cells := start_mask (cell_names setup) (other prover);
     far := 0; restricted_to := first_mask setup; steps_left := steps |}.

Definition schedule (prover : player) (counted : nat) : option (list bool) :=
  all_some (fun step => let? who := mover G step in Some (same who prover)) (seq 0 counted).

Lemma schedule_ok prover counted steps : schedule prover counted = Some steps -> scheduled G prover counted 0 steps.
Proof.
  unfold schedule. change counted with (0 + counted) at 2. generalize 0. revert steps.
  induction counted as [|n IH]; simpl; intros steps t H; [inversion H; simpl; lia |].
  step H as mine E. step H as rest R. step E as who W. inversion H. inversion E. split.
  - now destruct who, prover.
  - replace (t + S n) with (S t + n) by lia. auto.
Qed.

Record setting_ok (setup : setting) : Prop := {
  names_ok : naming_ok (cell_names setup);
  names_are_cells : forall x c, is_name (cell_names setup) x c -> on_board G c;
  numbers_ok : numbered_ok (numbers setup);
  counts_agree : named_count (numbers setup) = name_count (cell_names setup);
  attack_sound : are_sound G (cell_names setup) subject (listed (attack (numbers setup)));
  defence_complete : are_complete G (cell_names setup) (other subject) (listed (defence (numbers setup)));
  when_whole : is_whole setup = true ->
    (forall c, on_board G c -> is_named (cell_names setup) c) /\ fills_by G (empty_count setup) (start G) /\
    are_complete G (cell_names setup) subject (listed (attack (numbers setup))) /\
    are_sound G (cell_names setup) (other subject) (listed (defence (numbers setup)));
  reads_start : forall prover counted steps, schedule prover counted = Some steps ->
    reads G (cell_names setup) prover counted (first_view setup prover steps) (start G)
}.

Lemma mem_empty_cells M x c : naming_ok M -> is_name M x c ->
  (mem (empty_cells M) x <-> forall who, ~ In c (stones (start G) who)).
Proof.
  intros Ok X. unfold empty_cells, start_mask. rewrite mem_minus, mem_union, mem_below, !(named_part_iff M Ok _ x c X).
  pose proof (name_bounded M Ok x c X). split; [intros ? []; tauto | intros F; split; [auto | now intros [[]%F | []%F]]].
Qed.

Lemma fills_from_start M : naming_ok M -> (forall c, on_board G c -> is_named M c) ->
  fills_by G (size (empty_cells M)) (start G).
Proof.
  intros Ok Whole. exists (map (fun x => nth x (names M) (At (0, 0)%Z)) (members (empty_cells M))).
  split; [rewrite map_length; unfold size; simpl; lia |]. intros c [x X]%Whole Free. apply in_map_iff. exists x.
  split; [now apply nth_error_nth, Ok | now apply in_members, (mem_empty_cells M x c)].
Qed.

Theorem prepare_ok arena ghost_count setup : prepare arena ghost_count = Some setup -> setting_ok setup.
Proof.
  unfold prepare. intros H. step H as M Naming. pass H as Regular. pass H as Points. pass H as Stones.
  step H as first First. cbv zeta in H. pass H as Bounds. injection H as <-.
  apply naming_of_ok in Naming as [Ok Names]. apply andb_prop in Bounds as [? ?].
  assert (forall who, is_regular G who = true) as R by (apply andb_prop in Regular; now intros []).
  assert (is_plane = false -> board_of G <> Plane) as Finite by (unfold is_plane; now destruct (board_of G)).
  assert (forall x c, is_name M x c -> on_board G c) as On.
  { intros x c X. apply Ok, nth_error_In in X. rewrite Names in X. apply in_map_iff in X as (w & <- & I).
    exists w. split; [| auto]. destruct is_plane eqn:P; [| now apply in_written_cells; auto].
    simpl in Points. rewrite forallb_forall in Points. apply Points in I. unfold is_plane in P. now destruct (board_of G), w. }
  assert (is_plane = false -> forall c, on_board G c -> is_named M c) as Whole.
  { intros P c (w & I%in_written_cells & ->); [| auto]. rewrite P in Names.
    apply (in_map (locate (grid_of G))), In_nth_error in I as [x X]. exists x. apply Ok. now rewrite Names. }
  split; cbn [cell_names numbers is_whole empty_count attack defence listed family_of named_count];
    auto using inner_sets_sound.
  - split; cbn [cell_count attack defence carry]; auto using family_of_ok. intros t f C. pass C as None_.
    split; [simpl; now destruct (if is_plane then _ else _ : list mask) | now apply (carry_for_ok G M Ok On subject t)].
  - destruct is_plane; auto using ghostly_sets_complete, inner_sets_complete.
  - intros P%negb_true_iff. rewrite P. auto 7 using fills_from_start, inner_sets_complete, inner_sets_sound.
  - intros prover counted steps ?%schedule_ok.
    split; cbn [first_view cell_names first_mask provers_cells opponents_cells far restricted_to steps_left];
      try apply (named_part_iff M Ok); [| lia | | auto |].
    + intros x (c & _ & X)%mem_named_part. apply (name_bounded M Ok x c X).
    + intros (c & I & Far)%at_least_one. rewrite forallb_forall in Stones. specialize (Stones c).
      rewrite in_app_iff in Stones. destruct (number M c) as [x|] eqn:X; [apply Far; now exists x |].
      destruct prover; discriminate Stones; auto.
    + unfold first_mask_of in First. destruct (first_cells G) as [allowed|] eqn:F; [| now inversion First].
      step First as cells E. pass First as Free. inversion First. apply (mask_of_sound M) in E as [_ Stands]; auto.
      apply negb_true_iff, not_disjoint in Free as (x & (c & ? & X)%Stands & Free).
      split; [auto | split; [| eauto]]. exists c. split; [| now exists x].
      split; [eauto | split; [now apply (mem_empty_cells M x c) | congruence]].
Qed.
End Setting.
