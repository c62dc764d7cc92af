(** The live sets of a position, each as the cells that it lacks and their number; and the theorem of
    Erdős and Selfridge. *)
From Achieve Require Export Shields.

Definition live := list (mask * nat).

Definition live_sets (sets : list mask) (own other : mask) (left : nat) : live :=
  filter_map (fun V => let R := minus V own in
                       require disjoint R other; let k := size R in require k <=? left; Some (R, k)) sets.

(** The player takes a cell, and then has [left] steps. *)
Definition take (x left : nat) (L : live) : live :=
  let cell := only x in
  filter_map (fun e => let e := if has (fst e) x then (minus (fst e) cell, pred (snd e)) else e in
                       require snd e <=? left; Some e) L.
Definition block (x : nat) (L : live) : live := filter (fun e => negb (has (fst e) x)) L.
Definition wait (left : nat) (L : live) : live := filter (fun e => snd e <=? left) L.
Definition has_complete (L : live) := existsb (fun e => (snd e =? 0) && is_empty (fst e)) L.

(** No live set is missing from the list. *)
Definition covers (sets : family) (own other : nat -> Prop) (left : nat) (L : live) :=
  forall V, In V (listed sets) -> (forall x, mem V x -> own x \/ ~ other x) -> in_reach (mem V) own left ->
    exists R k, In (R, k) L /\ (forall x, mem R x <-> mem V x /\ ~ own x) /\ at_least k (mem R).

(** To fill a member of the list is to complete a set. *)
Definition backed (sets : family) (own : nat -> Prop) (L : live) :=
  forall R k, In (R, k) L -> exists V, In V (listed sets) /\ forall x, mem V x -> own x \/ mem R x.

Lemma within_steps V own left R k :
  in_reach (mem V) own left -> (forall x, mem R x <-> mem V x /\ ~ own x) -> at_least k (mem R) -> k <=? left = true.
Proof.
  intros Reach E A. apply Nat.leb_le, Nat.nlt_ge. intros L. apply Reach.
  eapply at_least_mono; [exact A | lia | apply E].
Qed.

Lemma covers_at_first sets own other left :
  covers sets (mem own) (mem other) left (live_sets (listed sets) own other left).
Proof.
  intros V I Open Reach. exists (minus V own), (size (minus V own)).
  split; [| split; [apply mem_minus | apply at_least_size]]. apply in_filter_map. exists V. split; [auto |]. simpl.
  rewrite (within_steps _ _ _ _ _ Reach (mem_minus V own) (at_least_size _)).
  now rewrite (proj2 (disjoint_spec _ _)) by (intros x; specialize (Open x); masks; tauto).
Qed.

Lemma backed_at_first sets own other left : backed sets (mem own) (live_sets (listed sets) own other left).
Proof.
  intros R k (V & I & F)%in_filter_map. simpl in F. pass F as D. pass F as K. inversion F.
  exists V. split; [auto |]. intros x. masks. tauto.
Qed.

