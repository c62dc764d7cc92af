(** Every copy of a shape is one of at most twelve orientations, shifted. *)
From Coq Require Export ZArith.
From Achieve Require Export Game Base.

Local Open Scope Z_scope.

Ltac arithmetic := Z.div_mod_to_equations; lia.

(** A linear map, by its rows. *)
Definition orientation : Type := point * point.

Definition orient (o : orientation) (p : point) : point :=
  let '((a, b), (c, d)) := o in let (x, y) := p in (a * x + b * y, c * x + d * y).

Definition then_mirror (o : orientation) : orientation := (snd o, fst o).
Definition then_rotate (g : grid) (o : orientation) : orientation :=
  let '((a, b), (c, d)) := o in ((- c, - d), match g with Square => (a, b) | _ => (a + c, b + d) end).

Definition upright : orientation := ((1, 0), (0, 1)).

Fixpoint orientation_of (g : grid) (mirrors : bool) (rotations : nat) : orientation :=
  match rotations with
  | O => if mirrors then then_mirror upright else upright
  | S k => then_rotate g (orientation_of g mirrors k)
  end.

Definition orientations (g : grid) : list orientation :=
  let each := seq 0 (match g with Square => 4 | _ => 6 end) in
  map (orientation_of g false) each ++ map (orientation_of g true) each.

Definition allows_shift (g : grid) (s : point) : bool :=
  match g with Triangular => (fst s + 2 * snd s) mod 3 =? 0 | _ => true end.

Definition difference (p q : point) : point := (fst p - fst q, snd p - snd q).

Definition same_point (p q : point) : bool := (fst p =? fst q) && (snd p =? snd q).

Lemma same_point_eq p q : same_point p q = true <-> p = q.
Proof.
  destruct p, q. unfold same_point. simpl. rewrite andb_true_iff, !Z.eqb_eq. intuition congruence.
Qed.

Lemma allows_shift_spec g s : allows_shift g s = true <-> is_shift g s.
Proof. destruct s, g; unfold allows_shift, is_shift, fst, snd; rewrite ?Z.eqb_eq; intuition discriminate. Qed.

Lemma difference_shift s p : difference (shift s p) p = s.
Proof. destruct s, p. unfold difference. simpl. f_equal; lia. Qed.

Lemma shift_injective s p q : shift s p = shift s q -> p = q.
Proof. destruct s, p, q. intros [= ? ?]. f_equal; lia. Qed.

Lemma orient_upright p : orient upright p = p.
Proof. destruct p. unfold orient, upright. f_equal; lia. Qed.

Lemma orient_mirror o p : orient (then_mirror o) p = mirror (orient o p).
Proof. now destruct o as [[] []], p. Qed.

Lemma orient_rotate g o p : orient (then_rotate g o) p = rotate g (orient o p).
Proof. destruct o as [[] []], p, g; simpl; f_equal; lia. Qed.

Lemma orient_injective g m k p q : orient (orientation_of g m k) p = orient (orientation_of g m k) q -> p = q.
Proof.
  induction k; cbn [orientation_of].
  - destruct m; rewrite ?orient_mirror, !orient_upright; [destruct p, q; simpl |]; congruence.
  - rewrite !orient_rotate. intros E. apply IHk.
    destruct (orient _ p), (orient _ q), g; inversion E; f_equal; lia.
Qed.

Lemma oriented_is_copy g shape copy m k :
  is_copy g shape copy -> is_copy g shape (map (orient (orientation_of g m k)) copy).
Proof.
  intros C. induction k; cbn [orientation_of].
  - assert (map (orient upright) copy = copy) as E by now rewrite (map_ext _ _ orient_upright), map_id.
    destruct m; [rewrite (map_ext _ _ (orient_mirror _)), <- map_map; constructor |]; now rewrite E.
  - rewrite (map_ext _ _ (orient_rotate g _)), <- map_map. now constructor.
Qed.

Lemma orientations_closed g o : In o (orientations g) ->
  In (then_mirror o) (orientations g) /\ In (then_rotate g o) (orientations g).
Proof. destruct g; intros H; cbv in H; decompose [or] H; subst; cbv; tauto. Qed.

Lemma copy_normal_form g shape copy : is_copy g shape copy ->
  exists o s, In o (orientations g) /\ is_shift g s /\ copy = map (shift s) (map (orient o) shape).
