(** Tilings of the plane. A paving is the tiling whose tiles are its pairs. *)
From Achieve Require Export Proofs.

(** The periods are spanned by (width, 0) and (slant, depth). *)
Record periods := { width : Z; depth : Z; slant : Z }.

(** Cells are given by their centres. *)
Record tile := { tile_cells : list point; tile_sets : list (list point); tile_proof : proof }.

Definition tile_game (t : tile) : game :=
  {| rules_of := Weak; turns_of := Alternate; grid_of := NoGrid; board_of := Listed (map At (tile_cells t));
     attackers_sets := Sets (map (map At) (tile_sets t)); attackers_stones := []; defenders_stones := [];
     first_cells := None |}.

Definition never_wins (who : player) : claim := {| after := []; about := who; can_win := false; within := None |}.

Definition is_attackers_no_win (c : claim) :=
  is_nil (after c) && same (about c) Attacker && negb (can_win c) && negb (is_some (within c)).

Definition has_point (l : list point) (p : point) := existsb (same_point p) l.

Lemma has_point_in l p : has_point l p = true <-> In p l.
Proof. unfold has_point. rewrite existsb_exists. setoid_rewrite same_point_eq. split; [now intros (q & ? & ->) | eauto]. Qed.

Fixpoint is_part (cells W : list point) : bool :=
  match W with [] => true | p :: rest => has_point cells p && negb (has_point rest p) && is_part cells rest end.

Lemma is_part_ok cells W : is_part cells W = true -> NoDup W /\ incl W cells.
Proof.
  induction W as [|p W IH]; simpl; [split; [constructor | easy] |].
  intros [[?%has_point_in Fresh]%andb_prop [? ?]%IH]%andb_prop. split; [| now apply incl_cons].
  constructor; [| auto]. intros I%has_point_in. now rewrite I in Fresh.
Qed.

Definition is_defended (t : tile) : bool :=
  forallb (is_part (tile_cells t)) (tile_sets t) &&
  match check_proof (tile_game t) (tile_proof t) with Some (c :: _) => is_attackers_no_win c | _ => false end.

(** ** One tile

    The defender goes by an imagined game in it. [taken] has the attacker's real stones, and [barred]
    the cells that the attacker can never take. *)
Section Tile.
Variable t : tile.
Let T := tile_game t.

Lemma on_tile c : on_board T c <-> exists p, c = At p /\ In p (tile_cells t).
Proof.
  split; [intros (w & ([x y] & <- & ?)%in_map_iff & ->); simpl; eauto | intros ([x y] & -> & ?)].
  exists (At (x, y)). split; [now apply in_map | auto].
Qed.

Definition is_held (taken barred : point -> Prop) :=
  exists now, ~ forces T Attacker None now /\ (Nat.even (steps_made now) = true \/ forall c, ~ can_place T now c) /\
    forall p, In p (tile_cells t) -> (In (At p) (stones now Attacker) <-> taken p) /\
                                     (In (At p) (stones now Defender) -> barred p).

Lemma is_held_mono (a b a' b' : point -> Prop) : is_held a b ->
  (forall p, In p (tile_cells t) -> (a p <-> a' p) /\ (b p -> b' p)) -> is_held a' b'.
Proof.
  intros (now & ? & ? & Same) I. exists now. split; [auto | split; [auto |]]. intros p P.
  specialize (Same p P). specialize (I p P). tauto.
Qed.

Lemma held_at_first barred : is_defended t = true -> is_held nowhere barred.
Proof.
  intros [_ H]%andb_prop. destruct check_proof as [[|c ?]|] eqn:E; try easy.
  pose proof (check_proof_ok _ _ _ E c (or_introl eq_refl) (start T)) as Holds.
  destruct c as [[|] [|] [|] [|]]; try easy. exists (start T). split; [apply Holds; constructor | now split; [left |]].
Qed.

Lemma held_has_no_set taken barred W :
  is_defended t = true -> is_held taken barred -> In W (tile_sets t) -> ~ forall p, In p W -> taken p.
