(** Numbers for the cells of a board or an arena, and masks for the sets of Game.v. *)
From Coq Require String.
From Achieve Require Export Copies Numbered.

Definition same_cell (a b : cell) : bool :=
  match a, b with
  | At p, At q => same_point p q
  | Named s, Named t => String.eqb s t
  | _, _ => false
  end.

Lemma same_cell_eq a b : same_cell a b = true <-> a = b.
Proof. destruct a, b; simpl; rewrite ?same_point_eq, ?String.eqb_eq; intuition congruence. Qed.

(** No proof depends on its value, and the program has another. *)
Definition hash_cell (c : cell) : nat := match c with At (x, y) => Z.abs_nat (31 * x + y) | Named _ => 0 end.
Global Opaque hash_cell.

Record naming := { names : list cell; by_number : array cell; by_name : table (nat * cell); name_count : nat }.

Definition number (M : naming) (c : cell) : option nat :=
  let? (x, _) := look_up (fun e => same_cell (snd e) c) (hash_cell c) (by_name M) in Some x.

Definition naming_of (cells : list cell) : option naming :=
  let M := {| names := cells; by_number := array_of cells; name_count := length cells;
              by_name := table_of (fun e => hash_cell (snd e)) (indexed cells) |} in
  require forallb (fun e => match number M (snd e) with Some x => x =? fst e | None => false end) (indexed cells);
  Some M.

Definition is_name (M : naming) (x : nat) (c : cell) : Prop := number M c = Some x.

Record naming_ok (M : naming) : Prop := {
  is_name_nth : forall x c, is_name M x c <-> nth_error (names M) x = Some c;
  get_name : forall x, get (by_number M) x = nth_error (names M) x;
  count_names : name_count M = length (names M)
}.

Lemma naming_of_ok cells M : naming_of cells = Some M -> naming_ok M /\ names M = cells.
Proof.
  unfold naming_of. intros H. pass H as All. injection H as E. rewrite E, forallb_forall in All.
  split; [split | now subst]; [| subst; apply get_array_of | now subst]. unfold is_name. split.
  - subst. unfold number. simpl. intros H. step H as [y d] L. inversion H. subst.
    now apply look_up_listed in L as [?%in_indexed <-%same_cell_eq].
  - replace (names M) with cells by now subst. intros I%in_indexed%All. simpl in I.
    destruct (number M c); [apply Nat.eqb_eq in I; congruence | easy].
Qed.

Definition distinct (sets : list mask) : list mask :=
  rev_append (snd (fold_left (fun seen V =>
    if look_up (equal V) (hash V) (fst seen) then seen else (insert (hash V) V (fst seen), V :: snd seen))
    sets (Vacant, []))) [].

Lemma in_distinct sets V : In V (distinct sets) <-> In V sets.
Proof.
  unfold distinct. rewrite <- rev_alt, <- in_rev, <- fold_left_rev_right, (in_rev sets).
  set (F := fold_right _ _).
  enough (forall l, every (fun U => In U l) (fst (F l)) /\ forall U, In U (snd (F l)) <-> In U l) as H by apply H.
  induction l as [|a l [Seen Kept]]; simpl; [easy |].
  assert (every (fun U => a = U \/ In U l) (fst (F l))) by (eapply every_mono; [| exact Seen]; simpl; auto).
  destruct look_up eqn:E; simpl; (split; [auto using every_insert |]); intros U; rewrite Kept; [| easy].
  destruct (look_up_found _ _ _ _ _ E Seen) as [? ->%equal_eq]. intuition congruence.
Qed.

Section Naming.
Variables (G : game) (M : naming).

(** ** The checker *)

(** Fails on a cell that is repeated or has no number. *)
Fixpoint mask_of (W : list cell) : option mask :=
  match W with
  | [] => Some empty
  | c :: rest => let? x := number M c in let? V := mask_of rest in require negb (has V x); Some (add x V)
  end.

Definition named_part (W : list cell) : mask := of_list (filter_map (number M) W).
Definition ghosts (count : nat) : mask := of_list (seq (name_count M) count).
Definition with_ghosts (W : list cell) : mask :=
  union (named_part W) (ghosts (length (filter (fun c => negb (is_some (number M c))) W))).

(** Looks at each set that has one of its [pivots] on a named cell. *)
Definition each_set (who : player) (pivots : list point -> list point) (look : list cell -> option mask) :=
  match sets_of G who with
  | Sets written => filter_map (fun W => look (located G W)) written
  | Goals goals =>
      flat_map (fun shape => flat_map (fun pivot => filter_map (fun c =>
        match c with
        | At p => let s := difference p pivot in
                  require allows_shift (grid_of G) s; look (placed (board_of G) shape s)
        | Named _ => None
        end) (names M)) (pivots shape)) (oriented_goals (grid_of G) goals)
  end.

