(** Shields and pairings, and why they stop the attacker. Here the prover is the defender. *)
From Achieve Require Export Numbered.

Inductive clause := Answer (reply child : nat) (swaps : list (nat * nat)) | Threat (cell : nat) (own : list nat).

Inductive shield_line :=
| PairsShield (pairs : list (nat * nat)) (child : option nat)
| AnswerShield (clauses : list clause) (guards : list nat)
| ImageShield (child symmetry : nat).

(** [stops] has numbers of the attacker's sets. *)
Record shield := { guarded : mask; owned_cells : mask; firm : mask; stops : mask }.

(** ** Defences that last for any number of rounds *)

Fixpoint rounds (n : nat) : list bool := match n with 0 => [] | S k => false :: true :: rounds k end.

Definition lasts (C : contest nat) (p : nat -> Prop) := forall n, good C true anywhere (rounds n) p nowhere.

(** The opponent never has two steps in a row. *)
Fixpoint single_steps (steps : list bool) : bool :=
  match steps with [] => true | step :: rest => (step || hd true rest) && single_steps rest end.

Lemma good_prefix (C : contest nat) later steps : forall ok p o,
  good C true ok (steps ++ later) p o -> good C true ok steps p o.
Proof.
  induction steps as [|step rest IH]; intros ok p o G.
  - split; [eapply good_not_lost, G | auto].
  - destruct G as [N [G | G]]; split; auto. right. destruct step; [destruct G as (m & ? & ? & ?) |]; eauto 6.
Qed.

Lemma good_fewer_rounds (C : contest nat) n p o :
  good C true anywhere (rounds (S n)) p o -> good C true anywhere (rounds n) p o.
Proof.
  replace (rounds (S n)) with (rounds n ++ [false; true]); [apply good_prefix |].
  induction n; simpl in *; congruence.
Qed.

Lemma good_in_rounds (C : contest nat) n : forall steps p o,
  length steps <= n -> single_steps steps = true ->
  good C true anywhere (rounds n) p o -> good C true anywhere steps p o.
Proof.
  induction n as [|n IH]; intros steps p o L Single G.
  - destruct steps; [exact G | simpl in L; lia].
  - destruct steps as [|[|] rest]; [exact (good_prefix C _ [] _ _ _ G) | |]; simpl in L.
    + apply good_pass, IH; [lia | exact Single | now apply good_fewer_rounds].
    + destruct rest as [|[|] rest]; [exact (good_prefix C _ [false] _ _ _ G) | | discriminate].
      simpl in L. destruct G as [N [G | G]]; split; auto. right. intros m Sm Legal.
      destruct (G m Sm Legal) as [N' [? | (r & ? & ? & G')]]; split; auto. right. exists r.
      split; [auto | split; [auto |]]. apply IH; [lia | exact Single | exact G'].
Qed.

(** A lasting defence serves wherever its cells are free, and it stops every live set. *)
Lemma lasting_defence (C D : contest nat) ok steps (p0 p o : nat -> Prop) :
  lasts C p0 -> single_steps steps = true ->
  (forall W, mine C W -> mine D W) -> (forall x, may C x -> may D x /\ ~ o x) -> (forall x, p0 x -> p x) ->
  (forall V, his D V -> (forall y, V y -> o y \/ ~ p y) -> in_reach V o (count_steps false steps) ->
     exists W, his C W /\ forall x, W x -> V x /\ may C x) ->
  good D true ok steps p o.
Proof.
  intros Lasts Single Mine Free Own Stops.
  assert (forall l, single_steps l = true -> count_steps false l = count_steps false steps ->
                    good D true anywhere l p o) as G.
  { intros l Sl Count. eapply (transfer_by C D (fun x => x)); [eapply good_in_rounds; eauto | auto | auto | |].
    - intros W ? _ _. exists W. split; [auto |]. intros y ?. cases (p0 y); eauto.
    - rewrite Count. intros V Hv Open Reach. destruct (Stops V Hv Open Reach) as (W & ? & I).
      exists W. split; [auto |]. intros x [Vx [_ ?]%Free]%I. specialize (Open x Vx). specialize (Own x). tauto. }
  destruct steps as [|[|] rest]; [now apply (G []) | now apply good_pass, G |].
  destruct (G _ Single eq_refl) as [N [? | R]]; split; auto. right. intros m Sm L. apply R; [auto |].
  intros x ?%L. sets. tauto.
Qed.

(** One more pair, outside the cells on which a defence plays. *)
Lemma add_pair (C D : contest nat) a b p0 :
  lasts C p0 -> a <> b -> ~ may C a -> ~ may C b ->
  (forall x, may C x \/ x = a \/ x = b -> may D x) -> (forall W, mine C W -> mine D W) ->
  (forall V, his D V -> V a /\ V b \/ exists W, his C W /\ forall x, W x -> V x /\ may C x) ->
  lasts D p0.
Proof.
  intros Lasts Differ Oa Ob May Mine His n.
  assert (forall ok steps (p o r : nat -> Prop), good C true ok steps p o ->
            (forall x, r x -> may C x -> o x) -> ~ (r a /\ r b) -> ~ completes (his D) r) as Safe.
  { intros ok steps p o r G I Split (V & [[? ?] | (W & ? & J)]%His & Full); [auto |].
    apply (good_not_lost _ _ _ _ _ _ G). exists W. split; [auto |]. intros x [? ?]%J. auto. }
  assert (forall p q : nat -> Prop, completes (mine C) p -> (forall x, p x -> q x) -> completes (mine D) q) as Won.
  { intros p q (W & ? & ?) ?. exists W. auto. }
  enough (forall p o q r : nat -> Prop, good C true anywhere (rounds n) p o ->
            (forall x, p x -> q x) -> (forall x, r x -> may C x -> o x) ->
            (r a -> q b /\ ~ r b) -> (r b -> q a) -> good D true anywhere (rounds n) q r) as H.
  { apply (H p0 nowhere); auto; intros []. }
  induction n as [|n IH]; intros p o q r G P O Ra Rb; (split; [apply (Safe _ _ _ _ _ G O); tauto |]); [auto |].
  pose proof G as [_ [? | Next]]; [eauto | right]. intros m Single Legal.
  pose proof (Legal a) as La. pose proof (Legal b) as Lb. pose proof (Single a b) as Sab.
  cases (m a \/ m b).
  - assert (forall x, either r m x -> may C x -> o x).
    { intros x [? | Mx] ?; [auto |]. destruct H as [H | H]; now rewrite (Single x _ Mx H) in *. }
    apply good_fewer_rounds in G.
    destruct H; [apply good_move with b | apply good_move with a];
      (apply (IH p o) || apply May || idtac); auto; sets; auto; tauto.
  - assert (forall x, either r m x -> may C x -> either o m x) by (sets; intuition).
    assert (good C true anywhere (true :: rounds n) p (either o m)) as G'.
    { apply Next; [auto |]. intros x ?%Legal. specialize (P x). tauto. }
    split; [apply (Safe _ _ _ _ _ G' H0); sets; tauto |].
    destruct G' as [_ [? | (s & Ss & Ls & G')]]; [eauto | right]. exists s. split; [auto | split].
    + intros x (? & ? & ?)%Ls. intuition.
    + apply (IH _ _ _ _ G'); auto; sets; intuition.
Qed.

(** The cells of the pairs, if they all differ. *)
Fixpoint paired_cells (pairs : list (nat * nat)) (taken : mask) : option mask :=
  match pairs with
  | [] => Some taken
  | (a, b) :: rest =>
      let? cells := paired_cells rest taken in
      require negb (a =? b) && negb (has cells a) && negb (has cells b); Some (add a (add b cells))
  end.

Definition with_pairs (C : contest nat) (pairs : list (nat * nat)) (cells : mask) : contest nat :=
  {| mine := mine C; may := mem cells;
     his := fun V => (exists a b, In (a, b) pairs /\ V a /\ V b) \/
                     exists W, his C W /\ forall x, W x -> V x /\ may C x |}.

Lemma paired_cells_spec pairs taken : forall cells, paired_cells pairs taken = Some cells ->
  (forall x, mem taken x -> mem cells x) /\ forall a b, In (a, b) pairs -> mem cells a /\ mem cells b.
Proof.
  induction pairs as [|[a b] rest IH]; simpl; intros cells H; [inversion H; easy |].
  step H as earlier E. pass H as B. inversion H. destruct (IH _ eq_refl) as [T P].
  split; [intros x ?%T | intros c d [[= -> ->] | ?%P]]; rewrite !mem_add; tauto.
Qed.

Lemma pairs_last C p0 taken : lasts C p0 -> (forall x, may C x <-> mem taken x) ->
  forall pairs cells, paired_cells pairs taken = Some cells -> lasts (with_pairs C pairs cells) p0.
Proof.
  intros Lasts May. induction pairs as [|[a b] rest IH]; simpl; intros cells H.
  - inversion H. subst. intros n. eapply (good_easier C); [auto | | apply May | apply Lasts | auto | auto].
    intros o (V & [(? & ? & [] & _) | (W & ? & I)] & Full). exists W. split; [auto |]. intros x [? _]%I. auto.
  - step H as earlier E. pass H as B. inversion H. destruct (paired_cells_spec _ _ _ E) as [Old Paired].
    apply andb_prop in B as [[D%negb_true_iff A%negb_true_iff]%andb_prop B%negb_true_iff].
    apply Nat.eqb_neq in D. apply (add_pair _ _ a b _ (IH _ eq_refl)); simpl; masks; auto.
    + intros x. masks. tauto.
    + intros V [(c & d & [[= <- <-] | I] & ? & ?) | (W & ? & I)]; [auto | |]; right;
        exists (fun x => V x /\ mem earlier x); (split; [| auto]).
      * left. exists c, d. pose proof (Paired c d I). tauto.
      * right. exists W. split; [auto |]. intros x [? M]%I. pose proof (Old x (proj1 (May x) M)). auto.
Qed.

Definition idle : contest nat := {| mine := fun _ => False; his := fun _ => False; may := nowhere |}.

Lemma good_without_sets (C : contest nat) steps :
  (forall W, ~ his C W) -> forall ok p o, good C true ok steps p o.
Proof.
  intros H. induction steps as [|[|] rest IH]; intros ok p o; [| now apply good_pass | now apply good_reply].
  split; [intros (W & ? & _); now apply (H W) | auto].
Qed.

Section Shields.
Variable N : numbered.
Variable sets_at : array mask. (* the incidence of the attacker's sets *)
Variable symmetries : shelf symmetry.

Let attackers := listed (attack N).

(** ** The checker *)

Definition no_shield := {| guarded := empty; owned_cells := empty; firm := empty; stops := empty |}.

Definition pairs_shield (pairs : list (nat * nat)) (c : shield) : option shield :=
  let? cells := paired_cells pairs (guarded c) in
  Some {| guarded := cells; owned_cells := owned_cells c; firm := firm c;
          stops := union (stops c) (union_of (fun e => inter (through sets_at (fst e)) (through sets_at (snd e))) pairs) |}.

(** What one clause asks of its line. *)
Record part := { unmet : mask; share : shield; doubted : mask; threatens : bool }.

Definition make_part (all_sets : mask) (earlier : shelf shield) (cl : clause) : option part :=
  match cl with
  | Answer r c swaps =>
      let? c := fetch earlier c in
      let reach := add r (guarded c) in
      let moves := of_list (map fst swaps) in
      require forallb (fun e => negb (has reach (snd e)) && negb (has (firm c) (fst e)) && negb (has (firm c) (snd e))) swaps;
      Some {| unmet := minus reach moves;
              share := {| guarded := union reach (union moves (of_list (map snd swaps)));
                          owned_cells := minus (owned_cells c) (only r); firm := firm c;
                          stops := union (stops c) (through sets_at r) |};
              doubted := union_of (fun e => minus (through sets_at (fst e)) (through sets_at (snd e))) swaps;
              threatens := false |}
  | Threat t cells =>
      let D := of_list cells in
      let? _ := index_of (defence N) (add t D) in
      Some {| unmet := only t; share := {| guarded := only t; owned_cells := D; firm := add t D; stops := all_sets |};
              doubted := empty; threatens := true |}
  end.

Definition inter_of (f : part -> mask) (parts : list part) (start : mask) :=
  fold_right (fun p => inter (f p)) start parts.

Definition sets_where (among : mask) (test : mask -> bool) : mask :=
  of_list (filter_map (fun e => require has among (fst e) && test (snd e); Some (fst e)) (indexed attackers)).

Definition answer_shield (all_sets : mask) (first : part) (others : list part) (guards : mask) : shield :=
  let parts := first :: others in
  let open := inter_of unmet others (unmet first) in
  let Z := union guards (union_of (fun p => guarded (share p)) parts) in
  let common := inter_of (fun p => stops (share p)) parts all_sets in
  let K := if existsb threatens parts then sets_where common (fun V => 2 <=? size (inter V Z)) else common in
  let doubt := union_of doubted parts in
  let kept := minus K doubt in
  let holds_kept V := negb (is_empty (minus kept (union_of (through sets_at) (members (minus Z V))))) in
  {| guarded := Z;
     owned_cells := union open (union_of (fun p => owned_cells (share p)) parts);
     firm := union open (union_of (fun p => firm (share p)) parts);
     stops := if disjoint K doubt then kept else union kept (sets_where (inter K doubt) holds_kept) |}.

Definition image_shield (all_sets : mask) (c : shield) (s : symmetry) : shield :=
  let f := image (permute (forth s)) in
  {| guarded := f (guarded c); owned_cells := f (owned_cells c); firm := f (firm c);
     stops := image (permute (on_attack s)) (inter (stops c) all_sets) |}.

Definition make_shield (all_sets : mask) (earlier : shelf shield) (line : shield_line) : option shield :=
  match line with
  | PairsShield pairs None => pairs_shield pairs no_shield
  | PairsShield pairs (Some c) => let? c := fetch earlier c in pairs_shield pairs c
  | AnswerShield clauses guards =>
      let? parts := all_some (make_part all_sets earlier) clauses in
      match parts with first :: others => Some (answer_shield all_sets first others (of_list guards)) | [] => None end
  | ImageShield c s => let? c := fetch earlier c in let? s := fetch symmetries s in Some (image_shield all_sets c s)
  end.

Definition check_shields (lines : list shield_line) : option (shelf shield) :=
  shelve_all (make_shield (below (length attackers))) lines.

(** ** Its soundness *)

Hypothesis N_ok : numbered_ok N.
Hypothesis sets_at_ok : is_incidence (attack N) sets_at.
Hypothesis symmetries_ok : all_shelved (symmetry_ok N) symmetries.

(** A shield wins a harder game: the attacker need only fill a set's part of the zone, and the
    defender must keep to the zone, and may complete only sets of firm cells. *)
Definition siege (Z F K : mask) : contest nat :=
  {| mine := fun W => as_sets (defence N) W /\ forall x, W x -> mem F x;
     his := fun W => exists i V, mem K i /\ nth_error attackers i = Some V /\ W = (fun x => mem V x /\ mem Z x);
     may := mem Z |}.

Definition shield_ok (s : shield) :=
  (forall x, mem (owned_cells s) x -> mem (firm s) x) /\
  lasts (siege (guarded s) (firm s) (stops s)) (mem (owned_cells s)).

Lemma no_shield_ok : shield_ok no_shield.
Proof. split; [auto |]. intros n. apply good_without_sets. intros W (i & V & []%mem_empty & _). Qed.

Lemma pairs_shield_ok pairs c s : pairs_shield pairs c = Some s -> shield_ok c -> shield_ok s.
Proof.
  unfold pairs_shield. intros H [Firm Lasts]. step H as cells E. inversion H. split; [auto |]. simpl.
  destruct (paired_cells_spec _ _ _ E) as [Old Paired]. intros n.
  eapply good_easier; [| | | apply (pairs_last _ _ _ Lasts (fun _ => iff_refl _) _ _ E) | |]; simpl; auto.
  intros o (W & (i & V & K & Nth & ->) & Full). eexists. split; [| exact Full].
  apply mem_union in K as [K | ([a b] & I & [A B]%mem_inter)%mem_union_of].
  - right. eexists. split; [exists i, V; now repeat split |]. intros x [? ?]. auto.
  - left. exists a, b. rewrite (sets_at_ok _ _ _ Nth) in A. rewrite (sets_at_ok _ _ _ Nth) in B.
    pose proof (Paired a b I). simpl in *. tauto.
Qed.

(** The reply [r], and then the child. *)
Lemma reply_then_shield c r n : shield_ok c ->
  good (siege (add r (guarded c)) (firm c) (union (stops c) (through sets_at r))) true anywhere
       (true :: rounds n) (mem (minus (owned_cells c) (only r))) nowhere.
Proof.
  intros [_ Lasts]. apply good_move with r; [simpl; masks; auto | exact I | auto |].
  apply (transfer_by _ _ (fun x => x) _ _ _ _ _ _ (Lasts n)); simpl; [auto | intros x; masks; tauto | |].
  - intros W ? _ _. exists W. split; [auto |]. intros y ?. cases (mem (owned_cells c) y); [left; masks; tauto | eauto].
  - intros W (i & V & K & Nth & ->) Open _. rewrite mem_union, (sets_at_ok _ _ _ Nth) in K.
    pose proof (Open r) as Or. eexists. split; [exists i, V; split; [masks; tauto | split; [auto | reflexivity]] |].
    intros x. specialize (Open x). simpl. masks. tauto.
Qed.

(** The clause has an answer to each move that it meets, in any shield that gives it what it asks. *)
Definition part_ok (p : part) :=
  (forall x, mem (owned_cells (share p)) x -> mem (firm (share p)) x) /\
  forall Z D F K x n,
    (forall y, mem (guarded (share p)) y -> mem Z y) -> (forall y, mem (owned_cells (share p)) y -> mem D y) ->
    (forall y, mem (firm (share p)) y -> mem F y) ->
    (forall i, mem K i -> mem (stops (share p)) i /\ ~ mem (doubted p) i) ->
    (threatens p = true -> forall i V, mem K i -> nth_error attackers i = Some V -> 2 <= size (inter V Z)) ->
    ~ mem (unmet p) x -> good (siege Z F K) true anywhere (true :: rounds n) (mem D) (just x).

Lemma make_part_ok all_sets earlier cl p :
  make_part all_sets earlier cl = Some p -> all_shelved shield_ok earlier -> part_ok p.
Proof.
  intros H Earlier. destruct cl as [r c swaps | t cells]; simpl in H.
  - step H as child E. pass H as Swaps. inversion H. clear H H1. rewrite forallb_forall in Swaps.
    pose proof (fetch_shelved _ _ _ _ E Earlier) as Ok. pose proof (proj1 Ok) as Firm.
    split; cbn -[good]; [intros x; masks; intuition |]. intros Z D F K x n InZ InD InF InK _ Met.
    assert (exists y, ~ mem (add r (guarded child)) y /\
              (x = y \/ mem Z y /\ ~ mem (firm child) x /\ ~ mem (firm child) y /\
                        forall i V, mem K i -> nth_error attackers i = Some V -> mem V x -> mem V y) /\
              (mem (add r (guarded child)) x -> x <> y)) as (y & Outside & Swap & _).
    { cases (mem (add r (guarded child)) x); [| exists x; tauto].
      assert (In x (map fst swaps)) as ([x' y] & <- & I)%in_map_iff by (rewrite mem_minus, mem_of_list in Met; tauto).
      pose proof (Swaps _ I) as B. simpl in *. rewrite !andb_true_iff, !negb_true_iff, !has_false in B.
      exists y. split; [tauto | split; [right | intros ? ->; tauto]]. repeat split; try tauto.
      - apply InZ. rewrite !mem_union, !mem_of_list. right. right. apply (in_map snd _ _ I).
      - intros i V [_ Sure]%InK Nth Vx. apply NNPP. intros ?. apply Sure, mem_union_of. exists (x', y).
        rewrite mem_minus, !(sets_at_ok _ _ _ Nth). auto. }
    assert (forall z, mem (add r (guarded child)) z -> mem Z z) as Reach by (intros; apply InZ, mem_union; auto).
    apply (transfer_by _ _ (swap x y) _ _ _ _ _ _ (reply_then_shield child r n Ok)); simpl; [apply swap_injective | | |].
    + intros z Rz _ _. pose proof (Reach z Rz). sets.
      destruct (swap_cases x y z) as [[-> ->] | [[-> ->] | (? & ? & ->)]]; intuition congruence.
    + intros W [Hw Inside] _ _. exists W. split; [auto |]. intros z Wz. pose proof (Inside z Wz).
      cases (mem (minus (owned_cells child) (only r)) z); [auto | right]. exists z. repeat split; auto.
      destruct (swap_cases x y z) as [[-> ->] | [[-> ->] | (? & ? & ->)]]; intuition congruence.
    + intros W (i & V & Ki & Nth & ->) Open _. eexists. split; [exists i, V; split; [now apply InK | split; [auto | reflexivity]] |].
      intros z [Vz Rz]. right. pose proof (Reach z Rz) as Zz. specialize (Open z (conj Vz Zz)). specialize (InD z). sets.
      destruct (swap_cases x y z) as [[-> ->] | [[-> ->] | (? & ? & ->)]]; [| tauto | tauto].
      destruct Swap as [-> | (? & ? & ? & Both)]; [tauto |]. specialize (Both i V Ki Nth Vz). specialize (Firm x).
      rewrite mem_minus. repeat split; try tauto. intros ->. tauto.
  - step H as i E. inversion H. clear H H1. split; cbn -[good]; [intros x; masks; auto |].
    intros Z D F K x n InZ InD InF _ Two Met. rewrite mem_only in Met.
    apply good_move with t; [now apply InZ, mem_only | exact I | sets; auto |]. apply good_won.
    + intros (W & (j & V & Kj & Nth & ->) & Full). specialize (Two eq_refl j V Kj Nth).
      enough (size (inter V Z) <= length [x]) by (simpl in *; lia).
      apply (at_least_listed _ _ _ (at_least_size _)). intros y ->%mem_inter%Full. now left.
    + exists (mem (add t (of_list cells))). split; [split; [| auto] |].
      * eexists. split; [eapply index_in; [apply N_ok | exact E] | auto].
      * intros y [-> | ?]%mem_add; sets; auto.
Qed.

Lemma mem_inter_of f parts start x :
  mem (inter_of f parts start) x <-> mem start x /\ forall p, In p parts -> mem (f p) x.
Proof.
  induction parts as [|a l IH]; simpl; [tauto |]. rewrite mem_inter, IH.
  split; [intros (? & ? & ?); split; [| intros p [<- | ?]] | intros [? ?]]; auto.
Qed.

Lemma mem_sets_where among test i :
  mem (sets_where among test) i -> mem among i /\ exists V, nth_error attackers i = Some V /\ test V = true.
Proof.
  intros ([j V] & Nth%in_indexed & F)%mem_of_list%in_filter_map. simpl in F. pass F as B. inversion F. subst.
  apply andb_prop in B as [? ?]. eauto.
Qed.

Lemma answer_shield_ok first others guards : (forall p, In p (first :: others) -> part_ok p) ->
  shield_ok (answer_shield (below (length attackers)) first others guards).
Proof.
  intros Parts. unfold answer_shield. set (parts := first :: others) in *.
  set (open := inter_of unmet _ _). set (Z := union guards _). set (common := inter_of _ parts _).
  set (K := if existsb _ _ then _ else _). set (doubt := union_of doubted _).
  split; cbn [guarded owned_cells firm stops].
  { intros x. rewrite !mem_union, !mem_union_of. intros [? | (p & I & ?)]; [auto | right].
    exists p. split; [auto | now apply (Parts p I)]. }
  set (F := union open _). set (D := union open _).
  assert (forall i, mem K i -> mem common i) as Common.
  { unfold K. destruct existsb; [now intros i [? _]%mem_sets_where | auto]. }
  assert (forall x n, ~ mem open x ->
            good (siege Z F (minus K doubt)) true anywhere (true :: rounds n) (mem D) (just x)) as Meets.
  { intros x n Met. assert (exists p, In p parts /\ ~ mem (unmet p) x) as (p & I & U).
    { apply NNPP. intros None_. apply Met, mem_inter_of.
      split; [| intros p I]; apply NNPP; intros U; apply None_; eexists; (split; [| exact U]); simpl; auto. }
    apply (Parts p I); [.. | exact U].
    1-3: intros y ?; apply mem_union; right; apply mem_union_of; eauto.
    - intros i [[_ All]%Common%mem_inter_of Sure]%mem_minus. split; [auto |].
      intros ?. apply Sure, mem_union_of. eauto.
    - intros T i V [Ki _]%mem_minus Nth. unfold K in Ki.
      replace (existsb threatens parts) with true in Ki by (symmetry; apply existsb_exists; eauto).
      apply mem_sets_where in Ki as (_ & V' & ? & ?%Nat.leb_le). congruence. }
  assert (lasts (siege Z F (minus K doubt)) (mem D)) as Lasts.
  { intros n. apply good_fewer_rounds, good_reply. intros m Single Legal. cases (exists x, m x).
    - destruct H as [x Mx]. eapply good_mono; [apply (Meets x) | auto | intros y [[] | ?]; now apply Single].
      intros ?. apply (Legal x Mx), mem_union. auto.
    - destruct (some_cell_is_outside open) as [x Out].
      eapply good_mono; [apply (Meets x n Out) | auto | intros y [[] | ?]; destruct H; eauto]. }
  destruct disjoint; [exact Lasts |]. intros n. eapply good_easier; [| | | apply Lasts | |]; simpl; auto.
  intros o (W & (i & V & [Kept | (_ & V' & Nth' & Holds)%mem_sets_where]%mem_union & Nth & ->) & Full).
  - eexists. split; [exists i, V; now repeat split | exact Full].
  - assert (V' = V) as -> by congruence. apply negb_true_iff, not_empty in Holds as [j [Kj Inside]%mem_minus].
    destruct (nth_error attackers j) as [U|] eqn:Nu.
    + eexists. split; [exists j, U; now repeat split |]. intros x [Ux Zx]. apply Full. split; [| auto].
      apply NNPP. intros ?. apply Inside, mem_union_of. exists x. rewrite (sets_at_ok _ _ _ Nu). masks. auto.
    + apply mem_minus in Kj as [[L%mem_below _]%Common%mem_inter_of _]. apply nth_error_None in Nu. lia.
Qed.

Lemma image_shield_ok c s : shield_ok c -> symmetry_ok N s -> shield_ok (image_shield (below (length attackers)) c s).
Proof.
  intros [Firm Lasts] S. pose proof S as [GF FG _ Ia Id _ _].
  assert (forall V x, mem V x -> mem (image (permute (forth s)) V) (permute (forth s) x)) as Into
    by (intros; apply mem_image; eauto).
  split; simpl; [intros x; rewrite !(mem_forth N s); auto |]. intros n.
  apply (transfer_symmetric _ _ _ _ _ _ _ _ _ _ (Lasts n) GF FG); simpl; auto.
  - intros W [Hw Inside]. destruct (keeps_sets _ _ _ (renumbers_keeps _ _ _ Id) GF FG W Hw) as (V & ? & I).
    exists V. repeat split; auto. intros x ?. rewrite (mem_forth N s); auto.
  - intros W (j & V & (i & [Ki L%mem_below]%mem_inter & ->)%mem_image & Nth & ->).
    destruct (nth_error attackers i) as [U|] eqn:Nu; [| apply nth_error_None in Nu; lia].
    unfold attackers in Nth. rewrite (Ia i U Nu) in Nth. inversion Nth.
    eexists. split; [exists i, U; now repeat split |]. intros x [? ?]. auto.
Qed.

Theorem check_shields_ok lines shields : check_shields lines = Some shields -> all_shelved shield_ok shields.
Proof.
  intros H. apply (shelve_all_keeps _ _ _ _ H). clear H. intros earlier line s H Earlier.
  destruct line as [pairs [c|] | clauses guards | c k]; simpl in H.
  - step H as child E. apply (pairs_shield_ok _ _ _ H), (fetch_shelved _ _ _ _ E Earlier).
  - eauto using pairs_shield_ok, no_shield_ok.
  - step H as parts E. destruct parts; inversion H. apply answer_shield_ok.
    intros q (cl & _ & M)%(all_some_in _ _ _ E). eauto using make_part_ok.
  - step H as child E. step H as y Y. inversion H. apply image_shield_ok; eapply fetch_shelved; eauto.
Qed.
End Shields.