Proof.
  intros [Parts _]%andb_prop (now & Safe & _ & Same) I Full. rewrite forallb_forall in Parts.
  destruct (is_part_ok _ _ (Parts W I)) as [? Inside]. apply Safe, by_completing; [| easy]. exists (map At W).
  split; [split; [| split] |].
  - intros c (p & <- & ?)%in_map_iff. apply on_tile. eauto.
  - apply NoDup_map_injective; [congruence | auto].
  - apply in_map_iff. exists (map At W). split; [| now apply in_map]. unfold located. rewrite map_map. apply map_ext. now intros [].
  - intros c (p & <- & ?)%in_map_iff. apply Same; auto.
Qed.

Lemma still_open now : ~ forces T Attacker None now -> nobody_has_won T now.
Proof. intros Safe [] Won; [now apply Safe, by_completing | now destruct Won as (W & (_ & _ & []) & _)]. Qed.

Lemma tile_has_reply (taken barred : point -> Prop) p : is_held taken barred ->
  In p (tile_cells t) -> ~ taken p -> ~ barred p ->
  exists m, single m /\ (forall r, m r -> ~ either taken (just p) r) /\ is_held (either taken (just p)) (either barred m).
Proof.
  intros (now & Safe & Turn & Same) P ? ?.
  assert (can_place T now (At p)) as Legal.
  { split; [apply on_tile; eauto | split; [| easy]]. specialize (Same p P). intros []; tauto. }
  destruct Turn as [Even | Full]; [| now apply Full in Legal]. set (next := place Attacker (At p) now).
  assert (~ forces T Attacker None next) as Safe'.
  { intros F. apply Safe, by_some_step with (At p); auto using still_open. unfold mover. simpl. now rewrite Even. }
  assert (forall q, In q (tile_cells t) -> In (At q) (stones next Attacker) <-> either taken (just p) q) as Taken.
  { intros q Q%Same. simpl. sets. intuition congruence. }
  cases (exists c, can_place T next c /\ ~ forces T Attacker None (place Defender c next)).
  - destruct H1 as (c & ((r & -> & R)%on_tile & Free & _) & Safe''). exists (just r). split; [auto | split].
    + intros q ->. rewrite <- Taken; auto.
    + eexists. split; [exact Safe'' | split; [left; unfold next; now rewrite !steps_after |]].
      intros q Q. split; [now apply Taken |]. apply Same in Q. simpl. sets. intuition congruence.
  - exists nowhere. split; [auto | split; [easy |]]. exists next. split; [auto | split].
    + right. intros c C. apply Safe', against_every_step; eauto using still_open.
      * unfold mover, next. rewrite steps_after, Nat.even_succ, <- Nat.negb_even, Even. auto.
      * intros d ?. apply NNPP. eauto.
    + intros q Q. split; [now apply Taken | left; now apply Same].
Qed.
End Tile.

Section Tiling.
Variables (G : game) (L : periods) (tiles : list tile).

(** ** The checker *)

Definition class_of (p : point) : point :=
  let (x, y) := p in ((x - y / depth L * slant L) mod width L, y mod depth L)%Z.

(** Each cell of a tile, under its class. *)
Definition tile_entries : list (point * (nat * tile * point)) :=
  flat_map (fun e => map (fun p => (class_of p, (e, p))) (tile_cells (snd e))) (indexed tiles).

Definition owner (owners : table (point * (nat * tile * point))) (p : point) : option (nat * tile * point) :=
  let class := class_of p in
  let? (_, found) := look_up (fun e => same_point (fst e) class) (hash_cell (At class)) owners in Some found.

Definition are_disjoint owners : bool :=
  forallb (fun e => let '(_, (i, _, p)) := e in
                    match owner owners p with Some (j, _, q) => (i =? j) && same_point p q | None => false end)
          tile_entries.

Definition holds_set owners (copy : list point) : bool :=
  existsb (fun p => match owner owners p with
                    | Some (_, t, q) =>
                        let v := difference p q in existsb (forallb (fun r => has_point copy (shift v r))) (tile_sets t)
                    | None => false
                    end) copy.

Definition is_bare_plane : bool :=
  is_plane G && is_nil (attackers_stones G) && is_nil (defenders_stones G) && negb (is_some (first_cells G)) &&
  match turns_of G with Alternate => true | Steps _ => false end.