Definition shapes_of (who : player) :=
  match sets_of G who with Sets _ => [] | Goals goals => oriented_goals (grid_of G) goals end.

Definition inner_sets (who : player) : list mask := distinct (each_set who (firstn 1) mask_of).

Definition ghostly_sets (who : player) : list mask :=
  distinct (map (fun shape => ghosts (length shape)) (shapes_of who) ++
            each_set who (fun shape => shape) (fun W => Some (with_ghosts W))).

Definition is_torus := match board_of G with Torus _ _ => true | _ => false end.

Definition is_regular (who : player) : bool :=
  forallb (fun shape => negb (is_nil shape)) (shapes_of who) &&
  (negb is_torus || match grid_of G with Square => true | _ => false end).

Definition carry_for (who : player) (t : motion) : option (nat -> option nat) :=
  require negb is_torus && allows_shift (grid_of G) (offset t) &&
          match sets_of G who with Goals _ => true | Sets _ => false end;
  let o := orientation_of (grid_of G) (mirrors t) (rotations t) in
  Some (fun x => match get (by_number M) x with
                 | Some (At p) => number M (At (shift (offset t) (orient o p)))
                 | _ => None
                 end).

(** ** Its soundness *)

Hypothesis M_ok : naming_ok M.
Hypothesis names_on_board : forall x c, is_name M x c -> on_board G c.

Definition is_named (c : cell) := exists x, is_name M x c.

Lemma name_bounded x c : is_name M x c -> x < name_count M.
Proof. rewrite (is_name_nth M M_ok), (count_names M M_ok), <- nth_error_Some. congruence. Qed.

Lemma name_exists x : x < name_count M -> exists c, is_name M x c.
Proof.
  rewrite (count_names M M_ok), <- nth_error_Some. setoid_rewrite (is_name_nth M M_ok).
  destruct nth_error; [eauto | easy].
Qed.

Lemma one_name x c d : is_name M x c -> is_name M x d -> c = d.
Proof. rewrite !(is_name_nth M M_ok). congruence. Qed.

Lemma mem_named_part W x : mem (named_part W) x <-> exists c, In c W /\ is_name M x c.
Proof. unfold named_part. now rewrite mem_of_list, in_filter_map. Qed.

Lemma named_part_iff W x c : is_name M x c -> (mem (named_part W) x <-> In c W).
Proof. intros N. rewrite mem_named_part. split; [intros (d & ? & D); now rewrite (one_name x c d) | eauto]. Qed.

Definition stands_for (V : mask) (W : list cell) :=
  (forall c, In c W -> is_named c) /\ forall x, mem V x <-> exists c, In c W /\ is_name M x c.

Lemma mask_of_sound W : forall V, mask_of W = Some V -> NoDup W /\ stands_for V W.
Proof.
  induction W as [|c W IH]; simpl; intros V H.
  - inversion H. split; [constructor | split; [easy |]]. intros x. rewrite mem_empty. firstorder.
  - step H as y Y. step H as U E. pass H as F. inversion H. destruct (IH _ eq_refl) as (N & All & Same).
    apply negb_true_iff, has_false in F. rewrite Same in F. split; [constructor; eauto | split].
    + intros d [<- | ?]; [now exists y | auto].
    + intros x. rewrite mem_add, Same. unfold is_name. simpl.
      split; [intros [-> | (d & ? & ?)]; eauto | intros (d & [<- | ?] & ?); [left; congruence | eauto]].
Qed.

Lemma mask_of_complete W : NoDup W -> (forall c, In c W -> is_named c) -> exists V, mask_of W = Some V.
Proof.
  induction 1 as [|c W Fresh _ IH]; simpl; intros All; [eauto |].
  destruct (All c) as [x X]; [auto |]. destruct IH as [V E]; [auto |]. rewrite X, E.
  destruct (has V x) eqn:Has; [| simpl; eauto].
  apply (mask_of_sound _ _ E) in Has as (d & ? & D). now rewrite (one_name x c d) in Fresh.
Qed.

Definition is_described (who : player) (W : list cell) :=
  match sets_of G who with Sets written => In W (map (located G) written) | Goals goals => is_copy_of_goal G goals W end.

Lemma each_set_sound who pivots look V :
  In V (each_set who pivots look) -> exists W, is_described who W /\ look W = Some V.
