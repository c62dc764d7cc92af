(** The opponent's moves that a tree need not list. *)
From Achieve Require Export Live.

Fixpoint provers_run (steps : list bool) : nat :=
  match steps with true :: rest => S (provers_run rest) | _ => 0 end.

Section Exempt.
Variables (own_sets other_sets : family) (cells : nat) (tie drops_dominated : bool).
(** The position, and the steps after the present one, which is the opponent's. *)
Variables (p o free : mask) (my_live his_live : live) (rest : list bool).

(** ** The checker *)

Definition completing : mask := union_of (fun e => if snd e <=? 1 then fst e else empty) his_live.

Definition in_every_threat (moves : mask) : mask :=
  let run := provers_run rest in
  fold_right (fun e moves => if (snd e <=? run) && (size (fst e) <=? run) && subset (fst e) free
                             then inter moves (fst e) else moves) moves my_live.

Definition is_dominated (listed : mask) (x : nat) : bool :=
  let narrow := fold_right (fun e as_good => if has (fst e) x then inter as_good (fst e) else as_good) in
  drops_dominated && negb (is_empty (narrow (narrow listed my_live) his_live)).

Definition each_loses_or_is_dominated (listed moves : mask) : bool :=
  if negb tie then forallb (is_dominated listed) (members moves)
  else let left := count_steps false rest in
       let scale := Nat.min 40 (list_max (map snd his_live)) in
       let base := potential scale (wait left his_live) in
       let digits := gains scale left his_live in
       let bound := if single_steps (false :: rest) then weight scale 0 else 1 in
       forallb (fun x => (base + value digits x <? bound) || is_dominated listed x) (members moves).

Definition all_exempt (is_restricted : bool) (legal listed : mask) : bool :=
  let unlisted := minus legal listed in
  let urgent := union (in_every_threat unlisted) (inter unlisted completing) in
  negb (is_empty legal) &&
  (is_empty urgent ||
   let useful := union (union_of fst my_live) (union_of fst his_live) in
   each_loses_or_is_dominated listed
     (if is_restricted || disjoint useful legal then urgent else inter urgent useful)).

(** ** Its soundness *)

Hypothesis other_ok : family_ok cells other_sets.
Hypothesis free_ok : forall x, mem free x -> x < cells /\ ~ mem p x /\ ~ mem o x.
Hypothesis my_cover : covers own_sets (mem p) (mem o) (count_steps true rest) my_live.
Hypothesis his_cover : covers other_sets (mem o) (mem p) (S (count_steps false rest)) his_live.
Hypothesis my_backing : backed own_sets (mem p) my_live.
Hypothesis not_lost : ~ completes (as_sets other_sets) (mem o).

Let C := duel own_sets other_sets cells.
Definition answered (x : nat) := good C tie anywhere rest (mem p) (either (mem o) (just x)).

Lemma fill_in_a_run (r : nat -> Prop) l : ~ completes (his C) r -> forall steps q,
  length l <= provers_run steps -> (forall x, In x l -> x < cells /\ ~ r x) ->
  completes (mine C) (either q (fun x => In x l)) -> good C tie anywhere steps q r.
Proof.
  intros Safe. induction l as [|c l IH]; intros steps q Run Free Fill.
  - apply good_won; [auto |]. eapply completes_mono; [exact Fill | sets; simpl; tauto].
  - destruct steps as [|[|] steps]; simpl in Run; try lia. destruct (Free c); [now left |].
    apply good_move with c; [auto | exact I | auto |]. apply IH; [lia | simpl in *; auto |].
    eapply completes_mono; [exact Fill | sets; simpl; intuition].
Qed.

Lemma completes_nothing x : mem free x -> ~ mem completing x -> ~ completes (his C) (either (mem o) (just x)).
Proof.
  intros (_ & Px & _)%free_ok Quiet (W & (V & I & ->) & Full). destruct (his_cover V I) as (R & k & Listed & E & A).
  - intros y [? | ->]%Full; auto.
  - apply (in_reach_before _ _ (either (mem o) (just x)) (just x)); auto using in_reach_owned.
  - assert (forall y, mem R y -> y = x) as Only by (intros y [[? | ?]%Full ?]%E; tauto).
    assert (k <= length [x]) as K%Nat.leb_le by (apply (at_least_listed _ _ _ A); intros y ->%Only; now left).
    apply not_lost. exists (mem V). split; [now exists V |]. intros y Vy. apply NNPP. intros Oy.
    apply Quiet, mem_union_of. exists (R, k). simpl in *. rewrite K, <- (Only y); rewrite E; auto.
Qed.

Lemma too_slow moves x :
  mem moves x -> mem free x -> ~ mem (in_every_threat moves) x -> ~ mem completing x -> answered x.
Proof.
  intros Move Free Misses Quiet.
  assert (exists R k, In (R, k) my_live /\ size R <= provers_run rest /\ subset R free = true /\ ~ mem R x)
    as (R & k & Listed & Size & Inside & Out).
  { unfold in_every_threat in Misses. clear - Move Misses.
    induction my_live as [|[R k] L IH]; simpl in *; [easy |]. destruct (_ && subset R free) eqn:B.
    - apply andb_prop in B as [[_ ?%Nat.leb_le]%andb_prop ?]. rewrite mem_inter in Misses.
      cases (mem R x); [destruct IH as (R' & k' & ?); [tauto | exists R', k'; tauto] | exists R, k; auto].
    - destruct (IH Misses) as (R' & k' & ?). exists R', k'. tauto. }
  apply (fill_in_a_run _ (members R)); [now apply completes_nothing | exact Size | |].
  - intros y Ry%in_members. destruct (free_ok y (subset_spec _ _ Inside y Ry)) as (? & _ & ?).
    split; [auto |]. intros [? | ->]; auto.
  - destruct (my_backing R k Listed) as (V & I & Fill). exists (mem V). split; [now exists V |].
    intros y ?%Fill. masks. auto.
Qed.

Lemma dominated x y : mem free x -> mem free y -> answered y ->
  (forall e, In e my_live \/ In e his_live -> mem (fst e) x -> mem (fst e) y) -> answered x.
Proof.
  intros (? & ? & ?)%free_ok (? & ? & ?)%free_ok G Both. destruct (Nat.eq_dec x y) as [-> | Differ]; [auto |].
  apply (transfer_by _ _ (swap x y) _ _ _ _ _ _ G); simpl; [apply swap_injective | | |].
  - intros z. sets. destruct (swap_cases x y z) as [[-> ->] | [[-> ->] | (? & ? & ->)]]; intuition.
  - intros W Hw Open Reach. exists W. split; [auto |]. destruct Hw as (V & I & ->).
    destruct (my_cover V I) as (R & k & Listed & E & _); [intros z ?%Open; sets; tauto | auto |].
    specialize (Both _ (or_introl Listed)). simpl in Both. rewrite !E in Both. specialize (Open y). sets.
    intros z Vz. cases (mem p z); [auto | right]. exists z.
    destruct (swap_cases x y z) as [[-> ->] | [[-> ->] | (? & ? & ->)]]; tauto.
  - intros W Hw Open Reach. exists W. split; [auto |]. destruct Hw as (V & I & ->).
    destruct (his_cover V I) as (R & k & Listed & E & _);
      [intros z [[? | ->] | ?]%Open; auto | apply (in_reach_before _ _ _ (just x) _ Reach); auto |].
    specialize (Both _ (or_intror Listed)). simpl in Both. rewrite !E in Both.
    intros z Vz. specialize (Open z Vz). sets. cases (mem o z); [auto |].
    destruct (swap_cases x y z) as [[-> ->] | [[-> ->] | (? & ? & ->)]]; intuition.
Qed.

Lemma mem_narrowed x y start (L : live) :
  mem (fold_right (fun e as_good => if has (fst e) x then inter as_good (fst e) else as_good) start L) y ->
  mem start y /\ forall e, In e L -> mem (fst e) x -> mem (fst e) y.
Proof.
  induction L as [|a L IH]; simpl; [easy |]. destruct (has (fst a) x) eqn:Has; masks;
    [intros [[? ?]%IH ?] | intros [? ?]%IH]; (split; [auto | intros e [<- | ?]; auto; tauto]).
Qed.

Lemma each_is_answered listed moves x : each_loses_or_is_dominated listed moves = true ->
  (forall y, mem listed y -> mem free y /\ answered y) -> mem moves x -> mem free x -> answered x.
Proof.
  intros H Listed Move%in_members Free.
  assert (is_dominated listed x = true -> answered x) as Dominated.
  { intros [_ [y [[[? ?]%Listed ?]%mem_narrowed ?]%mem_narrowed]%negb_true_iff%not_empty]%andb_prop.
    apply (dominated x y); auto. intros e [? | ?]; auto. }
  unfold each_loses_or_is_dominated in H. destruct (negb tie) eqn:Tie; rewrite forallb_forall in H; [auto |].
  apply H, orb_prop in Move as [Low%Nat.ltb_lt | ?]; [| auto]. unfold answered. apply negb_false_iff in Tie as ->.
  set (scale := Nat.min _ _) in *. pose proof (potential_after_move scale x (count_steps false rest) his_live) as P.
  assert (covers other_sets (either (mem o) (just x)) (mem p) (count_steps false rest)
                 (take x (count_steps false rest) his_live)) as Cover
    by (eapply covers_take; [exact his_cover | now apply free_ok | sets; tauto]).
  destruct (single_steps (false :: rest)) eqn:Single.
  - apply andb_prop in Single as [Next Single]. simpl in Next.
    eapply (erdos_selfridge scale); [auto | auto | exact Cover | lia | congruence].
  - apply good_with_nothing_live. now rewrite <- (potential_zero scale (take x (count_steps false rest) his_live)) by lia.
Qed.

Theorem all_exempt_ok is_restricted legal listed : all_exempt is_restricted legal listed = true ->
  (forall x, mem legal x -> mem free x) -> (forall y, mem listed y -> mem free y /\ answered y) ->
  (exists x, mem legal x) /\ forall x, mem legal x -> answered x.
Proof.
  unfold all_exempt. set (urgent := union _ _). set (useful := union _ (union_of fst his_live)).
  intros [Some_%negb_true_iff%not_empty H]%andb_prop Legal Listed. split; [auto |].
  assert (forall x, mem legal x -> ~ mem urgent x -> answered x) as Calm.
  { intros x L U. cases (mem listed x); [now apply Listed |]. unfold urgent in U.
    apply (too_slow (minus legal listed)); [| auto | |]; masks; tauto. }
  apply orb_prop in H as [H | H]; [intros x L; apply Calm; [| apply is_empty_spec]; auto |].
  pose proof (fun x => each_is_answered _ _ x H Listed) as Each.
  destruct (is_restricted || _) eqn:Idle; [intros x L; cases (mem urgent x); auto |].
  apply orb_false_elim in Idle as [_ (y & Uy & Ly)%not_disjoint].
  assert (forall x, mem legal x -> mem useful x -> answered x) as Useful.
  { intros x L U. cases (mem urgent x); [apply Each; [apply mem_inter |] |]; auto. }
  intros x L. cases (mem useful x); [auto |]. apply (dominated x y); auto.
  intros e I M. destruct H0. unfold useful. rewrite mem_union, !mem_union_of. destruct I; eauto.
Qed.
End Exempt.