Definition stops_goals owners (who : player) : bool :=
  let shifts := filter (allows_shift (grid_of G)) (points (range 0 (width L)) (range 0 (depth L))) in
  match sets_of G who with
  | Goals goals => forallb (fun shape => forallb (fun s => holds_set owners (map (shift s) shape)) shifts)
                           (oriented_goals (grid_of G) goals)
  | Sets _ => false
  end.

Definition check_tiling (players : list player) : option (list claim) :=
  let owners := table_of (fun e => hash_cell (At (fst e))) tile_entries in
  require is_bare_plane;
  require (0 <? width L)%Z && (0 <? depth L)%Z;
  require allows_shift (grid_of G) (width L, 0%Z) && allows_shift (grid_of G) (slant L, depth L);
  require are_disjoint owners;
  require forallb is_defended tiles;
  require forallb (stops_goals owners) players;
  Some (map never_wins players).

(** ** Its soundness *)

Let owners := table_of (fun e => hash_cell (At (fst e))) tile_entries.
Hypothesis bare : is_bare_plane = true.
Hypothesis positive : (0 < width L /\ 0 < depth L)%Z.
Hypothesis allowed : is_shift (grid_of G) (width L, 0%Z) /\ is_shift (grid_of G) (slant L, depth L).
Hypothesis disjoint_tiles : are_disjoint owners = true.
Hypothesis defended : forall t, In t tiles -> is_defended t = true.

Definition is_period (v : point) := exists i j, v = (i * width L + j * slant L, j * depth L)%Z.

Lemma class_of_shift v p : is_period v -> class_of (shift v p) = class_of p.
Proof.
  intros (i & j & ->). destruct p as [x y]. simpl. rewrite Z.div_add, Z.mod_add by lia. f_equal.
  rewrite <- (Z.mod_add (x - _) i) by lia. f_equal. ring.
Qed.

Lemma to_class p : exists v, is_period v /\ p = shift v (class_of p).
Proof.
  destruct p as [x y]. eexists. split; [now exists ((x - y / depth L * slant L) / width L)%Z, (y / depth L)%Z |].
  simpl. rewrite !Z.mod_eq by lia. f_equal; ring.
Qed.

Lemma same_class p q : class_of p = class_of q -> is_period (difference p q).
Proof.
  intros E. destruct (to_class p) as (v & (i & j & ->) & P), (to_class q) as (w & (k & l & ->) & Q).
  rewrite P, Q, E. exists (i - k)%Z, (j - l)%Z. destruct (class_of q). unfold difference. simpl. f_equal; ring.
Qed.

Lemma in_tile_entries class i t p :
  In (class, (i, t, p)) tile_entries <-> nth_error tiles i = Some t /\ In p (tile_cells t) /\ class = class_of p.
Proof.
  unfold tile_entries. rewrite in_flat_map, <- in_indexed. setoid_rewrite in_map_iff.
  split; [intros (e & ? & q & [= <- -> ->] & ?); auto | intros (? & ? & ->); eauto].
Qed.

Lemma tiles_do_not_meet t u v w p q : In t tiles -> In u tiles -> is_period v -> is_period w ->
  In p (tile_cells t) -> In q (tile_cells u) -> shift v p = shift w q -> t = u /\ v = w.
Proof.
  intros [i T]%In_nth_error [j U]%In_nth_error V W P Q E. pose proof disjoint_tiles as D.
  unfold are_disjoint in D. rewrite forallb_forall in D.
  pose proof (D _ (proj2 (in_tile_entries _ i t p) (conj T (conj P eq_refl)))) as Dp.
  pose proof (D _ (proj2 (in_tile_entries _ j u q) (conj U (conj Q eq_refl)))) as Dq. cbv beta iota in Dp, Dq.
  replace (owner owners q) with (owner owners p) in Dq
    by (unfold owner; now rewrite <- (class_of_shift v p V), E, class_of_shift).
  destruct (owner owners p) as [[[k ?] r]|]; [| easy].
  apply andb_prop in Dp as [->%Nat.eqb_eq ->%same_point_eq]. apply andb_prop in Dq as [->%Nat.eqb_eq ->%same_point_eq].
  split; [congruence |]. now rewrite <- (difference_shift v r), E, difference_shift.