Proof.
  unfold each_set, is_described. destruct sets_of.
  - intros (W & ? & ?)%in_filter_map. eauto using in_map.
  - intros (shape & ? & (pivot & _ & ([p |] & _ & F)%in_filter_map)%in_flat_map)%in_flat_map; [| easy].
    simpl in F. pass F as S. apply allows_shift_spec in S. eexists. split; [apply copies_of_goals; eauto | exact F].
Qed.

Lemma shift_to_pivot who shape s pivot : is_regular who = true -> is_shift (grid_of G) s ->
  let t := difference (wrap (board_of G) (shift s pivot)) pivot in
  is_shift (grid_of G) t /\ placed (board_of G) shape t = placed (board_of G) shape s.
Proof.
  unfold is_regular, is_torus, placed. intros [_ R]%andb_prop S.
  assert (forall b, wrap b (shift s pivot) = shift s pivot -> difference (wrap b (shift s pivot)) pivot = s) as Flat
    by (intros b ->; apply difference_shift).
  destruct (board_of G) as [| | w h | | |]; try (rewrite Flat by (now destruct (shift s pivot)); easy).
  destruct (grid_of G); try easy. split; [easy |]. apply map_ext. destruct s, pivot. intros [x y]. simpl.
  assert (forall a b c m, ((a + ((b + c) mod m - b)) mod m = (a + c) mod m)%Z) as E; [| now rewrite !E].
  intros a b c m. replace (a + _)%Z with ((b + c) mod m + (a - b))%Z by lia. rewrite Zplus_mod_idemp_l. f_equal. lia.
Qed.

Lemma each_set_complete who pivots look W V : is_regular who = true -> is_described who W -> look W = Some V ->
  (forall shape s, In shape (shapes_of who) -> W = placed (board_of G) shape s ->
     exists pivot, In pivot (pivots shape) /\ is_named (At (wrap (board_of G) (shift s pivot)))) ->
  In V (each_set who pivots look).
Proof.
  intros R. unfold each_set, is_described, shapes_of. destruct sets_of.
  - intros (U & <- & ?)%in_map_iff ? _. apply in_filter_map. eauto.
  - intros (shape & s & I & S & ->)%copies_of_goals L P. destruct (P shape s I eq_refl) as (pivot & ? & x & X).
    apply in_flat_map. exists shape. split; [auto |]. apply in_flat_map. exists pivot. split; [auto |].
    apply in_filter_map. eexists. split; [eapply nth_error_In, (is_name_nth M M_ok), X |].
    destruct (shift_to_pivot who shape s pivot R S) as [A%allows_shift_spec E]. cbv beta iota zeta. now rewrite A, E.
Qed.

(** To fill a mask is to complete a set. *)
Definition are_sound (who : player) (masks : list mask) :=
  forall V, In V masks -> exists W, is_set G who W /\ stands_for V W.

(** To complete a set is to fill a mask, where each far cell counts for the next ghost. *)
Definition are_complete (who : player) (masks : list mask) :=
  forall W, is_set G who W -> exists V far,
    In V masks /\ at_least far (fun c => In c W /\ ~ is_named c) /\
    forall x, mem V x -> (exists c, In c W /\ is_name M x c) \/ name_count M <= x < name_count M + far.

Theorem inner_sets_sound who : are_sound who (inner_sets who).
Proof.
  intros V (W & D & [N S]%mask_of_sound)%in_distinct%each_set_sound. exists W. repeat split; try apply S; auto.
  intros c [x X]%S. eauto.
Qed.

Lemma inner_set_is_found who W : is_regular who = true -> is_set G who W -> (forall c, In c W -> is_named c) ->
  exists V, In V (inner_sets who) /\ stands_for V W.
Proof.
  intros R (_ & N & D) All. destruct (mask_of_complete W N All) as [V E]. exists V.
  split; [| now apply mask_of_sound]. apply in_distinct, (each_set_complete _ _ _ W); auto.
  intros shape s I ->. apply andb_prop in R as [R _]. rewrite forallb_forall in R. specialize (R _ I).
  destruct shape as [|pivot shape]; [easy |]. exists pivot. split; [| apply All]; now left.
Qed.

Theorem inner_sets_complete who :
  is_regular who = true -> (forall c, on_board G c -> is_named c) -> are_complete who (inner_sets who).
Proof.
  intros R Whole W S. destruct (inner_set_is_found who W R S) as (V & ? & _ & Same); [intros; now apply Whole, S |].
  exists V, 0. split; [auto | split; [exists []; repeat split; now try constructor | intros x ?%Same; auto]].