Proof.
  induction 1 as [| copy _ (o & [s t] & I & S & ->) | copy _ (o & [s t] & I & S & ->)
                  | copy [u v] _ (o & [s t] & I & S & ->) S'].
  - exists upright, (0, 0). split; [destruct g; now left | split; [easy |]].
    rewrite map_map, <- (map_id shape) at 1. apply map_ext. intros [x y]. rewrite orient_upright. simpl. f_equal; lia.
  - exists (then_mirror o), (t, s). split; [now apply orientations_closed | split; [intros ?%S; arithmetic |]].
    rewrite !map_map. apply map_ext. intros p. rewrite orient_mirror. now destruct (orient o p).
  - exists (then_rotate g o), (rotate g (s, t)). split; [now apply orientations_closed | split].
    + destruct g; try easy. intros ?%S. arithmetic.
    + rewrite !map_map. apply map_ext. intros p. rewrite orient_rotate. destruct (orient o p), g; simpl; f_equal; lia.
  - exists o, (s + u, t + v). split; [auto | split].
    + intros T. specialize (S T). specialize (S' T). arithmetic.
    + rewrite !map_map. apply map_ext. intros p. destruct (orient o p). simpl. f_equal; lia.
Qed.

Definition oriented_goals (g : grid) (goals : list (list point)) : list (list point) :=
  flat_map (fun goal => map (fun o => map (orient o) (map (centre g) goal)) (orientations g)) goals.

Definition placed (b : board) (shape : list point) (s : point) : list cell :=
  map (fun p => At (wrap b (shift s p))) shape.

Theorem copies_of_goals G goals W : is_copy_of_goal G goals W <->
  exists shape s, In shape (oriented_goals (grid_of G) goals) /\ is_shift (grid_of G) s /\
                  W = placed (board_of G) shape s.
Proof.
  unfold oriented_goals, placed. split.
  - intros (goal & copy & I & (o & s & O & S & ->)%copy_normal_form & ->). eexists _, s.
    split; [apply in_flat_map; exists goal; split; [auto | apply in_map_iff; eauto] | now rewrite map_map].
  - intros (shape & s & (goal & I & (o & <- & O)%in_map_iff)%in_flat_map & S & ->).
    exists goal, (map (shift s) (map (orient o) (map (centre (grid_of G)) goal))).
    split; [auto | split; [constructor; [| auto] | now rewrite (map_map (shift s))]].
    apply in_app_or in O as [O | O]; apply in_map_iff in O as (k & <- & _); apply oriented_is_copy, itself.
Qed.

(** The whole numbers from [least] on. *)
Definition range (least count : Z) : list Z := map (fun i => least + Z.of_nat i) (seq 0 (Z.to_nat count)).

Lemma in_range least count x : In x (range least count) <-> least <= x < least + count.
Proof.
  unfold range. rewrite in_map_iff. setoid_rewrite in_seq.
  split; [intros (i & ? & ?) | exists (Z.to_nat (x - least))]; lia.
Qed.

(** By rising y, and then by rising x. *)
Definition points (xs ys : list Z) : list point := flat_map (fun y => map (fun x => (x, y)) xs) ys.

Lemma in_points xs ys x y : In (x, y) (points xs ys) <-> In x xs /\ In y ys.
Proof.
  unfold points. rewrite in_flat_map. setoid_rewrite in_map_iff.
  split; [now intros (? & ? & ? & [= -> ->] & ?) | intros [? ?]; eauto].
Qed.

Definition written_cells (b : board) : list cell :=
  let around n := range (1 - n) (2 * n - 1) in
  match b with
  | Listed cells => cells
  | Rectangle w h | Torus w h => map At (points (range 0 w) (range 0 h))
  | Hexagon n => map At (filter (fun p => Z.abs (fst p + snd p) <? n) (points (around n) (around n)))
  | Triangle n => map At (filter (fun p => Z.abs (fst p) <=? snd p) (points (around n) (around n)))
  | Plane => []
  end.

Lemma in_written_cells b c : b <> Plane -> (In c (written_cells b) <-> is_written_on b c).
Proof.
  assert (forall l, In c (map At l) <-> match c with At p => In p l | _ => False end) as M.
  { intros l. rewrite in_map_iff. split; [now intros (p & <- & ?) | destruct c; [eauto | easy]]. }
  destruct b; try easy; intros _; unfold written_cells, is_written_on; rewrite M;
    (destruct c as [[x y] |]; [| easy]); rewrite ?filter_In, in_points, !in_range; unfold fst, snd; lia.
Qed.