Qed.

Variable who : player.
Hypothesis stopped : stops_goals owners who = true.

Lemma each_copy_holds_set W : is_set G who W ->
  exists t v V, In t tiles /\ is_period v /\ In V (tile_sets t) /\ forall p, In p V -> In (At (shift v p)) W.
Proof.
  intros (_ & _ & D). pose proof stopped as All. unfold stops_goals in All. destruct sets_of; [easy |].
  apply copies_of_goals in D as (shape & s & I & Shift & ->). rewrite forallb_forall in All. specialize (All _ I).
  rewrite forallb_forall in All. destruct (to_class s) as (u & (i & j & U) & E).
  assert (holds_set owners (map (shift (class_of s)) shape) = true) as (p & _ & Holds)%existsb_exists.
  { apply All, filter_In. split.
    - destruct s. apply in_points. rewrite !in_range. split; apply Z.mod_pos_bound; lia.
    - apply allows_shift_spec. destruct (class_of s) as [x y]. subst u s. intros Tri.
      destruct allowed as [A B]. specialize (A Tri). specialize (B Tri). specialize (Shift Tri).
      rewrite Z.mod_divide in * by easy. destruct A as [a A], B as [b B], Shift as [c C]. exists (c - i * a - j * b)%Z.
      apply (f_equal (Z.mul i)) in A. apply (f_equal (Z.mul j)) in B. lia. }
  destruct (owner owners p) as [[[k t] q]|] eqn:O; [| easy]. unfold owner in O. step O as [class found] Found. inversion O. subst found.
  apply look_up_listed in Found as [(T & _ & ->)%in_tile_entries Class%same_point_eq].
  destruct (same_class p q) as (a & b & Period); [auto |]. apply existsb_exists in Holds as (V & ? & Inside).
  rewrite forallb_forall, Period in Inside. eexists t, _, V.
  split; [eauto using nth_error_In | split; [now exists (a + i)%Z, (b + j)%Z | split; [auto |]]].
  intros r (z & Z & ?)%Inside%has_point_in%in_map_iff. apply in_map_iff. exists z. split; [| auto]. f_equal.
  replace (board_of G) with Plane by (unfold is_bare_plane, is_plane in bare; now destruct (board_of G)).
  rewrite E, U. destruct (class_of s), z, r. inversion Z. simpl. f_equal; lia.
Qed.

Definition is_barred (blocked : list cell) (c : cell) := In c blocked \/ ~ on_board G c.

Definition all_held (taken : list cell) (barred : cell -> Prop) := forall t v, In t tiles -> is_period v ->
  is_held t (fun p => In (At (shift v p)) taken) (fun p => barred (At (shift v p))).

Lemma all_held_mono taken (b b' : cell -> Prop) : all_held taken b -> (forall c, b c -> b' c) -> all_held taken b'.
Proof. intros H I t v T V. apply (is_held_mono _ _ _ _ _ (H t v T V)). intuition. Qed.

Lemma tiling_has_reply taken barred c : all_held taken barred -> ~ In c taken -> ~ barred c ->
  exists m, single m /\ (forall r, m r -> ~ In r (c :: taken)) /\ all_held (c :: taken) (either barred m).
