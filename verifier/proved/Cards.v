(** Cards, and why the attacker wins wherever one applies. *)
From Achieve Require Export Numbered.

Inductive card_line :=
| WinCard (move : nat) (own : list nat)
| PlayCard (move : nat) (assumed : list nat) (listed : list (list nat * nat)) (otherwise : nat)
| ImageCard (card symmetry : nat)
| MoveCard (card : nat) (by_ : motion).

(** The kth mask of [needs], counted from 0, has the defender's sets whose need is more than k. *)
Record card := { height : nat; own : mask; zone : mask; assumed : mask; needs : list mask }.

(** ** Needs *)

Fixpoint raise_from (lower sets : mask) (levels : list mask) : list mask :=
  match levels with
  | [] => let top := inter lower sets in if is_empty top then [] else [top]
  | level :: rest => union level (inter lower sets) :: raise_from level sets rest
  end.
(** Adds one to the needs of the sets. *)
Definition raise (sets : mask) (levels : list mask) := raise_from sets sets levels.

Fixpoint greatest (a b : list mask) : list mask :=
  match a, b with
  | x :: a', y :: b' => union x y :: greatest a' b'
  | [], _ => b
  | _, [] => a
  end.

Definition level (levels : list mask) k := mem (nth k levels empty).

Lemma level_nil k i : ~ level [] k i.
Proof. unfold level. destruct k; simpl; now rewrite mem_empty. Qed.

Lemma level_raise sets i : forall levels lower k,
  level levels k i \/ mem sets i /\ level (lower :: levels) k i -> level (raise_from lower sets levels) k i.
Proof.
  induction levels as [|l rest IH]; intros lower k H.
  - destruct H as [[]%level_nil | [S L]]. destruct k; [| now apply (level_nil k) in L].
    unfold level in *. simpl in *. destruct is_empty eqn:E; simpl; [| masks; auto].
    destruct (proj1 (is_empty_spec _) E i). masks. auto.
  - destruct k; [unfold level in *; simpl in *; masks; tauto | apply IH, H].
Qed.

Lemma level_greatest i : forall a b k, level a k i \/ level b k i -> level (greatest a b) k i.
Proof.
  induction a as [|x a IH]; intros [|y b] k H; simpl;
    try (destruct H as [H | H]; auto; now apply level_nil in H).
  destruct k; [now apply mem_union | apply IH, H].
Qed.

Lemma level_map (f : mask -> mask) levels k i j :
  level levels k i -> (forall m, mem m i -> mem (f m) j) -> level (map f levels) k j.
Proof.
  revert k. induction levels; intros k H F; [now apply level_nil in H |].
  destruct k; [apply F, H | now apply IHlevels].
Qed.

Section Cards.
Variable N : numbered.
Variable sets_at : array mask. (* the incidence of the defender's sets *)
Variable symmetries : shelf symmetry.

Let defenders := listed (defence N).

(** ** The checker *)

Definition child_needs (D : mask) (child : mask * card) : list mask :=
  let (replies, c) := child in
  raise (union_of (through sets_at) (members (minus replies (assumed c))))
        (fold_right (fun x => raise (through sets_at x)) (needs c) (members (minus (assumed c) D))).

Definition play_needs (p : nat) (D : mask) (children : list (mask * card)) : list mask :=
  if is_nil defenders then []
  else let blocked := through sets_at p in
       map (fun l => minus l blocked) (fold_right (fun child => greatest (child_needs D child)) [] children).

Definition play_card (p : nat) (D : mask) (listed : list (mask * card)) (otherwise : card) (board : mask)
  : option card :=
  let used := add p (union D (union_of fst listed)) in
  let children := (minus board (union used (zone otherwise)), otherwise) :: listed in
  let T := add p (union_of (fun child => zone (snd child)) children) in
  require forallb (fun child => disjoint (fst child) (zone (snd child))) listed;
  require disjoint T D;
  Some {| height := S (list_max (map (fun child => height (snd child)) children));
          own := minus (union (minus (zone otherwise) used) (union_of (fun child => own (snd child)) children))
                       (only p);
          zone := T; assumed := D; needs := play_needs p D children |}.

Definition image_card (c : card) (s : symmetry) : card :=
  let f := image (permute (forth s)) in
  {| height := height c; own := f (own c); zone := f (zone c); assumed := f (assumed c);
     needs := map (image (permute (on_defence s))) (needs c) |}.

Definition move_card (c : card) (t : motion) : option card :=
  let? f := carry N t in
  let? A := all_some f (members (own c)) in
  let? T := all_some f (members (zone c)) in
  Some {| height := height c; own := of_list A; zone := of_list T; assumed := empty; needs := [] |}.

Definition make_card (board all_sets : mask) (earlier : shelf card) (line : card_line) : option card :=
  match line with
  | WinCard p cells =>
      let A := of_list cells in
      let? _ := index_of (attack N) (add p A) in
      Some {| height := 1; own := A; zone := only p; assumed := empty; needs := [all_sets] |}
  | PlayCard p D branches c =>
      let? listed := all_some (fun b => let? child := fetch earlier (snd b) in Some (of_list (fst b), child)) branches in
      let? otherwise := fetch earlier c in
      play_card p (of_list D) listed otherwise board
  | ImageCard c s => let? c := fetch earlier c in let? s := fetch symmetries s in Some (image_card c s)
  | MoveCard c t => let? c := fetch earlier c in move_card c t
  end.

Definition check_cards (lines : list card_line) : option (shelf card) :=
  let board := below (cell_count N) in
  let named := below (named_count N) in
  let all_sets := below (length defenders) in
  shelve_all (fun earlier line =>
    let? c := make_card board all_sets earlier line in require subset (zone c) named; Some c) lines.

Definition needs_at_most (levels : list mask) (i n : nat) := forallb (fun l => negb (has l i)) (skipn n levels).

(** If the card applies: the replies after which it might not. *)
Definition spoilers (c : card) (a d : mask) : option mask :=
  require subset (own c) a && disjoint (zone c) d && disjoint a d;
  let counted := union d (assumed c) in
  let? tight := fold_some (fun tight e =>
    let (i, V) := e : nat * mask in
    if negb (disjoint V a) then Some tight
    else let lacking := size (minus V counted) in
         if needs_at_most (needs c) i (lacking - 1) then Some tight
         else require needs_at_most (needs c) i lacking; Some (union tight V)) (indexed defenders) empty in
  Some (union (zone c) (minus tight (assumed c))).

(** The attacker's moves, for as long as the players alternate. *)
Fixpoint moves_in (steps : list bool) : nat :=
  match steps with true :: false :: rest => S (moves_in rest) | true :: _ => 1 | _ => 0 end.

(** ** Its soundness *)

Hypothesis N_ok : numbered_ok N.
Hypothesis sets_at_ok : is_incidence (defence N) sets_at.
Hypothesis symmetries_ok : all_shelved (symmetry_ok N) symmetries.

Definition race (playable : nat -> Prop) : contest nat :=
  {| mine := as_sets (attack N); his := as_sets (defence N); may := playable |}.

Definition needs_met (levels : list mask) (a counted : nat -> Prop) :=
  forall k i V, level levels k i -> nth_error defenders i = Some V ->
    (exists x, mem V x /\ a x) \/ at_least (S k) (without (mem V) counted).

Record applies (c : card) (a d : nat -> Prop) : Prop := {
  apart : forall x, a x -> ~ d x;
  owned : forall x, mem (own c) x -> a x;
  unblocked : forall x, mem (zone c) x -> ~ d x;
  far_enough : needs_met (needs c) a (either d (mem (assumed c)))
}.

Definition wins_by (c : card) :=
  1 <= height c /\
  forall a d steps, applies c a d -> height c <= moves_in steps ->
    good (race (mem (zone c))) false anywhere steps a d.

Definition card_ok (c : card) := wins_by c /\ forall x, mem (zone c) x -> x < named_count N.

Lemma race_mono (T U : nat -> Prop) steps a d :
  good (race T) false anywhere steps a d -> (forall x, T x -> U x) -> good (race U) false anywhere steps a d.
Proof. intros G I. eapply good_easier; [| | | exact G | |]; auto. Qed.

Lemma needs_met_mono levels a (b b' : nat -> Prop) :
  needs_met levels a b -> (forall x, b' x -> b x) -> needs_met levels a b'.
Proof.
  intros M I k i V L E. destruct (M k i V L E) as [? | A]; [auto | right].
  eapply at_least_mono; [exact A | auto |]. sets. intuition.
Qed.

(** A need that is raised by one pays for one more stone. *)
Lemma needs_met_raise sets levels a b m :
  needs_met (raise sets levels) a b -> single m ->
  (forall x i V, m x -> nth_error defenders i = Some V -> mem V x -> mem sets i) ->
  needs_met levels a (either b m).
Proof.
  intros M Single T k i V L E. cases (mem sets i).
  - destruct (M (S k) i V) as [? | A]; [apply level_raise; auto | auto | auto | right].
    eapply at_least_without; [exact A | exact Single |]. sets. tauto.
  - destruct (M k i V) as [? | A]; [apply level_raise; auto | auto | auto | right].
    eapply at_least_mono; [exact A | auto |]. intros x. specialize (T x i V). sets. tauto.
Qed.

Lemma needs_met_assumed levels a cells : forall b,
  needs_met (fold_right (fun x => raise (through sets_at x)) levels cells) a b ->
  needs_met levels a (either b (fun x => In x cells)).
Proof.
  induction cells as [|c cells IH]; simpl; intros b M.
  - eapply needs_met_mono; [exact M |]. sets. tauto.
  - apply needs_met_raise with (m := just c) in M; [| auto |].
    + eapply needs_met_mono; [apply IH, M |]. sets. intuition.
    + intros x i V -> E. now apply sets_at_ok.
Qed.

Lemma child_needs_met D replies c a d m :
  needs_met (child_needs D (replies, c)) a (either d (mem D)) -> single m ->
  (forall x, m x -> mem replies x \/ mem D x \/ cell_count N <= x) ->
  needs_met (needs c) a (either (either d m) (mem (assumed c))).
Proof.
  intros M Single R. simpl in M.
  apply needs_met_raise with (m := without m (either (mem D) (mem (assumed c)))) in M.
  - apply needs_met_assumed in M. eapply needs_met_mono; [exact M |]. intros x. masks. tauto.
  - intros x y [? _] [? _]. auto.
  - intros x i V [Mx F] E Vx. apply mem_union_of. exists x. split; [| now apply (sets_at_ok x i V)].
    apply nth_error_In in E. pose proof (proj2 (defence_ok N N_ok) V x E Vx).
    specialize (R x Mx). masks. intuition lia.
Qed.

Lemma play_needs_met p D children child a b :
  needs_met (play_needs p D children) a b -> In child children ->
  needs_met (child_needs D child) (either a (just p)) b.
Proof.
  unfold play_needs. intros M I k i V L E. cases (mem V p); [left; exists p; sets; auto |].
  destruct (M k i V) as [(x & ? & ?) | ?]; [| auto | left; exists x; sets; auto | auto].
  destruct (is_nil defenders) eqn:Nil; [destruct defenders, i; discriminate |].
  apply level_map with i; [| intros l ?; rewrite mem_minus, (sets_at_ok p i V E); auto].
  clear M. induction children; [easy |]. simpl. apply level_greatest. destruct I as [-> | ?]; auto.
Qed.

Lemma play_card_wins p D branches otherwise c :
  play_card p D branches otherwise (below (cell_count N)) = Some c ->
  wins_by otherwise -> (forall b, In b branches -> wins_by (snd b)) -> wins_by c.
Proof.
  unfold play_card. set (used := add p (union D _)). set (children := _ :: branches). intros H Wo Wb.
  pass H as Apart. pass H as Clear. injection H as H. rewrite forallb_forall in Apart.
  rewrite disjoint_spec in Clear.
  assert (forall b, In b children -> wins_by (snd b) /\ height (snd b) < height c /\
                                     forall x, mem (zone (snd b)) x -> mem (zone c) x) as Child.
  { intros b I. subst c. split; [destruct I as [<- | I]; auto | split].
    - apply le_n_S. pose proof (proj1 (list_max_le (map (fun child => height (snd child)) children) _) (le_n _)) as F.
      rewrite Forall_forall in F. apply F, in_map_iff. eauto.
    - intros x Z. simpl. rewrite mem_add, mem_union_of. eauto. }
  destruct (Child _ (or_introl eq_refl)) as ([Tall _] & Taller & Inside). simpl in Tall, Taller, Inside.
  split; [lia |]. intros a d steps [Sep Own Zone Needs] Time.
  destruct steps as [|[|] [|[|] rest]]; simpl in Time; try lia.
  assert (mem (zone c) p) as Zp by (subst c; simpl; masks; auto).
  apply good_move with p; [exact Zp | exact I | auto |]. apply good_reply. intros m Single Legal.
  assert (exists b, In b children /\ forall x, m x ->
            ~ mem (zone (snd b)) x /\ (mem (fst b) x \/ mem D x \/ cell_count N <= x)) as ([replies e] & In_e & Answers).
  { cases (exists b x, In b branches /\ m x /\ mem (fst b) x).
    - destruct H0 as (b & x & Ib & Mx & Rx). exists b. split; [now right |]. intros y My.
      rewrite (Single y x My Mx). split; [| auto]. apply (proj1 (disjoint_spec _ _) (Apart b Ib)), Rx.
    - eexists. split; [now left |]. intros x Mx. simpl. destruct (Legal x Mx) as [_ Free].
      assert (mem used x -> mem D x) as Used.
      { unfold used. rewrite mem_add, mem_union, mem_union_of. sets. firstorder. }
      assert (~ mem (zone otherwise) x).
      { intros Z. apply Free. left. apply Own. specialize (Inside x Z). specialize (Clear x).
        subst c. simpl in *. rewrite mem_minus, mem_union, mem_minus, mem_only. sets. tauto. }
      rewrite mem_minus, mem_union, mem_below. destruct (le_lt_dec (cell_count N) x); tauto. }
  destruct (Child _ In_e) as ([_ Wins] & Lower & Within). simpl in *.
  eapply race_mono; [| exact Within]. apply Wins; [| lia]. split.
  - intros x Ax [Dx | Mx]; [destruct Ax as [? | ->]; [eapply Sep | eapply Zone]; eauto | now apply (Legal x)].
  - intros x Ox. cases (x = p); [now right | left]. apply Own. subst c. simpl.
    rewrite mem_minus, mem_union, mem_union_of, mem_only. split; [right; exists (replies, e) |]; auto.
  - intros x Zx [Dx | Mx]; [apply (Zone x); auto | now apply (Answers x)].
  - apply child_needs_met with D replies; [| auto | apply Answers].
    subst c. eapply play_needs_met; [exact Needs | exact In_e].
Qed.

Lemma win_card_wins p A : In (add p A) (listed (attack N)) ->
  wins_by {| height := 1; own := A; zone := only p; assumed := empty; needs := [below (length defenders)] |}.
Proof.
  intros Set_. split; [auto |]. intros a d steps [Sep Own Zone Needs] Time. simpl in *.
  destruct steps as [|[|] rest]; try (simpl in Time; lia).
  apply good_move with p; [now apply mem_only | exact I | now apply Zone, mem_only |]. apply good_won.
  - intros (W & (V & [i E]%In_nth_error & ->) & Full).
    destruct (Needs 0 i V) as [(x & ? & ?) | (x & ? & F)%at_least_one]; [| auto | eapply Sep; eauto | apply F; left; auto].
    apply mem_below, nth_error_Some. unfold defenders. congruence.
  - exists (mem (add p A)). split; [now exists (add p A) |]. intros x. masks. intuition.
Qed.

Lemma image_card_wins c s : wins_by c -> symmetry_ok N s -> wins_by (image_card c s).
Proof.
  intros [Tall Wins] S. split; [auto |]. intros a d steps [Sep Own Zone Needs] Time. simpl in *.
  set (f := permute (forth s)) in *. pose proof S as [GF FG _ Ia Id Ba Bd].
  assert (forall V x, mem V x -> mem (image f V) (f x)) as Into by (intros; apply mem_image; eauto).
  eapply (transfer_symmetric _ _ f (permute (back s)));
    [apply (Wins (fun x => a (f x)) (fun x => d (f x))); [split | auto] | ..]; simpl; auto.
  - intros k i V L E. destruct (Needs k (permute (on_defence s) i) (image f V)) as [(y & (x & ? & ->)%mem_image & ?) | A];
      [| now apply Id | eauto | right].
    + eapply level_map; [exact L |]. intros. apply mem_image. eauto.
    + apply (at_least_image (permute (back s)) _ _ _ A).
      * intros x y Q. now rewrite <- (FG x), Q.
      * intros y. sets. unfold f. now rewrite !(mem_forth N s), FG.
  - apply keeps_sets with f; eauto using renumbers_keeps.
  - now apply keeps_sets with (permute (back s)).
Qed.

Lemma move_card_wins c t moved : move_card c t = Some moved -> wins_by c -> wins_by moved.
Proof.
  unfold move_card. intros H [Tall Wins]. step H as f F. step H as A EA. step H as T ET. inversion H.
  destruct (carry_ok N N_ok t f F) as (Weak & Injective & Closed).
  split; [auto |]. intros a d steps [_ Own Zone _] Time. simpl in *.
  assert (forall cells l x, all_some f (members cells) = Some l -> mem cells x ->
            exists y, f x = Some y /\ mem (of_list l) y) as Lands.
  { intros cells l x E M%in_members. destruct (all_some_total _ _ _ E x M) as [y ?].
    exists y. rewrite mem_of_list, (all_some_in _ _ _ E). eauto. }
  eapply (transfer _ _ (fun x y => f x = Some y));
    [congruence | exact Injective | apply (Wins (mem (own c)) nowhere); [split; auto | auto] | split]; simpl.
  - intros k i V _ E. unfold defenders in E. rewrite Weak in E. now destruct i.
  - intros x Z _ _. destruct (Lands _ _ x ET Z) as (y & ? & ?). eauto.
  - intros W (V & Iv & ->) Inside _. destruct (Closed V Iv) as (U & Iu & From).
    + intros x [M | [M _]]%Inside; [destruct (Lands _ _ x EA M) | destruct (Lands _ _ x ET M)]; intuition eauto.
    + exists (mem U). split; [now exists U |]. intros y (x & Vx & E)%From.
      cases (mem (own c) x); [left | eauto]. destruct (Lands _ _ x EA) as (z & ? & ?); [auto |].
      apply Own. congruence.
  - intros W (V & Iv & _). now rewrite Weak in Iv.
Qed.

Theorem check_cards_ok lines cards : check_cards lines = Some cards -> all_shelved card_ok cards.
Proof.
  intros H. apply (shelve_all_keeps _ _ _ _ H). clear H. intros earlier line c H Earlier.
  step H as made M. pass H as Named. inversion H. subst made.
  split; [| intros x Z; apply mem_below, (subset_spec _ _ Named), Z].
  assert (forall i e, fetch earlier i = Some e -> wins_by e) as Wins
    by (intros i e E; apply (fetch_shelved _ _ _ _ E Earlier)).
  destruct line; simpl in M.
  - step M as i E. inversion M. eapply win_card_wins, index_in; [apply N_ok | exact E].
  - step M as branches B. step M as e E. eapply play_card_wins; [exact M | eauto |].
    intros b (line & _ & F)%(all_some_in _ _ _ B). step F as child C. inversion F. simpl. eauto.
  - step M as e E. step M as s S. inversion M. apply image_card_wins; [eauto |].
    apply (fetch_shelved _ _ _ _ S symmetries_ok).
  - step M as e E. eauto using move_card_wins.
Qed.

Lemma needs_at_most_ok i : forall levels n k, needs_at_most levels i n = true -> level levels k i -> k < n.
Proof.
  unfold needs_at_most. induction levels as [|l rest IH]; intros n k H L; [now apply level_nil in L |].
  destruct n; simpl in H.
  - apply andb_prop in H as [F%negb_true_iff H]. destruct k; [now apply has_false in F |].
    specialize (IH 0 k H L). lia.
  - destruct k; [lia |]. specialize (IH n k H L). lia.
Qed.

Lemma spoilers_ok c a d spoiling m : spoilers c a d = Some spoiling -> single m ->
  (forall x, m x -> ~ mem spoiling x /\ ~ mem a x) -> applies c (mem a) (either (mem d) m).
Proof.
  unfold spoilers. intros H Single Harmless. pass H as B. step H as tight F. inversion H. subst spoiling. clear H.
  apply andb_prop in B as [[Own Zone]%andb_prop Sep]. rewrite disjoint_spec in Zone, Sep. split.
  - intros x A [? | ?]; [eapply Sep | eapply Harmless]; eauto.
  - now apply subset_spec.
  - intros x Z [? | [F' _]%Harmless]; [eapply Zone; eauto | masks; tauto].
  - intros k i V L E%in_indexed. revert F E. generalize (indexed defenders) empty.
    induction l as [|[j U] l IH]; intros before F E; [easy |]. simpl in F. step F as next Step.
    destruct E as [[= -> ->] | E]; [clear IH | eauto].
    destruct (disjoint V a) eqn:Hit; [right | left; now apply not_disjoint]. simpl in Step.
    pose proof (at_least_size (minus V (union d (assumed c)))) as Size.
    destruct needs_at_most eqn:Spare.
    + pose proof (needs_at_most_ok _ _ _ _ Spare L).
      apply at_least_without with (mem (minus V (union d (assumed c)))) m; [| auto | intros x; masks; tauto].
      eapply at_least_mono; [exact Size | lia | auto].
    + pass Step as Enough. pose proof (needs_at_most_ok _ _ _ _ Enough L).
      eapply at_least_mono; [exact Size | lia |]. intros x Vx.
      assert (mem tight x).
      { eapply (fold_some_keeps (fun t => mem t x)); [| exact F | inversion Step; masks; tauto].
        intros t [j U] u Q. simpl in Q. destruct negb; [congruence |].
        destruct (needs_at_most _ j _); [congruence |]. pass Q as Ok. inversion Q. rewrite mem_union. auto. }
      specialize (Harmless x). masks. tauto.
Qed.

Lemma card_wins c a d spoiling m steps :
  card_ok c -> spoilers c a d = Some spoiling -> height c <= moves_in steps ->
  single m -> (forall x, m x -> ~ mem spoiling x /\ ~ mem a x) ->
  good (race (fun x => x < named_count N)) false anywhere steps (mem a) (either (mem d) m).
Proof. intros [[_ W] Z] S ? ? ?. eapply race_mono; [| exact Z]. eauto using spoilers_ok. Qed.
End Cards.
