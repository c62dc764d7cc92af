(** Sets as predicates, counting, and the tactics that all the proofs use. *)
From Coq Require Export List Arith Bool Lia Classical Setoid.
Export ListNotations.

Notation "'let?' x ':=' e 'in' f" := (match e with Some x => f | None => None end)
  (at level 200, x pattern, f at level 200).
Notation "'require' b ; f" := (if b then f else None) (at level 200, b at level 100, f at level 200).

(** Each takes one [let?] or [require] off a hypothesis that a computation has succeeded. *)
Tactic Notation "step" hyp(H) "as" simple_intropattern(x) ident(E) :=
  match type of H with
  | match ?e with Some _ => _ | None => _ end = _ => destruct e as [x|] eqn:E; [|discriminate H]
  end.
Tactic Notation "pass" hyp(H) "as" ident(E) :=
  match type of H with (if ?b then _ else _) = _ => destruct b eqn:E; [|discriminate H] end.

Ltac cases P := destruct (classic P).

Section Sets.
Context {X : Type}.
Implicit Types P Q m : X -> Prop.

Definition anywhere : X -> Prop := fun _ => True.
Definition nowhere : X -> Prop := fun _ => False.
Definition either P Q : X -> Prop := fun x => P x \/ Q x.
Definition without P Q : X -> Prop := fun x => P x /\ ~ Q x.
Definition just (c : X) : X -> Prop := fun x => x = c.

(** One cell or none: a stone, or a pass. *)
Definition single m := forall x y, m x -> m y -> x = y.

Lemma single_just c : single (just c).
Proof. unfold single, just. congruence. Qed.

Lemma single_nowhere : single nowhere.
Proof. intros x y []. Qed.

Definition at_least (n : nat) P := exists l, NoDup l /\ n <= length l /\ forall x, In x l -> P x.

Lemma at_least_mono n k P Q : at_least n P -> k <= n -> (forall x, P x -> Q x) -> at_least k Q.
Proof. intros (l & ? & ? & ?) ? ?. exists l. repeat split; auto; lia. Qed.

Lemma at_least_without n P Q m :
  at_least (S n) P -> single m -> (forall x, P x -> ~ m x -> Q x) -> at_least n Q.
Proof.
  intros (l & N & L & A) S I. cases (exists c, In c l /\ m c).
  - destruct H as (c & Hc & M). apply in_split in Hc as (a & b & ->). apply NoDup_remove in N as [N F].
    exists (a ++ b). rewrite app_length in *. simpl in L. repeat split; [auto | lia |].
    intros x Hx. apply I.
    + apply A. rewrite in_app_iff in *. simpl. tauto.
    + intros Mx. now rewrite (S x c) in Hx.
  - exists l. repeat split; [auto | lia |]. intros x Hx. apply I; eauto.
Qed.

Lemma at_least_one n P : at_least (S n) P -> exists x, P x.
Proof. intros ([|x l] & _ & L & A); simpl in *; [lia | eauto]. Qed.

Lemma at_least_listed n P l : at_least n P -> (forall x, P x -> In x l) -> n <= length l.
Proof.
  intros (k & N & L & A) I. enough (length k <= length l) by lia.
  apply NoDup_incl_length; [auto | intros x Hx; auto].
Qed.

(** A list of candidates gets shorter when one is used up. *)
Lemma use_up (c : X) l :
  In c l -> exists rest, length l = S (length rest) /\ forall x, In x l -> x <> c -> In x rest.
Proof.
  intros H. apply in_split in H as (a & b & ->). exists (a ++ b). rewrite !app_length. simpl.
  split; [lia |]. intros x. rewrite !in_app_iff. simpl. intuition congruence.
Qed.
End Sets.

#[export] Hint Resolve single_just single_nowhere : core.
Ltac sets := unfold either, without, just, anywhere, nowhere in *.

Lemma NoDup_map_injective {A B} (f : A -> B) l :
  (forall x y, f x = f y -> x = y) -> NoDup l -> NoDup (map f l).
Proof.
  intros I. induction 1; simpl; constructor; auto.
  rewrite in_map_iff. intros (y & E & ?). apply I in E. congruence.
Qed.

