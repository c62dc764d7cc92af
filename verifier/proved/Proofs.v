(** A proof in a finite game: its stock, and the claims that use it. *)
From Achieve Require Export Lines Trees.

(** The cards to choose from after each line, or a node for each line. *)
Inductive evidence := ByCards (used : list nat) | ByTrees (nodes : list node).

(** [counted_steps] is a hint. *)
Record argued_claim := { claimed : claim; counted_steps : nat; evidence_of : evidence }.

Record proof := {
  subject : player;
  arena : list cell;
  ghost_count : nat;
  drops_dominated : bool;
  symmetry_lines : list (list nat * list nat);
  card_lines : list card_line;
  shield_lines : list shield_line;
  argued_claims : list argued_claim
}.

Definition check_stock (N : numbered) (P : proof) : option stock :=
  let index (is_unused : bool) f := if is_unused then array_of [] else incidence (cell_count N) f in
  let? y := shelve_all (fun _ => check_symmetry N) (symmetry_lines P) in
  let? c := check_cards N (index (is_nil (card_lines P)) (defence N)) y (card_lines P) in
  let? s := check_shields N (index (is_nil (shield_lines P)) (attack N)) y (shield_lines P) in
  Some {| symmetries := y; cards := c; shields := s |}.

Lemma check_stock_ok N P have : numbered_ok N -> check_stock N P = Some have -> stock_ok N have.
Proof.
  unfold check_stock. intros Ok H. step H as y Y. step H as c C. step H as s Sh. inversion H.
  assert (all_shelved (symmetry_ok N) y) by (apply (shelve_all_keeps _ _ _ _ Y); eauto using check_symmetry_ok).
  split; [auto | split]; simpl.
  - destruct (card_lines P); [now inversion C |]. eapply check_cards_ok, C; auto. apply incidence_ok, Ok.
  - destruct (shield_lines P); [now inversion Sh |]. eapply check_shields_ok, Sh; auto. apply incidence_ok, Ok.
Qed.

Section Claims.
Variables (G : game) (who : player) (setup : setting) (have : stock) (drops : bool).
Let N := numbers setup.
Let M := cell_names setup.

(** ** The checker *)

Definition in_time (steps : list bool) (c : card) := alternates steps && (height c <=? moves_in steps).

Definition unanswered (used : list card) (v : view) (replies : mask) : mask :=
  match steps_left v with
  | false :: rest =>
      fold_left (fun replies c =>
        if is_empty replies || negb (in_time rest c) then replies
        else match spoilers N c (provers_cells v) (opponents_cells v) with
             | Some spoiling => inter replies spoiling
             | None => replies
             end) used replies
  | _ => replies
  end.

Definition some_card_wins (used : list card) (v : view) (_ : unit) : option unit :=
  require negb (is_some (restricted_to v)) &&
          existsb (fun c => in_time (steps_left v) c && is_some (spoilers N c (provers_cells v) (opponents_cells v))) used;
  Some tt.

Definition next_node (tie : bool) (board : mask) (v : view) (state : list node * finished) :=
  match fst state with
  | [] => None
  | t :: later =>
      let? done := check_node N have drops tie board t (restricted_to v)
                     (spot_of N tie (provers_cells v) (opponents_cells v) (steps_left v)) (snd state) in
      Some (later, done)
  end.

Definition check_evidence (tie : bool) (groups : list numbered_group) (v : view) (e : evidence) : bool :=
  match e with
  | ByCards used =>
      match all_some (fetch (cards have)) used with
      | Some used => negb tie && forallb (in_time (skipn (length groups) (steps_left v))) used &&
                     is_some (each_line setup (unanswered used) (some_card_wins used) groups v tt)
      | None => false
      end
  | ByTrees nodes =>
      (cell_count N =? named_count N) &&
      match each_line setup (fun _ cells => cells) (next_node tie (below (named_count N))) groups v (nodes, Vacant) with
      | Some ([], _) => true
      | _ => false
      end
  end.

Definition check_claim (a : argued_claim) : option claim :=
  let c := claimed a in
  let prover := if can_win c then who else other who in
  require same (about c) who;
  require if can_win c
          then match within c with Some most => stones_played G who (counted_steps a) <=? most | None => true end
          else is_whole setup && is_over G who (within c) (empty_count setup) (counted_steps a);
  let? steps := schedule G prover (counted_steps a) in
  let? groups := all_some (number_group G setup) (after c) in
  require check_evidence (negb (can_win c)) groups (first_view G setup prover steps) (evidence_of a);
  Some c.

(** ** Its soundness *)

Hypothesis setup_ok : setting_ok G who setup.
Hypothesis have_ok : stock_ok N have.

Definition is_won (tie : bool) := is_good M (own_sets N tie) (other_sets N tie) tie.

Lemma card_settles c steps a d spoiling m : card_ok N c -> in_time steps c = true -> spoilers N c a d = Some spoiling ->
  single m -> (forall x, m x -> ~ mem spoiling x /\ ~ mem a x) ->
  good (duel (attack N) (defence N) (name_count M)) false anywhere steps (mem a) (either (mem d) m).
