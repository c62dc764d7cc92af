(** The game in which the rules are proved. A prover, with the stones [p], meets an opponent, with
    the stones [o]. Either may pass, so an extra stone plainly never hurts. Reading.v leads back
    to Game.v. *)
From Achieve Require Export Base.

Record contest (X : Type) := {
  mine : (X -> Prop) -> Prop; (* the prover's sets *)
  his : (X -> Prop) -> Prop;
  may : X -> Prop (* where the prover plays *)
}.
Arguments mine {X}.
Arguments his {X}.
Arguments may {X}.

Definition completes {X} (sets : (X -> Prop) -> Prop) (own : X -> Prop) :=
  exists W, sets W /\ forall x, W x -> own x.

(** A step is [true] if it is the prover's. He succeeds if he completes a set first; or with [tie],
    if the steps run out. The first step is restricted to [ok]. *)
Fixpoint good {X} (C : contest X) (tie : bool) (ok : X -> Prop) (steps : list bool) (p o : X -> Prop)
  {struct steps} : Prop :=
  ~ completes (his C) o /\
  (completes (mine C) p \/
   match steps with
   | [] => tie = true
   | true :: rest =>
       exists m, single m /\ (forall x, m x -> may C x /\ ok x /\ ~ o x) /\
                 good C tie anywhere rest (either p m) o
   | false :: rest =>
       forall m, single m -> (forall x, m x -> ok x /\ ~ p x) ->
                 good C tie anywhere rest p (either o m)
   end).

Fixpoint count_steps (whose : bool) (steps : list bool) : nat :=
  match steps with
  | [] => 0
  | step :: rest => if eqb step whose then S (count_steps whose rest) else count_steps whose rest
  end.

Lemma completes_mono {X} sets (a b : X -> Prop) :
  completes sets a -> (forall x, a x -> b x) -> completes sets b.
Proof. intros (W & ? & ?) ?. exists W. auto. Qed.

Section Basics.
Context {X : Type}.
Implicit Types (C : contest X) (p o ok : X -> Prop).

Lemma good_not_lost C tie ok steps p o : good C tie ok steps p o -> ~ completes (his C) o.
Proof. destruct steps; simpl; tauto. Qed.

Lemma good_won C tie ok steps p o :
  ~ completes (his C) o -> completes (mine C) p -> good C tie ok steps p o.
Proof. destruct steps; simpl; tauto. Qed.

Lemma good_easier C D tie steps :
  (forall p, completes (mine C) p -> completes (mine D) p) ->
  (forall o, completes (his D) o -> completes (his C) o) ->
  (forall x, may C x -> may D x) ->
  forall ok p o p' o', good C tie ok steps p o ->
    (forall x, p x -> p' x) -> (forall x, o' x -> o x) -> good D tie ok steps p' o'.
Proof.
  intros M H Y. induction steps as [|step rest IH]; intros ok p o p' o' [N G] P O;
    (split; [eauto using completes_mono |]);
    (destruct G as [G | G]; [left; eauto using completes_mono | right]); [auto |].
  destruct step.
  - destruct G as (m & S & L & G). exists m. split; [auto | split].
    + intros x Mx. destruct (L x Mx) as (? & ? & ?). intuition.
    + eapply IH; [exact G | | auto]. sets. intuition.
  - intros m S L. eapply IH; [apply (G m S) | auto |].
    + intros x Mx. destruct (L x Mx). auto.
    + sets. intuition.
Qed.

Lemma good_mono C tie steps ok p o p' o' :
  good C tie ok steps p o -> (forall x, p x -> p' x) -> (forall x, o' x -> o x) ->
  good C tie ok steps p' o'.
Proof. apply good_easier; auto. Qed.

Lemma good_move C tie ok rest p o c :
  may C c -> ok c -> ~ o c -> good C tie anywhere rest (either p (just c)) o ->
  good C tie ok (true :: rest) p o.
Proof.
  intros ? ? ? G. split; [eapply good_not_lost, G | right]. exists (just c).
  split; [auto | split; [intros x -> |]; auto].
Qed.

Lemma good_pass C tie ok rest p o :
  good C tie anywhere rest p o -> good C tie ok (true :: rest) p o.
Proof.
  intros G. split; [eapply good_not_lost, G | right]. exists nowhere.
  split; [auto | split; [intros x [] |]]. eapply good_mono; [exact G | |]; sets; auto.
Qed.

Lemma good_reply C tie ok rest p o :
  (forall m, single m -> (forall x, m x -> ok x /\ ~ p x) -> good C tie anywhere rest p (either o m)) ->
  good C tie ok (false :: rest) p o.
Proof.
  intros G. split; [| auto]. intros L.
  eapply good_not_lost; [apply (G nowhere); [auto | intros x []] |].
  eapply completes_mono; [exact L |]. sets. auto.
Qed.

(** A prover who must win has a set that he can still fill. *)
Lemma good_has_set C steps : forall ok p o, good C false ok steps p o ->
  completes (mine C) (either p (without (may C) o)).
Proof.
  induction steps as [|[|] rest IH]; intros ok p o [_ [G | G]];
    try (eapply completes_mono; [exact G | sets; auto]); [discriminate | |].
  - destruct G as (m & _ & L & G%IH). eapply completes_mono; [exact G |].
    intros x. specialize (L x). sets. tauto.
  - eapply completes_mono; [eapply IH, (G nowhere); [auto | intros x []] |]. sets. tauto.
Qed.
End Basics.

(** A set is live if the other player has not blocked it, and there are steps enough to fill it. *)
Definition in_reach {X} (W own : X -> Prop) (steps : nat) := ~ at_least (S steps) (without W own).

Lemma in_reach_before {X} (W own own' m : X -> Prop) n :
  in_reach W own' n -> single m -> (forall x, own' x -> own x \/ m x) -> in_reach W own (S n).
Proof.
  intros R S I A. apply R. eapply at_least_without; [exact A | exact S |].
  intros x. specialize (I x). sets. tauto.
Qed.

Lemma in_reach_owned {X} (W own : X -> Prop) n : (forall x, W x -> own x) -> in_reach W own n.
Proof. intros I (x & ? & ?)%at_least_one. auto. Qed.

(** The prover can copy a strategy from one contest to another, along a partial bijection [R]. All
    arguments by symmetry, by exchanging two cells and by ignoring stones are cases of this. *)
Section Transfer.
Context {X Y : Type} (C : contest X) (D : contest Y) (R : X -> Y -> Prop).
Hypothesis functional : forall x y y', R x y -> R x y' -> y = y'.
Hypothesis injective : forall x x' y, R x y -> R x' y -> x = x'.

Record corresponds (moves replies : nat) (p o : X -> Prop) (q r : Y -> Prop) : Prop := {
  free_cells : forall x, may C x -> ~ p x -> ~ o x -> exists y, R x y /\ may D y /\ ~ r y;
  own_sets : forall W, mine C W -> (forall x, W x -> p x \/ may C x /\ ~ o x) -> in_reach W p moves ->
    exists V, mine D V /\ forall y, V y -> q y \/ exists x, W x /\ ~ p x /\ R x y;
  other_sets : forall V, his D V -> (forall y, V y -> r y \/ ~ q y) -> in_reach V r replies ->
    exists W, his C W /\ forall x, W x -> o x \/ ~ p x /\ exists y, R x y /\ V y /\ ~ r y
}.

Lemma corresponds_after_move a b p o q r m :
  corresponds (S a) b p o q r -> single m -> (forall x, m x -> may C x /\ ~ o x) ->
  corresponds a b (either p m) o (either q (fun y => exists x, m x /\ ~ p x /\ R x y)) r.
Proof.
  intros [F M H] S L. split.
  - intros x. sets. auto.
  - intros W Hw I Rh. destruct (M W Hw) as (V & Hv & J).
    + intros x Wx. specialize (I x Wx). specialize (L x). sets. tauto.
    + eapply in_reach_before; eauto.
    + exists V. split; [auto |]. intros y [? | (x & ? & ? & ?)]%J; sets; [auto |].
      cases (m x); [eauto 6 | right; exists x; tauto].
  - intros V Hv I Rh. destruct (H V Hv) as (W & Hw & J); [| auto |].
    + intros y Vy. specialize (I y Vy). sets. tauto.
    + exists W. split; [auto |]. intros x [? | (? & y & ? & Vy & ?)]%J; [auto | right].
      split; [| eauto]. intros [? | ?]; [auto |]. destruct (I y Vy) as [? | N]; [auto |].
      apply N. right. eauto.
Qed.

Lemma corresponds_after_reply a b p o q r m :
  corresponds a (S b) p o q r -> single m -> (forall y, m y -> ~ q y) ->
  corresponds a b p (either o (fun x => ~ p x /\ exists y, m y /\ R x y)) q (either r m).
Proof.
  intros [F M H] S L. split.
  - intros x Mx Px Ox. destruct (F x) as (y & ? & ? & ?); sets; auto. exists y.
    repeat split; auto. intros [? | ?]; eauto 6.
  - intros W Hw I. apply M; [auto |]. intros x Wx. specialize (I x Wx). sets. tauto.
  - intros V Hv I Rh. destruct (H V Hv) as (W & Hw & J).
    + intros y Vy. specialize (I y Vy). specialize (L y). sets. tauto.
    + eapply in_reach_before; eauto.
    + exists W. split; [auto |]. intros x [? | (? & y & ? & ? & ?)]%J; sets; [auto |].
      cases (m y); [eauto 6 | right; split; [auto | exists y; tauto]].
Qed.

Lemma corresponds_ends a b p o q r : corresponds a b p o q r ->
  (completes (mine C) p -> completes (mine D) q) /\ (completes (his D) r -> completes (his C) o).
Proof.
  intros [_ M H]. split; intros (W & Hw & I).
  - destruct (M W Hw) as (V & Hv & J); auto using in_reach_owned. exists V. split; [auto |].
    intros y [? | (x & ? & N & _)]%J; [| destruct N]; auto.
  - destruct (H W Hw) as (V & Hv & J); auto using in_reach_owned. exists V. split; [auto |].
    intros x [? | (_ & y & _ & ? & N)]%J; [| destruct N]; auto.
Qed.

Theorem transfer tie steps : forall p o q r,
  good C tie anywhere steps p o ->
  corresponds (count_steps true steps) (count_steps false steps) p o q r ->
  good D tie anywhere steps q r.
Proof.
  induction steps as [|step rest IH]; intros p o q r [N G] K;
    destruct (corresponds_ends _ _ _ _ _ _ K) as [Won Lost]; (split; [tauto |]);
    (destruct G as [G | G]; [tauto | right]); [auto |].
  destruct step; simpl in K.
  - destruct G as (m & S & L & G). exists (fun y => exists x, m x /\ ~ p x /\ R x y).
    split; [| split].
    + intros y y' (x & ? & _ & ?) (x' & ? & _ & ?). rewrite (S x x') in *; eauto.
    + intros y (x & (? & _ & ?)%L & ? & ?). destruct (free_cells _ _ _ _ _ _ K x) as (y' & ? & ? & ?); auto.
      rewrite (functional x y y'); sets; auto.
    + apply (IH _ _ _ _ G), corresponds_after_move; auto. intros x ?%L. tauto.
  - intros m S L. eapply IH; [| apply corresponds_after_reply; [exact K | exact S | apply L]].
    apply G; [| sets; tauto].
    intros x x' (_ & y & ? & ?) (_ & y' & ? & ?). rewrite (S y y') in *; eauto.
Qed.
End Transfer.

(** Along an injection, with no regard to the steps left. *)
Lemma transfer_by {X} (C D : contest X) (f : X -> X) tie steps (p o q r : X -> Prop) :
  good C tie anywhere steps p o ->
  (forall x y, f x = f y -> x = y) ->
  (forall x, may C x -> ~ p x -> ~ o x -> may D (f x) /\ ~ r (f x)) ->
  (forall W, mine C W -> (forall x, W x -> p x \/ may C x /\ ~ o x) ->
     in_reach W p (count_steps true steps) ->
     exists V, mine D V /\ forall y, V y -> q y \/ exists x, W x /\ ~ p x /\ y = f x) ->
  (forall V, his D V -> (forall y, V y -> r y \/ ~ q y) -> in_reach V r (count_steps false steps) ->
     exists W, his C W /\ forall x, W x -> o x \/ ~ p x /\ V (f x) /\ ~ r (f x)) ->
  good D tie anywhere steps q r.
Proof.
  intros G I F M H. eapply (transfer C D (fun x y => y = f x)); [congruence | | exact G | split].
  - intros x x' y -> E. auto.
  - intros x ? ? ?. exists (f x). auto.
  - exact M.
  - intros V ? ? ?. destruct (H V) as (W & ? & J); auto. exists W. split; [auto |].
    intros x [? | (? & ? & ?)]%J; eauto 7.
Qed.

(** Along a bijection that keeps the sets. *)
Lemma transfer_symmetric {X} (C D : contest X) (f g : X -> X) tie steps (p o q r : X -> Prop) :
  good C tie anywhere steps p o ->
  (forall x, g (f x) = x) -> (forall y, f (g y) = y) ->
  (forall x, may C x -> may D (f x)) ->
  (forall W, mine C W -> exists V, mine D V /\ forall y, V y -> W (g y)) ->
  (forall V, his D V -> exists W, his C W /\ forall x, W x -> V (f x)) ->
  (forall x, p x -> q (f x)) -> (forall x, r (f x) -> o x) ->
  good D tie anywhere steps q r.
Proof.
  intros G GF FG Y M H P O. apply (transfer_by _ _ f _ _ _ _ _ _ G).
  - intros x y E. now rewrite <- (GF x), E.
  - auto 6.
  - intros W (V & Hv & J)%M _ _. exists V. split; [auto |]. intros y Wy%J.
    cases (p (g y)); [left; rewrite <- FG; auto | right; exists (g y); auto].
  - intros V (W & Hw & J)%H I _. exists W. split; [auto |]. intros x Vx%J.
    specialize (I _ Vx). specialize (P x). specialize (O x). tauto.
Qed.

Definition swap (a b x : nat) := if x =? a then b else if x =? b then a else x.

Lemma swap_cases a b x :
  x = a /\ swap a b x = b \/ x = b /\ swap a b x = a \/ x <> a /\ x <> b /\ swap a b x = x.
Proof. unfold swap. destruct (Nat.eqb_spec x a), (Nat.eqb_spec x b); auto. Qed.

Lemma swap_injective a b x y : swap a b x = swap a b y -> x = y.
Proof. pose proof (swap_cases a b x). pose proof (swap_cases a b y). lia. Qed.
