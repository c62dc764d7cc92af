(** Finite sets of numbers, as the bits of one number. In the program, numbers.ml stands in for the
    definitions of the first block. *)
From Coq Require Import NArith.
From Achieve Require Export Base.

Definition mask := N.
Definition empty : mask := 0%N.
Definition has (m : mask) (x : nat) : bool := N.testbit m (N.of_nat x).
Definition only (x : nat) : mask := (2 ^ N.of_nat x)%N.
Definition union (a b : mask) : mask := N.lor a b.
Definition inter (a b : mask) : mask := N.land a b.
Definition minus (a b : mask) : mask := N.ldiff a b.
Definition differ (a b : mask) : mask := N.lxor a b.
Definition equal (a b : mask) : bool := N.eqb a b.
Definition members (m : mask) : list nat := filter (has m) (seq 0 (S (N.to_nat (N.log2 m)))).
Definition size (m : mask) : nat := length (members m).
Definition of_list (l : list nat) : mask := fold_right (fun x => union (only x)) empty l.
(** No proof depends on its value. *)
Definition hash (m : mask) : nat := N.to_nat (m mod 251).

Definition add x m := union (only x) m.
Definition is_empty m := equal m empty.
Definition subset a b := equal (inter a b) a.
Definition disjoint a b := is_empty (inter a b).
Definition below n := of_list (seq 0 n).
Definition image (f : nat -> nat) m := of_list (map f (members m)).
Definition union_of {A} (f : A -> mask) (l : list A) := fold_left (fun all x => union all (f x)) l empty.

Definition mem (m : mask) (x : nat) : Prop := has m x = true.

Lemma has_false m x : has m x = false <-> ~ mem m x.
Proof. unfold mem. destruct (has m x); intuition congruence. Qed.

Lemma mem_empty x : mem empty x <-> False.
Proof. unfold mem, has, empty. rewrite N.bits_0. intuition discriminate. Qed.

Lemma mem_only c x : mem (only c) x <-> x = c.
Proof. unfold mem, has, only. rewrite N.pow2_bits_eqb, N.eqb_eq. lia. Qed.

Lemma mem_union a b x : mem (union a b) x <-> mem a x \/ mem b x.
Proof. unfold mem, has, union. rewrite N.lor_spec. apply orb_true_iff. Qed.

Lemma has_inter a b x : has (inter a b) x = has a x && has b x.
Proof. apply N.land_spec. Qed.

Lemma has_differ a b x : has (differ a b) x = xorb (has a x) (has b x).
Proof. apply N.lxor_spec. Qed.

Lemma mem_inter a b x : mem (inter a b) x <-> mem a x /\ mem b x.
Proof. unfold mem. rewrite has_inter. apply andb_true_iff. Qed.

Lemma mem_minus a b x : mem (minus a b) x <-> mem a x /\ ~ mem b x.
Proof.
  rewrite <- has_false. unfold mem, has, minus. now rewrite N.ldiff_spec, andb_true_iff, negb_true_iff.
Qed.

Lemma mem_add c m x : mem (add c m) x <-> x = c \/ mem m x.
Proof. unfold add. now rewrite mem_union, mem_only. Qed.

Lemma mem_of_list l x : mem (of_list l) x <-> In x l.
Proof. induction l; simpl; [apply mem_empty |]. rewrite mem_union, mem_only, IHl. intuition. Qed.

Lemma mem_below n x : mem (below n) x <-> x < n.
Proof. unfold below. rewrite mem_of_list, in_seq. lia. Qed.

Lemma mem_bounded m x : mem m x -> x <= N.to_nat (N.log2 m).
Proof.
  intros H. apply Nat.nlt_ge. intros L. unfold mem, has in H.
  rewrite N.bits_above_log2 in H; [discriminate | lia].
Qed.

Lemma some_cell_is_outside m : exists x, ~ mem m x.
Proof. exists (S (N.to_nat (N.log2 m))). intros ?%mem_bounded. lia. Qed.

Lemma in_members m x : In x (members m) <-> mem m x.
Proof.
  unfold members. rewrite filter_In, in_seq. split; [tauto |].
  intros H. pose proof (mem_bounded _ _ H). split; [lia | auto].
Qed.

Lemma at_least_size m : at_least (size m) (mem m).
Proof.
  exists (members m). repeat split; [apply NoDup_filter, seq_NoDup | auto | apply in_members].
Qed.

Lemma mem_image f m y : mem (image f m) y <-> exists x, mem m x /\ y = f x.
Proof.
  unfold image. rewrite mem_of_list, in_map_iff.
  split; intros (x & ? & ?); exists x; rewrite in_members in *; auto.
Qed.

Lemma mem_union_of {A} (f : A -> mask) l x : mem (union_of f l) x <-> exists a, In a l /\ mem (f a) x.
Proof.
  unfold union_of. rewrite <- fold_left_rev_right. setoid_rewrite (in_rev l).
  induction (rev l) as [|a r IH]; simpl; [rewrite mem_empty; firstorder |].
  rewrite mem_union, IH. split; [intros [(b & ? & ?) | ?] | intros (b & [<- | ?] & ?)]; eauto.
Qed.

Lemma equal_eq a b : equal a b = true <-> a = b.
Proof. apply N.eqb_eq. Qed.

Lemma is_empty_spec m : is_empty m = true <-> forall x, ~ mem m x.
Proof.
  unfold is_empty. rewrite equal_eq. split; [intros -> x; now rewrite mem_empty |].
  intros H. apply N.bits_inj_0. intros i. rewrite <- (N2Nat.id i). apply has_false, H.
Qed.

Lemma not_empty m : is_empty m = false -> exists x, mem m x.
Proof.
  intros H. apply not_all_not_ex. intros N%is_empty_spec. congruence.
Qed.

Lemma subset_spec a b : subset a b = true -> forall x, mem a x -> mem b x.
Proof. intros E%equal_eq x. rewrite <- E, mem_inter. tauto. Qed.

Lemma disjoint_spec a b : disjoint a b = true <-> forall x, mem a x -> ~ mem b x.
Proof. unfold disjoint. rewrite is_empty_spec. setoid_rewrite mem_inter. firstorder. Qed.

Lemma not_disjoint a b : disjoint a b = false -> exists x, mem a x /\ mem b x.
Proof. intros [x H]%not_empty. rewrite mem_inter in H. eauto. Qed.

#[export] Hint Rewrite mem_empty mem_only mem_union mem_inter mem_minus mem_add mem_of_list mem_below
  in_members has_false : masks.
Ltac masks := sets; autorewrite with masks in *.

Global Opaque has empty only union inter minus differ equal members of_list add below image union_of
  is_empty subset disjoint hash.