Proof.
  intros Ok [_ Time%Nat.leb_le]%andb_prop Spoilers. unfold M. rewrite <- (counts_agree _ _ _ setup_ok).
  now apply (card_wins N c).
Qed.

Lemma unanswered_ok used v x : Forall (card_ok N) used -> ~ mem (provers_cells v) x ->
  forall cells, mem cells x -> mem (unanswered used v cells) x \/ is_won false (advance M v x).
Proof.
  unfold unanswered, is_won, is_good, advance. intros Ok Free. destruct (steps_left v) as [|[|] rest]; auto.
  induction Ok as [|c used Ok _ IH]; intros cells Cx; [auto |]. cbn [fold_left].
  destruct (_ || _) eqn:B; [auto |]. destruct spoilers as [spoiling|] eqn:E; [| auto].
  cases (mem spoiling x); [now apply IH, mem_inter | right]. apply orb_false_elim in B as [_ Time%negb_false_iff].
  eapply good_mono; [apply (card_settles c rest _ _ _ (just x) Ok Time E); [auto | now intros y ->] | auto |].
  intros y. simpl. masks. tauto.
Qed.

Lemma some_card_wins_ok used v s t : Forall (card_ok N) used -> some_card_wins used v s = Some t -> is_won false v.
Proof.
  unfold some_card_wins, is_won, is_good. rewrite Forall_forall. intros Ok H. pass H as B.
  apply unrestricted in B as [-> (c & I & [Time Applies]%andb_prop)%existsb_exists]. destruct spoilers eqn:E; [| easy].
  eapply good_mono; [now apply (card_settles c _ _ _ _ nowhere (Ok c I) Time E) | auto | sets; auto].
Qed.

Lemma check_evidence_ok tie groups numbered_groups prover counted v e now last :
  check_evidence tie numbered_groups v e = true -> all_some (number_group G setup) groups = Some numbered_groups ->
  reads G M prover counted v now -> leads_to G groups now last ->
  exists w, reads G M prover counted w last /\ is_won tie w.
Proof.
  intros H Groups R Line. destruct e as [numbers | nodes]; simpl in H.
  - destruct (all_some _ numbers) as [used|] eqn:Used; [| easy].
    apply andb_prop in H as [[->%negb_true_iff _]%andb_prop H]. destruct each_line eqn:Each; [| easy].
    assert (Forall (card_ok N) used).
    { apply Forall_forall. intros c (i & _ & F)%(all_some_in _ _ _ Used). apply (fetch_shelved _ _ _ _ F), have_ok. }
    eapply (each_line_ok G setup _ _ who prover counted (is_won false) (fun _ => True) setup_ok); [| | exact Line | exact Groups | exact Each | auto | auto].
    + intros w s t E _. split; [now apply (some_card_wins_ok used w s t) | auto].
    + intros. now apply unanswered_ok.
  - apply andb_prop in H as [No_ghosts%Nat.eqb_eq H]. destruct each_line eqn:Each; [| easy].
    eapply (each_line_ok G setup _ _ who prover counted (is_won tie) (fun s => all_succeed N tie (snd s)) setup_ok);
      [| | exact Line | exact Groups | exact Each | easy | auto]; [| auto].
    intros w [[|t later] done] next E Done; [easy |]. unfold next_node in E. cbn [fst snd] in E. step E as d Node. inversion E.
    unfold is_won, is_good, M. rewrite <- (counts_agree _ _ _ setup_ok).
    apply check_node_ok in Node; auto using tracks_spot_of, mem_below. apply setup_ok.
Qed.

Theorem check_claim_ok a c : check_claim a = Some c -> holds G c.
Proof.
  unfold check_claim. intros H. pass H as About. pass H as Time. step H as steps Schedule. step H as groups Groups.
  pass H as Evidence. injection H as E. rewrite E in *. apply same_eq in About. intros now Line. rewrite About.
  pose proof setup_ok as [Ok On _ _ Sound Complete Whole Start].
  destruct (check_evidence_ok _ _ _ _ _ _ _ _ _ Evidence Groups (Start _ _ _ Schedule) Line) as (w & R & Won).
  destruct (can_win c).
  - split; [| eapply opponent_has_not_won; eauto]. eapply good_forces; eauto.
    destruct (within c); [now apply Nat.leb_le | easy].
  - apply andb_prop in Time as [(Named_ & Fills & Complete' & Sound')%Whole Over]. intros F.
    eapply (good_stops G M (other who)); rewrite ?other_other; eauto using fills_by_later.
Qed.
End Claims.

Definition check_proof (G : game) (P : proof) : option (list claim) :=
  let? setup := prepare G (subject P) (arena P) (ghost_count P) in
  let? have := check_stock (numbers setup) P in
  all_some (check_claim G (subject P) setup have (drops_dominated P)) (argued_claims P).

Theorem check_proof_ok G P claims : check_proof G P = Some claims -> forall c, In c claims -> holds G c.
Proof.
  unfold check_proof. intros H c I. step H as setup Prepared. step H as have Stock. apply prepare_ok in Prepared.
  apply (all_some_in _ _ _ H) in I as (a & _ & E). eapply check_claim_ok, E; [auto |].
  eapply check_stock_ok, Stock. apply Prepared.
Qed.