Proof.
  intros Held ? ?. cases (exists t v p, In t tiles /\ is_period v /\ In p (tile_cells t) /\ c = At (shift v p)).
  - destruct H1 as (t & v & p & T & V & P & ->).
    destruct (tile_has_reply t _ _ p (Held t v T V)) as (m & Single & Free & Held'); auto.
    exists (fun c => exists r, m r /\ c = At (shift v r)). split; [| split].
    + intros x y (r & ? & ->) (r' & ? & ->). now rewrite (Single r r').
    + intros x (r & M%Free & ->) [[= ->%shift_injective] | ?]; sets; auto.
    + intros u w U W. cases (t = u /\ v = w).
      * destruct H1 as [<- <-]. apply (is_held_mono _ _ _ _ _ Held'). intros q _. simpl. sets.
        split; [split; [intros [? | ->] | intros [[= ->%shift_injective] | ?]] | intros [? | ?]]; eauto.
      * apply (is_held_mono _ _ _ _ _ (Held u w U W)). intros q Q. simpl. sets. split; [split |]; auto.
        intros [[= E] | ?]; [destruct H1; now apply (tiles_do_not_meet t u v w p q) | auto].
  - exists nowhere. split; [auto | split; [easy |]]. intros t v T V. apply (is_held_mono _ _ _ _ _ (Held t v T V)).
    intros q Q. simpl. sets. split; [split |]; auto. intros [? | ?]; [destruct H1; eauto 7 | auto].
Qed.

(** All tiles are held, once the other player has made the reply [m]. *)
Lemma tiling_stops now : forces G who None now -> forall m,
  single m -> (forall r, m r -> ~ In r (stones now who) /\ mover G (steps_made now) = Some (other who)) ->
  ~ all_held (stones now who) (either (is_barred (stones now (other who))) m).
Proof.
  assert (first_cells G = None /\ turns_of G = Alternate) as [Unrestricted Alternates].
  { pose proof bare as B. unfold is_bare_plane in B. rewrite !andb_true_iff in B. now destruct (first_cells G), (turns_of G). }
  induction 1 as [now (W & Set_ & Own) _ | now c _ Step (? & Free & _) _ IH | now _ Step [c Legal] _ IH];
    intros m Single Reply Held.
  - destruct (each_copy_holds_set W Set_) as (t & v & V & T & Period & I & ?).
    apply (held_has_no_set _ _ _ V (defended t T) (Held t v T Period) I). auto.
  - apply all_held_mono with (b' := is_barred (stones now (other who))) in Held;
      [| intros r [? | [_ ?]%Reply]; [auto | destruct who; simpl in *; congruence]].
    destruct (tiling_has_reply _ _ c Held) as (next & ? & ? & ?); [auto | now intros [?%Free | ?] |].
    apply (IH next); rewrite ?own_stones, ?others_stones by apply other_differs; auto. intros r ?. split; [auto |].
    revert Step. unfold mover. rewrite Alternates, steps_after, Nat.even_succ, <- Nat.negb_even. now destruct Nat.even, who.
  - assert (exists d, can_place G now d /\ forall r, m r -> r = d \/ is_barred (stones now (other who)) r) as (d & D & Covers).
    { cases (exists r, m r /\ ~ is_barred (stones now (other who)) r).
      - destruct H as (r & M & Open). exists r. split; [| auto]. unfold is_barred in Open. apply Reply in M.
        split; [tauto | split; [intros a; destruct (one_or_other who a) as [-> | ->]; tauto | congruence]].
      - exists c. split; [auto |]. intros r ?. right. apply NNPP. eauto. }
    apply (IH d D nowhere); [auto | easy |]. rewrite own_stones, others_stones by now destruct who.
    apply (all_held_mono _ _ _ Held). intros r [? | [-> | ?]%Covers]; left; unfold is_barred in *; simpl; tauto.
Qed.

Lemma tiling_holds : holds G (never_wins who).
Proof.
  intros now Line F. inversion Line. subst. apply (tiling_stops _ F nowhere); [auto | easy |]. intros t v T _.
  replace (stones (start G) who) with (@nil cell); [now apply held_at_first, defended |].
  pose proof bare as B. unfold is_bare_plane in B. rewrite !andb_true_iff in B. simpl.
  now destruct who, (attackers_stones G), (defenders_stones G).
Qed.
End Tiling.

Theorem check_tiling_ok G L tiles players claims :
  check_tiling G L tiles players = Some claims -> forall c, In c claims -> holds G c.
Proof.
  unfold check_tiling. intros H. pass H as Bare. pass H as Positive. pass H as Allowed. pass H as Disjoint.
  pass H as Defended. pass H as Stops. inversion H. rewrite forallb_forall in Defended, Stops.
  rewrite andb_true_iff, !allows_shift_spec in Allowed. intros c (who & <- & ?)%in_map_iff.
  apply (tiling_holds G L tiles); auto. lia.
Qed.