Lemma covers_take sets (own own' other : nat -> Prop) c left L :
  covers sets own other (S left) L -> ~ other c -> (forall x, own' x <-> x = c \/ own x) ->
  covers sets own' other left (take c left L).
Proof.
  intros Cover Free Own V I Open Reach. destruct (Cover V I) as (R & k & Listed & E & A).
  { intros x Vx. destruct (Open x Vx) as [[-> | ?]%Own | ?]; auto. }
  { apply (in_reach_before _ _ _ (just c) _ Reach); [auto |]. intros x ?%Own. sets. tauto. }
  assert (exists R' k', (if has R c then (minus R (only c), pred k) else (R, k)) = (R', k') /\
            (forall x, mem R' x <-> mem V x /\ ~ own' x) /\ at_least k' (mem R')) as (R' & k' & Q & E' & A').
  { destruct (has R c) eqn:Has; do 2 eexists; (split; [reflexivity | split]).
    - intros x. rewrite mem_minus, mem_only, E, Own. tauto.
    - destruct k; [exists []; repeat split; [constructor | auto | easy] |].
      apply (at_least_without _ _ _ (just c) A); [auto |]. intros x. masks. auto.
    - apply has_false in Has. intros x. rewrite Own. pose proof (E x). intuition (subst; tauto).
    - exact A. }
  exists R', k'. split; [| auto]. apply in_filter_map. exists (R, k). split; [auto |]. simpl. rewrite Q. simpl.
  now rewrite (within_steps _ _ _ _ _ Reach E' A').
Qed.

Lemma covers_block sets (own other other' : nat -> Prop) c left L :
  covers sets own other left L -> (forall x, x = c \/ other x -> other' x) ->
  covers sets own other' left (block c L).
Proof.
  intros Cover Other V I Open Reach. destruct (Cover V I) as (R & k & Listed & E & A); [| auto |].
  { intros x Vx. specialize (Open x Vx). specialize (Other x). tauto. }
  exists R, k. split; [| auto]. apply filter_In. split; [auto |]. simpl. rewrite negb_true_iff, has_false, E.
  specialize (Open c). specialize (Other c). tauto.
Qed.

Lemma covers_fewer sets own other left L : covers sets own other (S left) L -> covers sets own other left (wait left L).
Proof.
  intros Cover V I Open Reach. destruct (Cover V I Open) as (R & k & Listed & E & A).
  { apply (in_reach_before _ _ _ nowhere _ Reach); auto. }
  exists R, k. split; [| auto]. apply filter_In. split; [auto | apply (within_steps _ _ _ _ _ Reach E A)].
Qed.

Lemma backed_take sets own c left L : backed sets (mem own) L -> backed sets (mem (add c own)) (take c left L).
Proof.
  intros B R k ([R0 k0] & (V & I & Fill)%B & F)%in_filter_map. exists V. split; [auto |].
  intros x ?%Fill. simpl in F. pass F as K. destruct (has R0 c); inversion F; subst; masks; tauto.
Qed.

Lemma backed_filter sets own test L : backed sets own L -> backed sets own (filter test L).
Proof. intros B R k [I _]%filter_In. eauto. Qed.

Lemma complete_is_listed sets own other left L :
  covers sets own other left L -> completes (as_sets sets) own -> has_complete L = true.
Proof.
  intros Cover (W & (V & I & ->) & Full). destruct (Cover V I) as (R & k & Listed & E & A); auto using in_reach_owned.
  assert (forall x, ~ mem R x) as None_ by (intros x [? ?]%E; auto).
  apply existsb_exists. exists (R, k). split; [auto |]. simpl. rewrite (proj2 (is_empty_spec R) None_).
  destruct k; [auto |]. now apply at_least_one in A as [x []%None_].
Qed.

Lemma listed_is_complete sets own L : backed sets own L -> has_complete L = true -> completes (as_sets sets) own.
Proof.
  intros B ([R k] & (V & I & Fill)%B & [_ Empty]%andb_prop)%existsb_exists. exists (mem V). split; [now exists V |].
  intros x [? | M]%Fill; [auto |]. now apply (is_empty_spec R) in M.
Qed.

(** ** Potential

    Weights are counted in units of 2^-scale, and no set weighs less than one unit. *)

Definition power (n : nat) := 2 ^ n.

Section Potential.
Variable scale : nat.

Definition weight (lacking : nat) := power (scale - lacking).
Definition potential (L : live) := fold_right (fun e sum => weight (snd e) + sum) 0 L.
Definition weight_at (x : nat) (L : live) := potential (filter (fun e => has (fst e) x) L).

Lemma weight_positive k : 1 <= weight k.
Proof. unfold weight, power. pose proof (Nat.pow_nonzero 2 (scale - k)). lia. Qed.

Lemma weight_pred k : weight (pred k) <= weight k + (if k <=? scale then weight k else 0).
Proof.
  unfold weight, power. destruct k; simpl pred; [lia |]. destruct (Nat.leb_spec (S k) scale).
  - replace (scale - k) with (S (scale - S k)) by lia. simpl. lia.
  - replace (scale - k) with (scale - S k) by lia. lia.
Qed.

Lemma potential_filter test L : potential (filter test L) <= potential L.
Proof. induction L; simpl; [lia |]. destruct test; simpl; lia. Qed.

Lemma potential_take x left L : potential (take x left L) <= potential L + weight_at x L.
Proof.
  unfold take, weight_at. induction L as [|[R k] L IH]; simpl; [lia |]. pose proof (weight_pred k).
  destruct (has R x); simpl; destruct (_ <=? left), (k <=? scale); simpl; lia.
Qed.

Lemma potential_block c L : potential (block c L) + weight_at c L = potential L.
Proof. unfold block, weight_at. induction L as [|[R k] L IH]; simpl; [lia |]. destruct (has R c); simpl; lia. Qed.

Lemma weight_at_filter x test L : weight_at x (filter test L) <= weight_at x L.
Proof.
  unfold weight_at. induction L as [|[R k] L IH]; simpl; [lia |].
  destruct test; simpl; destruct (has R x); simpl; lia.
Qed.

Lemma complete_weighs_one L : has_complete L = true -> weight 0 <= potential L.
Proof.
  induction L as [|[R k] L IH]; simpl; [discriminate |].
  intros [[->%Nat.eqb_eq _]%andb_prop | ?%IH]%orb_prop; lia.
Qed.

Lemma heaviest (f : nat -> nat) (P : nat -> Prop) n :
  (forall x, x < n -> ~ P x) \/ exists c, c < n /\ P c /\ forall x, x < n -> P x -> f x <= f c.
Proof.
  induction n as [|n IH]; [left; lia |].
  assert (forall x, x < S n -> x < n \/ x = n) as Split by lia. cases (P n).
  - right. destruct IH as [None_ | (c & ? & ? & Max)]; [| destruct (le_lt_dec (f n) (f c))];
      [exists n | exists c | exists n]; repeat split; auto; intros x [L | ->]%Split Px; auto.
    + now apply None_ in L.
    + specialize (Max x L Px). lia.
  - destruct IH as [None_ | (c & ? & ? & Max)]; [left | right; exists c; repeat split; auto];
      intros x [L | ->]%Split; auto; tauto.
Qed.

Section Contest.
Variables (own_sets sets : family) (cells : nat).
Hypothesis sets_ok : family_ok cells sets.

Definition duel : contest nat := {| mine := as_sets own_sets; his := as_sets sets; may := fun x => x < cells |}.

(** The opponent's stones off the board do not matter. *)
Lemma good_on_board tie steps (p o r : nat -> Prop) :
  good duel tie anywhere steps p o -> (forall x, x < cells -> r x -> o x) -> good duel tie anywhere steps p r.
Proof.
  intros G I. apply (transfer_by _ _ (fun x => x) _ _ _ _ _ _ G); simpl; [auto | intuition | |].
  - intros W ? _ _. exists W. split; [auto |]. intros y ?. cases (p y); eauto.
  - intros W Hw Open _. exists W. split; [auto |]. destruct Hw as (V & Iv & ->). intros x Vx.
    specialize (I x (proj2 sets_ok V x Iv Vx)). specialize (Open x Vx). tauto.
Qed.

(** So only his moves on free cells need an answer, and his pass. *)
Lemma good_against_free_cells tie (ok : nat -> Prop) rest (p o : nat -> Prop) :
  good duel tie anywhere rest p o ->
  (forall x, x < cells -> ok x -> ~ p x -> ~ o x -> good duel tie anywhere rest p (either o (just x))) ->
  good duel tie ok (false :: rest) p o.
Proof.
  intros Pass Moves. apply good_reply. intros m Single Legal. cases (exists x, m x /\ x < cells /\ ~ o x).
  - destruct H as (x & Mx & ? & ?). destruct (Legal x Mx). eapply good_mono; [apply (Moves x) | |]; auto.
    intros y [? | ?]; [now left | right; now apply Single].
  - apply (good_on_board _ _ _ _ _ Pass). intros x ? [? | ?]; [auto |]. apply NNPP. eauto 6.
Qed.

Theorem erdos_selfridge steps : forall L (p o : nat -> Prop),
  single_steps steps = true -> covers sets o p (count_steps false steps) L -> potential L < weight 0 ->
  (hd true steps = false -> forall x, x < cells -> ~ o x -> potential L + weight_at x L < weight 0) ->
  good duel true anywhere steps p o.
Proof.
  induction steps as [|[|] rest IH]; simpl single_steps; simpl count_steps; intros L p o Single Cover Low Calm.
  - split; [| auto]. intros ?%(complete_is_listed _ _ _ _ _ Cover)%complete_weighs_one. lia.
  - destruct (heaviest (fun x => weight_at x L) (fun x => ~ o x) cells) as [Full | (c & ? & ? & Max)].
    + apply good_pass, (IH L); auto. intros _ x ? ?. now destruct (Full x).
    + pose proof (potential_block c L). apply good_move with c; [auto | exact I | auto |].
      apply (IH (block c L)); [auto | eapply covers_block; [exact Cover | sets; tauto] | lia |].
      intros _ x Lx Ox. specialize (Max x Lx Ox).
      pose proof (weight_at_filter x (fun e => negb (has (fst e) c)) L). unfold block in *. lia.
  - apply andb_prop in Single as [Next Single]. apply good_against_free_cells.
    + apply (IH _ _ _ Single (covers_fewer _ _ _ _ _ Cover)); [| congruence].
      eapply Nat.le_lt_trans; [apply potential_filter | auto].
    + intros x ? _ ? ?. apply (IH (take x (count_steps false rest) L)); [auto | | | congruence].
      * eapply covers_take; [exact Cover | auto | sets; tauto].
      * eapply Nat.le_lt_trans; [apply potential_take | auto].
Qed.

Lemma good_with_nothing_live steps (p o : nat -> Prop) :
  covers sets o p (count_steps false steps) [] -> good duel true anywhere steps p o.
Proof.
  intros Cover. apply (transfer_by idle _ (fun x => x) _ _ nowhere nowhere); simpl; try easy.
  - apply good_without_sets. auto.
  - intros W (V & I & ->) Open Reach. now destruct (Cover V I Open Reach) as (? & ? & [] & _).
Qed.
End Contest.

(** *** The potential after every move, in one pass

    It is at most a base plus the move's gain. The gains are kept in binary, a mask for each digit. *)

Fixpoint add_ones (cells : mask) (digits : list mask) : list mask :=
  match digits with
  | [] => [cells]
  | d :: rest => differ d cells :: (let over := inter d cells in if is_empty over then rest else add_ones over rest)
  end.

Fixpoint add_power (e : nat) (cells : mask) (digits : list mask) : list mask :=
  match e with 0 => add_ones cells digits | S e => hd empty digits :: add_power e cells (tl digits) end.

Fixpoint value (digits : list mask) (x : nat) : nat :=
  match digits with [] => 0 | d :: rest => (if has d x then 1 else 0) + 2 * value rest x end.

Lemma value_add_ones x digits : forall cells,
  value (add_ones cells digits) x = value digits x + if has cells x then 1 else 0.
Proof.
  induction digits as [|d rest IH]; intros cells; simpl; [lia |]. rewrite has_differ.
  destruct is_empty eqn:E; [| rewrite IH, has_inter; destruct (has d x), (has cells x); simpl; lia].
  pose proof (proj1 (is_empty_spec _) E x) as Z. rewrite <- has_false, has_inter in Z.
  destruct (has d x), (has cells x); simpl; easy || lia.
Qed.

Lemma value_add_power x cells e : forall digits,
  value (add_power e cells digits) x = value digits x + if has cells x then power e else 0.
Proof.
  unfold power. induction e as [|e IH]; intros digits; [apply value_add_ones |]. simpl. rewrite IH.
  assert (has empty x = false) as Z by (masks; auto).
  destruct digits; simpl; rewrite ?Z; destruct (has cells x); lia.
Qed.

Definition gains (left : nat) (L : live) : list mask :=
  fold_right (fun e digits =>
    if left <? snd e then add_power (scale - pred (snd e)) (fst e) digits
    else if snd e <=? scale then add_power (scale - snd e) (fst e) digits else digits) [] L.

Lemma potential_after_move x left L :
  potential (take x left L) <= potential (wait left L) + value (gains left L) x.
Proof.
  unfold take, wait. induction L as [|[R k] L IH]; simpl; [lia |]. pose proof (weight_pred k) as W.
  rewrite Nat.ltb_antisym. destruct (has R x) eqn:Has; simpl;
    destruct (k <=? left), (pred k <=? left), (k <=? scale); simpl; rewrite ?value_add_power, ?Has;
    fold (weight k) (weight (pred k)); lia.
Qed.

Lemma potential_zero L : potential L = 0 -> L = [].
Proof. destruct L as [|e L]; simpl; [auto |]. pose proof (weight_positive (snd e)). lia. Qed.
End Potential.