Lemma at_least_image {X Y} (f : X -> Y) n (P : X -> Prop) (Q : Y -> Prop) :
  at_least n P -> (forall x y, f x = f y -> x = y) -> (forall x, P x -> Q (f x)) -> at_least n Q.
Proof.
  intros (l & N & L & A) I M. exists (map f l). rewrite map_length.
  repeat split; auto using NoDup_map_injective. intros y (x & <- & ?)%in_map_iff. auto.
Qed.

Section Lists.
Context {A B : Type}.

Fixpoint all_some (f : A -> option B) (l : list A) : option (list B) :=
  match l with [] => Some [] | x :: r => let? y := f x in let? ys := all_some f r in Some (y :: ys) end.

Lemma all_some_nth f l : forall ys, all_some f l = Some ys ->
  forall i, nth_error ys i = let? x := nth_error l i in f x.
Proof.
  induction l as [|x l IH]; simpl; intros ys H i.
  - inversion H. now destruct i.
  - step H as y E. step H as r R. inversion H. destruct i; simpl; auto.
Qed.

Lemma all_some_in f l ys : all_some f l = Some ys ->
  forall y, In y ys <-> exists x, In x l /\ f x = Some y.
Proof.
  intros H y. split.
  - intros [i N]%In_nth_error. rewrite (all_some_nth _ _ _ H) in N. step N as x E.
    eauto using nth_error_In.
  - intros (x & [i N]%In_nth_error & E). apply nth_error_In with i.
    now rewrite (all_some_nth _ _ _ H), N.
Qed.

Lemma all_some_total f l : forall ys, all_some f l = Some ys ->
  forall x, In x l -> exists y, f x = Some y.
Proof.
  induction l as [|a l IH]; simpl; intros ys H x; [tauto |].
  step H as y E. step H as r R. intros [<- | I]; eauto.
Qed.

Fixpoint filter_map (f : A -> option B) (l : list A) : list B :=
  match l with
  | [] => []
  | x :: r => match f x with Some y => y :: filter_map f r | None => filter_map f r end
  end.

Lemma in_filter_map f l y : In y (filter_map f l) <-> exists x, In x l /\ f x = Some y.
Proof.
  induction l as [|a l IH]; simpl; [firstorder |]. destruct (f a) eqn:E; simpl; rewrite IH; split.
  - intros [<- | (x & ? & ?)]; eauto.
  - intros (x & [<- | ?] & ?); [left; congruence | eauto].
  - intros (x & ? & ?); eauto.
  - intros (x & [<- | ?] & ?); [congruence | eauto].
Qed.

(** A loop that may fail. *)
Fixpoint fold_some (f : B -> A -> option B) (l : list A) (state : B) : option B :=
  match l with [] => Some state | x :: r => let? next := f state x in fold_some f r next end.

Lemma fold_some_keeps (I : B -> Prop) f : (forall s x t, f s x = Some t -> I s -> I t) ->
  forall l s t, fold_some f l s = Some t -> I s -> I t.
Proof. intros K. induction l; simpl; intros s t H; [congruence |]. step H as u E. eauto. Qed.
End Lists.

Fixpoint indexed_from {A} (i : nat) (l : list A) : list (nat * A) :=
  match l with [] => [] | x :: r => (i, x) :: indexed_from (S i) r end.
Definition indexed {A} (l : list A) := indexed_from 0 l.

Lemma in_indexed {A} (l : list A) i x : In (i, x) (indexed l) <-> nth_error l i = Some x.
Proof.
  enough (forall k, In (i, x) (indexed_from k l) <-> k <= i /\ nth_error l (i - k) = Some x) as H.
  { unfold indexed. rewrite H, Nat.sub_0_r. intuition lia. }
  induction l as [|a l IH]; simpl; intros k.
  - destruct (i - k); intuition discriminate.
  - rewrite IH. destruct (i - k) as [|j] eqn:E; simpl.
    + split; [intros [[= <- <-] | [? _]]; [auto | lia] | intros [? [= <-]]; left; f_equal; lia].
    + replace (i - S k) with j by lia.
      split; [intros [[= <- <-] | [? ?]]; [lia | split; [lia | auto]] | intros [? ?]; right; split; [lia | auto]].
Qed.

Definition is_some {A} (o : option A) := match o with Some _ => true | None => false end.
Definition is_nil {A} (l : list A) := match l with [] => true | _ => false end.
