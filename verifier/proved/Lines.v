(** The lines of play through some groups of cells. *)
From Achieve Require Export Setting.

(** Its named cells, and whether it takes far ones too. *)
Definition numbered_group : Type := mask * bool.

Section Lines.
Variables (G : game) (setup : setting).
Let M := cell_names setup.

(** ** The checker *)

Definition number_group (g : group) : option numbered_group :=
  match g with
  | Among cells => let? V := mask_of M (located G cells) in Some (V, false)
  | AllBut cells => Some (minus (below (name_count M)) (named_part M (located G cells)), negb (is_whole setup))
  end.

Definition choices (g : numbered_group) (v : view) : mask :=
  let free := minus (fst g) (union (provers_cells v) (opponents_cells v)) in
  let legal := match restricted_to v with Some cells => inter cells free | None => free end in
  if snd g then add (name_count M + far v) legal else legal.

Context {State : Type}.
(** [unsettled] drops the last steps that need no look of their own. *)
Variables (unsettled : view -> mask -> mask) (at_end : view -> State -> option State).

Fixpoint each_line (groups : list numbered_group) (v : view) (state : State) : option State :=
  match groups with
  | [] => at_end v state
  | g :: later =>
      require match steps_left v with mine :: _ => negb (mine && snd g) | [] => false end;
      let cells := if is_nil later then unsettled v (choices g v) else choices g v in
      fold_some (fun state x => each_line later (advance M v x) state) (members cells) state
  end.

(** ** Its soundness *)

Variables (subject prover : player) (counted : nat) (is_settled : view -> Prop) (is_valid : State -> Prop).
Hypothesis setup_ok : setting_ok G subject setup.
Hypothesis at_end_ok : forall v s t, at_end v s = Some t -> is_valid s -> is_settled v /\ is_valid t.
Hypothesis unsettled_ok : forall v cells x, mem cells x -> ~ mem (provers_cells v) x ->
  mem (unsettled v cells) x \/ is_settled (advance M v x).

Lemma each_line_valid groups : forall v s t, each_line groups v s = Some t -> is_valid s -> is_valid t.
Proof.
  induction groups as [|g later IH]; simpl; intros v s t H; [now apply (at_end_ok v) |]. pass H as B.
  revert H. apply fold_some_keeps. eauto.
Qed.

Lemma step_is_a_choice g numbered_g v now mine rest c :
  number_group g = Some numbered_g -> reads G M prover counted v now -> steps_left v = mine :: rest ->
  mine && snd numbered_g = false -> can_place G now c -> in_group G g c ->
  exists x, mem (choices numbered_g v) x /\ ~ mem (provers_cells v) x /\
            reads G M prover counted (advance M v x) (place (step_of prover mine) c now).
Proof.
  intros Group R E Near Legal Inside. destruct setup_ok as [Ok On _ _ _ _ Whole _]. fold M in Ok, On, Whole.
  cases (is_named M c).
  - destruct H as [x X]. exists x. destruct (proj1 (can_place_iff G M prover counted Ok On v now x c R X) Legal) as (? & ? & ?).
    split; [| split; [auto | now apply reads_named with rest]].
    assert (mem (fst numbered_g) x).
    { destruct g; simpl in Group; [step Group as V Mask |]; inversion Group; simpl.
      - apply (mask_of_sound M Ok _ _ Mask). eauto.
      - rewrite mem_minus, mem_below, (named_part_iff M Ok _ x c X). eauto using name_bounded. }
    unfold choices. destruct (snd numbered_g), (restricted_to v); masks; tauto.
  - assert (snd numbered_g = true) as Far.
    { destruct g; simpl in Group; [step Group as V Mask |]; inversion Group; simpl.
      - destruct H. now apply (mask_of_sound M Ok _ _ Mask).
      - destruct (is_whole setup); [| auto]. destruct H. now apply Whole, Legal. }
    rewrite Far, andb_true_r in Near. subst mine. exists (name_count M + far v). unfold choices. rewrite Far, mem_add.
    split; [auto | split; [intros ?%(own_are_named _ _ _ _ _ _ R); lia | now apply reads_far with rest]].
Qed.

Theorem each_line_ok groups now last : leads_to G groups now last ->
  forall numbered_groups v s t, all_some number_group groups = Some numbered_groups ->
    each_line numbered_groups v s = Some t -> is_valid s -> reads G M prover counted v now ->
    exists w, reads G M prover counted w last /\ is_settled w.
Proof.
  induction 1 as [now | g groups now who c last Step Legal Inside Later IH]; simpl; intros ns v s t Groups H Valid R.
  - inversion Groups. subst. exists v. split; [auto | now apply (at_end_ok v s t)].
  - step Groups as n Group. step Groups as later Rest. inversion Groups. subst ns. simpl in H. pass H as B.
    pose proof (read_steps _ _ _ _ _ _ R) as Steps_. destruct (steps_left v) as [|mine rest] eqn:E; [easy |].
    apply negb_true_iff in B. assert (who = step_of prover mine) as -> by (destruct Steps_; congruence).
    destruct (step_is_a_choice _ _ _ _ _ _ _ Group R E B Legal Inside) as (x & Choice & Free & R').
    set (cells := if is_nil later then _ else _) in H. cases (In x (members cells)).
    + clearbody cells. revert s H Valid. induction (members cells) as [|y l IHl]; [easy |]. simpl. intros s H Valid.
      step H as u U. destruct H0 as [-> | ?]; eauto using each_line_valid.
    + rewrite in_members in H0. destruct later; [| easy]. destruct (unsettled_ok v _ x Choice Free); [easy |].
      inversion Later; subst; [eauto |]. simpl in Rest. now destruct (number_group g0), (all_some number_group groups0).
Qed.
End Lines.

Lemma fills_by_later G room groups now last : leads_to G groups now last -> fills_by G room now -> fills_by G room last.
Proof. induction 1; [auto |]. intros ?. now apply IHleads_to, fills_by_next. Qed.