Qed.

Theorem ghostly_sets_complete who : is_regular who = true -> are_complete who (ghostly_sets who).
Proof.
  intros R W (_ & N & D). unfold ghostly_sets. setoid_rewrite in_distinct. setoid_rewrite in_app_iff.
  cases (exists shape s, In shape (shapes_of who) /\ W = placed (board_of G) shape s /\ forall c, In c W -> ~ is_named c).
  - destruct H as (shape & s & I & E & Far). exists (ghosts (length shape)), (length shape).
    split; [left; apply in_map_iff; eauto | split].
    + exists W. repeat split; auto. subst. unfold placed. now rewrite map_length.
    + intros x ?%mem_of_list%in_seq. auto.
  - eexists (with_ghosts W), _. split; [right | split].
    + apply (each_set_complete _ _ _ W); auto. intros shape s I E. apply NNPP. intros None_. apply H.
      exists shape, s. repeat split; auto. subst. intros c (p & <- & ?)%in_map_iff ?. eauto.
    + exists (filter (fun c => negb (is_some (number M c))) W). split; [now apply NoDup_filter | split; [reflexivity |]].
      intros c [? F]%filter_In. split; [auto |]. intros [x X]. now rewrite X in F.
    + intros x [?%mem_named_part | ?%mem_of_list%in_seq]%mem_union; auto.
Qed.

Theorem carry_for_ok who t f : is_regular who = true -> carry_for who t = Some f ->
  (forall x x' y, f x = Some y -> f x' = Some y -> x = x') /\
  forall V, In V (inner_sets who) -> (forall x, mem V x -> exists y, f x = Some y) ->
    exists U, In U (inner_sets who) /\ forall y, mem U y -> exists x, mem V x /\ f x = Some y.
Proof.
  unfold carry_for. intros R H. pass H as B. apply andb_prop in B as [[Flat S%allows_shift_spec]%andb_prop Shapes].
  set (o := orientation_of _ _ _) in H. set (m := fun p => shift (offset t) (orient o p)).
  assert (forall p q, m p = m q -> p = q) as Injective by now intros p q ?%shift_injective%orient_injective.
  assert (forall x y, f x = Some y <-> exists p, is_name M x (At p) /\ is_name M y (At (m p))) as F.
  { inversion H. intros x y. rewrite (get_name M M_ok). split.
    - destruct nth_error as [[p |]|] eqn:E; try easy. apply (is_name_nth M M_ok) in E. eauto.
    - now intros (p & ->%(is_name_nth M M_ok) & ?). }
  clear H. split.
  { intros x x' y (p & X & Y)%F (q & X' & Y')%F. injection (one_name _ _ _ Y Y') as ->%Injective. congruence. }
  intros V (W & (_ & N & D) & Named_ & Same)%inner_sets_sound Lands.
  assert (forall l, map (fun p => At (wrap (board_of G) p)) l = map At l) as Plain.
  { intros l. apply map_ext. intros []. unfold is_torus in Flat. now destruct (board_of G). }
  destruct (sets_of G who) as [| goals] eqn:Sets_; [easy |]. destruct D as (goal & copy & I & C & ->). rewrite Plain in *.
  assert (forall c, In c (map At (map m copy)) -> exists x y, mem V x /\ f x = Some y /\ is_name M y c) as From.
  { intros c (? & <- & (p & <- & P%(in_map At))%in_map_iff)%in_map_iff. destruct (Named_ _ P) as [x X].
    assert (mem V x) as Vx by (apply Same; eauto). destruct (Lands x Vx) as [y Y]. exists x, y. repeat split; auto.
    apply F in Y as (q & X' & ?). now injection (one_name _ _ _ X X') as ->. }
  destruct (inner_set_is_found who (map At (map m copy)) R) as (U & ? & _ & Onto).
  - split; [intros c (? & ? & _ & _ & ?)%From; eauto | split].
    + apply NoDup_map_injective, NoDup_map_injective; [congruence | auto | now apply NoDup_map_inv in N].
    + rewrite Sets_. exists goal, (map m copy). rewrite Plain. repeat split; auto.
      unfold m. rewrite <- (map_map (orient o) (shift _)). constructor; [now apply oriented_is_copy | auto].
  - intros c (? & y & _ & _ & ?)%From. now exists y.
  - exists U. split; [auto |]. intros y (c & (x & z & ? & ? & ?)%From & ?)%Onto. exists x. split; congruence.
Qed.
End Naming.
