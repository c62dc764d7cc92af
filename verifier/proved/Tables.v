(** Hash tables and arrays. All that a proof knows of a table is that what it gives back was put in,
    so a poor hash can only make the checker slow. *)
From Achieve Require Export Base.

Inductive table (A : Type) := Vacant | Entry (even : table A) (item : A) (odd : table A).
Arguments Vacant {A}.
Arguments Entry {A}.

Section Table.
Context {A : Type}.

Fixpoint insert (key : nat) (x : A) (t : table A) : table A :=
  match t with
  | Vacant => Entry Vacant x Vacant
  | Entry l y r =>
      if Nat.even key then Entry (insert (Nat.div2 key) x l) y r
      else Entry l y (insert (Nat.div2 key) x r)
  end.

Fixpoint look_up (test : A -> bool) (key : nat) (t : table A) : option A :=
  match t with
  | Vacant => None
  | Entry l y r =>
      if test y then Some y else look_up test (Nat.div2 key) (if Nat.even key then l else r)
  end.

Fixpoint every (P : A -> Prop) (t : table A) : Prop :=
  match t with Vacant => True | Entry l y r => every P l /\ P y /\ every P r end.

Lemma every_insert P x t : forall key, every P t -> P x -> every P (insert key x t).
Proof. induction t; simpl; intros key; [tauto |]. destruct (Nat.even key); simpl; intuition. Qed.

Lemma every_mono (P Q : A -> Prop) t : (forall x, P x -> Q x) -> every P t -> every Q t.
Proof. induction t; simpl; intuition. Qed.

Lemma look_up_found P test x t : forall key,
  look_up test key t = Some x -> every P t -> P x /\ test x = true.
Proof.
  induction t as [|l IHl y r IHr]; simpl; intros key H; [discriminate |]. intros (? & ? & ?).
  destruct (test y) eqn:T; [inversion H; subst; auto |]. destruct (Nat.even key); eauto.
Qed.

Definition table_of (key : A -> nat) (l : list A) := fold_left (fun t x => insert (key x) x t) l Vacant.

Lemma look_up_listed test key k l x :
  look_up test k (table_of key l) = Some x -> In x l /\ test x = true.
Proof.
  intros H. apply (look_up_found (fun x => In x l) _ _ _ _ H). clear H.
  unfold table_of. rewrite <- fold_left_rev_right.
  apply every_mono with (fun x => In x (rev l)); [intros; now apply in_rev |].
  induction (rev l); simpl; [auto |]. apply every_insert; [| auto].
  eapply every_mono; [| eassumption]. simpl. auto.
Qed.
End Table.

Section Numbered.
Context {A : Type}.

(** Items that are numbered in the order in which they come. *)
Record shelf := { shelved : table (nat * A); next_number : nat }.

Definition empty_shelf := {| shelved := Vacant; next_number := 0 |}.
Definition shelve (s : shelf) (x : A) :=
  {| shelved := insert (next_number s) (next_number s, x) (shelved s);
     next_number := S (next_number s) |}.
Definition fetch (s : shelf) (i : nat) : option A :=
  let? (_, x) := look_up (fun e => fst e =? i) i (shelved s) in Some x.
Definition all_shelved (P : A -> Prop) (s : shelf) := every (fun e => P (snd e)) (shelved s).

Lemma fetch_shelved P s i x : fetch s i = Some x -> all_shelved P s -> P x.
Proof.
  unfold fetch. intros H V. step H as [j y] E. inversion H. subst.
  apply (look_up_found _ _ _ _ _ E V).
Qed.

(** Each line gives an item, from the earlier ones. *)
Definition shelve_all {L} (make : shelf -> L -> option A) (lines : list L) : option shelf :=
  fold_some (fun s line => let? x := make s line in Some (shelve s x)) lines empty_shelf.

Lemma shelve_all_keeps {L} (P : A -> Prop) make (lines : list L) s :
  shelve_all make lines = Some s ->
  (forall s line x, make s line = Some x -> all_shelved P s -> P x) -> all_shelved P s.
Proof.
  intros H K. eapply (fold_some_keeps (all_shelved P)); [| exact H | exact I].
  intros t line u E V. simpl in E. step E as x M. inversion E. apply every_insert; simpl; eauto.
Qed.

Definition array : Type := table (nat * A) * list A.
Definition array_of (l : list A) : array := (table_of fst (indexed l), l).
Definition get (a : array) (i : nat) : option A :=
  match look_up (fun e => fst e =? i) i (fst a) with
  | Some (_, x) => Some x
  | None => nth_error (snd a) i
  end.

Lemma get_array_of l i : get (array_of l) i = nth_error l i.
Proof.
  unfold get. simpl. destruct look_up as [[j x]|] eqn:E; [| auto].
  apply look_up_listed in E as [N%in_indexed <-%Nat.eqb_eq]. auto.
Qed.
End Numbered.

Arguments shelf : clear implicits.
Arguments array : clear implicits.
Global Opaque get array_of.
